#include "ui/document/recipe_edits.h"

#include "core/base/error.h"
#include "core/pipeline/stage_type.h"
#include "ui/base/qt_text.h"

#include <QCoreApplication>

namespace scarp::ui {
namespace {

Recipe withStage(Recipe recipe, std::size_t index, Stage stage) {
    recipe.stages.insert(recipe.stages.begin() + static_cast<std::ptrdiff_t>(index),
                         std::move(stage));
    return recipe;
}

Recipe workable(Recipe recipe) {
    if (recipe.stages.size() > maxStages) {
        throw Error(QCoreApplication::translate("Recipe", "a recipe holds at most %1 stages")
                        .arg(maxStages)
                        .toStdString());
    }
    if (const auto problem = recipe.orderProblem()) {
        throw Error(*problem);
    }
    return recipe;
}

} // namespace

QString stageLabel(const Stage& stage) {
    const std::string& typeId = stage.type->id;
    const std::string rest = stage.id.substr(stage.id.starts_with(typeId) ? typeId.size() : 0);
    return (declaredText(stage.type->label) + " " + toText(rest)).trimmed();
}

std::size_t addStage(Recipe& recipe, const StageType& type, std::size_t after) {
    const Stage stage = recipe.newStage(type);
    std::size_t index = std::min(after + 1, recipe.stages.size());
    if (withStage(recipe, index, stage).orderProblem()) {
        index = recipe.placeFor(type).value_or(index);
    }
    recipe = workable(withStage(recipe, index, stage));
    return index;
}

void duplicateStage(Recipe& recipe, std::size_t index) {
    Stage copy = recipe.stages.at(index);
    copy.id = recipe.newStage(*copy.type).id;
    recipe = workable(withStage(recipe, index + 1, copy));
}

void removeStage(Recipe& recipe, std::size_t index) {
    recipe.stages.erase(recipe.stages.begin() + static_cast<std::ptrdiff_t>(index));
}

void moveStage(Recipe& recipe, std::size_t from, std::size_t to) {
    Recipe others = recipe;
    removeStage(others, from);
    recipe = workable(withStage(others, to, recipe.stages.at(from)));
}

} // namespace scarp::ui
