#include "ui/tools/editing/rock_marks.h"

namespace scarp::ui {

ToolMarks marksOf(const RockEditor& editor, const RockEditor::Ids& members) {
    if (!editor.isReady()) {
        return {};
    }
    RockTints tints;
    for (const auto& edit : editor.project().edits.items()) {
        tints[edit->id] = members.contains(edit->id) ? memberRockColour : editedRockColour;
    }
    for (const Placement& rock : editor.selected()) {
        tints[rock.id] = chosenRockColour;
    }
    return {.tints = tints.empty() ? nullptr : std::make_shared<const RockTints>(std::move(tints)),
            .rocks = editor.rocks()};
}

} // namespace scarp::ui
