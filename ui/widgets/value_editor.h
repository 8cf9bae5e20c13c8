#pragma once

#include "core/pipeline/plot.h"
#include "ui/base/edit_phase.h"

#include <QWidget>

namespace scarp::ui {

/// A stage's plot, as a widget shows it.
struct ShownPlot {
    Plot plot; ///< Without counts while there is none.
    QString itemName;
    bool current = false; ///< Whether it is that of the values as they are now.
};

/// The controls for one declared parameter, of any type.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    /// The control that holds the value takes `objectName`.
    static ValueEditor* create(const Parameter& parameter, const QString& objectName);

    virtual void display(const Value& value, const Units& units) = 0;

    /// Ignored by an editor that has no room for one.
    virtual void showPlot(const ShownPlot& /*plot*/) {}

    /// Whether it needs a row of its own, under its label.
    virtual bool isWide() const { return false; }

signals:
    void edited(const scarp::Value& value, scarp::ui::EditPhase phase);
};

} // namespace scarp::ui
