#pragma once

#include "ui/panels/library/prefab_rule_editor.h"

class QGridLayout;

namespace scarp::ui {

class ScrubField;

/// The rules that decide where and how the selected prefabs are placed.
class PlacingForm : public QWidget {
    Q_OBJECT

public:
    explicit PlacingForm(PrefabRuleEditor& editor);

private:
    using Limit = std::optional<double> PrefabRules::*;
    using Start = std::function<double(const PrefabRuleEditor::Entry&)>;

    void addWeight();
    void addLimit(const Parameter& parameter, Limit limit, const Start& start,
                  const QString& unset);
    void addFamily();
    void addAxes();
    void addRoles();
    void addRow(QWidget* label, QWidget* field);
    void onEdit(ScrubField* field, const std::function<void(PrefabRules&, double)>& set);

    PrefabRuleEditor& editor_;
    QGridLayout* grid_;
};

} // namespace scarp::ui
