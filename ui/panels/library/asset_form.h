#pragma once

#include "ui/panels/library/prefab_rule_editor.h"

class QFormLayout;

namespace scarp::ui {

/// Where the selected prefabs are in each engine's project.
class AssetForm : public QWidget {
    Q_OBJECT

public:
    explicit AssetForm(PrefabRuleEditor& editor);

private:
    void addPath(Engine engine, const QString& label, const QString& example);

    PrefabRuleEditor& editor_;
    QFormLayout* form_;
};

} // namespace scarp::ui
