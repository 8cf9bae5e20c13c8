#pragma once

#include "core/pipeline/recipe.h"

#include <QString>

// Changes to the list of stages. One that cannot work throws an Error with the reason, and leaves
// the recipe as it was.
namespace scarp::ui {

/// Its type's label, numbered if it is a repeat: "Cut 2".
QString stageLabel(const Stage& stage);

/// Puts a new stage after the one at `after` if it can work there, and else where it can.
/// Returns its index.
std::size_t addStage(Recipe& recipe, const StageType& type, std::size_t after);

/// The copy follows the original.
void duplicateStage(Recipe& recipe, std::size_t index);

void removeStage(Recipe& recipe, std::size_t index);

/// `to` is the index that the stage has afterwards.
void moveStage(Recipe& recipe, std::size_t from, std::size_t to);

} // namespace scarp::ui
