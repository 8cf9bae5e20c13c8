#pragma once

#include "ui/tools/painting/markup_controller.h"

#include <QWidget>

class QGridLayout;
class QListWidget;

namespace scarp::ui {

class ChoiceBox;
class OptionalMetres;

/// The rock size and the rocks of the selected zone. Hidden while none is.
class ZoneFields : public QWidget {
    Q_OBJECT

public:
    explicit ZoneFields(MarkupController& controller);

private:
    void refresh();
    void edit(const QString& name, const std::function<void(Zone&)>& change, EditPhase phase);

    MarkupController& controller_;
    QGridLayout* grid_;
    OptionalMetres* rockSize_;
    QListWidget* prefabs_;
    std::vector<std::string> listed_;
};

/// What the selected mask does. Hidden while none is.
class MaskFields : public QWidget {
    Q_OBJECT

public:
    explicit MaskFields(MarkupController& controller);

private:
    void refresh();
    void takeChoice(int choice);

    MarkupController& controller_;
    ChoiceBox* paint_;
    QStringList listed_;
};

} // namespace scarp::ui
