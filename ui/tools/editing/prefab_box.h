#pragma once

#include "ui/tools/editing/rock_editor.h"
#include "ui/widgets/controls.h"

namespace scarp::ui {

/// Lists the displayed library's prefabs by name, and keeps its choice as that changes.
class PrefabBox : public ChoiceBox {
    Q_OBJECT

public:
    PrefabBox(const RockEditor& editor, const QString& objectName);

    /// It need not be in the library yet.
    void choose(const QString& name);

private:
    void refill();

    const RockEditor& editor_;
    QStringList names_;
    QString wanted_;
};

} // namespace scarp::ui
