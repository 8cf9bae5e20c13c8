#pragma once

#include "ui/tools/editing/gizmo_drag.h"
#include "ui/tools/editing/rock_commands.h"

#include <QWidget>

class QCheckBox;

namespace scarp::ui {

class PrefabBox;
class ScrubField;

/// Says what is selected, and offers the commands for it and the gizmo's settings.
class SelectOptions : public QWidget {
    Q_OBJECT

public:
    SelectOptions(RockEditor& editor, RockCommands& commands, QMenu* selectMenu);

    void setMode(GizmoMode mode);
    bool usesOwnAxes() const;
    bool snaps() const;
    SnapSteps steps() const;

signals:
    void axesChanged();

private:
    QString summary() const;
    void refresh();

    const RockEditor& editor_;
    QLabel* summary_;
    PrefabBox* prefab_;
    QCheckBox* ownAxes_;
    QCheckBox* snap_;
    std::array<ScrubField*, 3> steps_; ///< One per mode.
};

} // namespace scarp::ui
