#pragma once

#include "ui/tools/painting/markup_controller.h"

#include <QWidget>

namespace scarp::ui {

class FilePicker;
class OptionalMetres;
class ScrubField;

/// The options of every painting tool: its width, all that has been marked, and the height limit.
class MarkupPanel : public QWidget {
    Q_OBJECT

public:
    MarkupPanel(MarkupController& controller, FilePicker& picker);

    /// Whether it shows the width of roads in place of the brush's. A selected road shows its own.
    void setForRoads(bool forRoads);

signals:
    void zoneAdded();

private:
    static QWidget* rowOf(ScrubField* field);
    QWidget* makeHeightRows();
    void refresh();

    MarkupController& controller_;
    bool isForRoads_ = false;
    ScrubField* brushWidth_ = nullptr;
    ScrubField* roadWidth_ = nullptr;
    OptionalMetres* highest_ = nullptr;
    OptionalMetres* lowest_ = nullptr;
};

} // namespace scarp::ui
