#pragma once

#include "ui/painting/markup_desk.h"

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
    explicit ZoneFields(MarkupDesk& desk);

private:
    void refresh();
    void edit(const QString& name, const std::function<void(Zone&)>& change, EditPhase phase);

    MarkupDesk& desk_;
    QGridLayout* grid_;
    OptionalMetres* rockSize_;
    QListWidget* prefabs_;
    std::vector<std::string> listed_;
};

/// What the selected mask does. Hidden while none is.
class MaskFields : public QWidget {
    Q_OBJECT

public:
    explicit MaskFields(MarkupDesk& desk);

private:
    void refresh();
    void takeChoice(int choice);

    MarkupDesk& desk_;
    ChoiceBox* paint_;
    QStringList listed_;
};

} // namespace scarp::ui
