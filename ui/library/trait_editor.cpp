#include "ui/library/trait_editor.h"

#include "core/io/library/library_edits.h"

namespace scarp::ui {

TraitEditor::TraitEditor(Document& document, const LibraryModel& model, const PrefabGrid& grid)
    : document_(document), model_(model), grid_(grid) {
    connect(&model, &LibraryModel::changed, this, &TraitEditor::changed);
    connect(grid.selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TraitEditor::changed);
    connect(&document, &Document::replaced, this, [this] { beforeDrag_.reset(); });
}

void TraitEditor::edit(const QString& name, const Change& change, EditPhase phase) {
    const LibrarySettings before = beforeDrag_.value_or(document_.project().library);
    beforeDrag_ = phase == EditPhase::Dragging ? std::optional(before) : std::nullopt;
    document_.edit(
        name,
        [&](Project& project) {
            project.library = before;
            for (const Entry* entry : selected()) {
                changeTraits(project, *model_.loaded()->stock, entry->name,
                             [&](PrefabTraits& traits) { change(traits, *entry); });
            }
        },
        phase);
    // A control that was moved to no effect must show the truth again.
    emit changed();
}

} // namespace scarp::ui
