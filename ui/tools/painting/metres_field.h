#pragma once

#include "ui/widgets/scrub_field.h"

class QCheckBox;
class QGridLayout;

namespace scarp::ui {

/// `label` and `help` are in the user's language.
ScrubField* makeMetresField(const QString& objectName, const QString& label, const QString& help,
                            Range limits);

/// A length that may be left unset: a tick box and a field, in one row of a grid.
class OptionalMetres : public QObject {
    Q_OBJECT

public:
    /// The tick box is called `objectName` + ".on". Ticking it gives what the field shows.
    OptionalMetres(QGridLayout& grid, const QString& objectName, const QString& label,
                   const QString& help, Range limits);

    /// The field shows `fallback` while there is no value, and resets to it.
    void display(std::optional<double> metres, double fallback, Range slider);

signals:
    void edited(std::optional<double> metres, scarp::ui::EditPhase phase);

private:
    QCheckBox* tick_;
    ScrubField* field_;
};

/// Two columns, for labels and their fields.
QGridLayout* fieldGrid(QWidget* owner);

} // namespace scarp::ui
