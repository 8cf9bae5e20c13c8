#pragma once

#include "core/params/parameter.h"
#include "ui/base/edit_phase.h"

#include <QWidget>

namespace scarp::ui {

/// The controls for one declared parameter, of any type.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    /// The control that holds the value takes `objectName`.
    static ValueEditor* create(const Parameter& parameter, const QString& objectName);

    virtual void display(const Value& value, const Units& units) = 0;

    /// Whether it needs a row of its own, under its label.
    virtual bool isWide() const { return false; }

signals:
    void edited(const scarp::Value& value, scarp::ui::EditPhase phase);
};

} // namespace scarp::ui
