#include "core/level/scene_edits.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/stages/registry.h"

namespace scarp {

void setEdits(Scene& scene, const HandEdits& edits) {
    scene.edits = edits.empty() ? nullptr : std::make_shared<const HandEdits>(edits);
    scene.editsHash = edits.contentHash();
}

std::optional<std::size_t> editsStageOf(const Recipe& recipe) {
    const auto found = std::ranges::find_if(
        recipe.stages, [](const Stage& stage) { return stage.type->usesEdits; });
    return found != recipe.stages.end() ? std::optional<std::size_t>(found - recipe.stages.begin())
                                        : std::nullopt;
}

void keepEditsStage(Recipe& recipe, const HandEdits& edits) {
    if (edits.empty() || editsStageOf(recipe)) {
        return;
    }
    if (recipe.stages.size() >= maxStages) {
        throw Error(
            Message::tr("the recipe has no room for the stage that applies the hand edits"));
    }
    recipe.stages.push_back(recipe.newStage(stageType("edits")));
}

std::optional<std::string> unusedEditsWarning(const Recipe& recipe, const HandEdits& edits) {
    const auto stage = editsStageOf(recipe);
    if (edits.empty() || (stage && !recipe.stages[*stage].bypassed)) {
        return std::nullopt;
    }
    return Message::tr("the hand edits are kept but not applied, as their stage is bypassed");
}

} // namespace scarp
