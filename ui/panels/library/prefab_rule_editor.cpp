#include "ui/panels/library/prefab_rule_editor.h"

#include "core/io/project/library_edits.h"

namespace scarp::ui {

PrefabRuleEditor::PrefabRuleEditor(Document& document, const LibraryModel& model,
                                   const PrefabGrid& grid)
    : document_(document), model_(model), grid_(grid) {
    connect(&model, &LibraryModel::changed, this, &PrefabRuleEditor::changed);
    connect(grid.selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PrefabRuleEditor::changed);
    connect(&document, &Document::replaced, this, [this] { beforeDrag_.reset(); });
}

void PrefabRuleEditor::edit(const QString& name, const Change& change, EditPhase phase) {
    const LibrarySettings before = beforeDrag_.value_or(document_.project().library);
    beforeDrag_ = phase == EditPhase::Dragging ? std::optional(before) : std::nullopt;
    document_.edit(
        name,
        [&](Project& project) {
            project.library = before;
            for (const Entry* entry : selected()) {
                changePrefabRules(project, *model_.loaded()->rockFiles, entry->name,
                                  [&](PrefabRules& prefabRules) { change(prefabRules, *entry); });
            }
        },
        phase);
    // A control that was moved to no effect must show the truth again.
    emit changed();
}

} // namespace scarp::ui
