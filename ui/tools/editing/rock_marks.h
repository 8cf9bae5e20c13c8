#pragma once

#include "ui/tools/editing/rock_editor.h"
#include "ui/viewport/tool.h"

namespace scarp::ui {

constexpr Colour editedRockColour{80, 165, 255, 45};
constexpr Colour chosenRockColour{255, 176, 40, 80};
constexpr Colour memberRockColour{70, 225, 150, 70};
constexpr Colour clearedPlaceColour{80, 165, 255, 220};
constexpr Colour conflictColour{255, 80, 70, 200};

/// The editor's rocks, with the edited ones, the selected ones and `members` tinted. None while it
/// is not ready.
ToolMarks marksOf(const RockEditor& editor, const RockEditor::Ids& members);

} // namespace scarp::ui
