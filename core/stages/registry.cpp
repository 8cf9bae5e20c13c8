#include "core/stages/registry.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"

// One line per stage. Its file defines scarp::stages::NAME::type().
// clang-format off
#define SCARP_EACH_STAGE(STAGE) \
    STAGE(mask)     \
    STAGE(cut)      \
    STAGE(fracture) \
    STAGE(formations) \
    STAGE(merge)    \
    STAGE(tiers)    \
    STAGE(strips)   \
    STAGE(edges)    \
    STAGE(lines)    \
    STAGE(segments) \
    STAGE(runs)     \
    STAGE(blocks)   \
    STAGE(masses)   \
    STAGE(match)    \
    STAGE(seat)     \
    STAGE(rubble)   \
    STAGE(edging)   \
    STAGE(edits)

#define SCARP_DECLARE_STAGE(name) namespace stages::name { StageType type(); }
#define SCARP_LIST_STAGE(name) stages::name::type(),
// clang-format on

namespace scarp {

SCARP_EACH_STAGE(SCARP_DECLARE_STAGE)

const std::vector<StageType>& stageTypes() {
    static const std::vector<StageType> types{SCARP_EACH_STAGE(SCARP_LIST_STAGE)};
    return types;
}

const StageType& stageType(std::string_view id) {
    std::vector<std::string> ids;
    for (const StageType& type : stageTypes()) {
        if (type.id == id) {
            return type;
        }
        ids.push_back(type.id);
    }
    throw Error(Message::tr("there is no kind of stage called %1; the nearest is %2",
                            {inQuotes(id), inQuotes(nearestWord(id, ids))}));
}

Recipe recipeOf(const std::vector<std::string>& typeIds) {
    Recipe recipe;
    for (const std::string& id : typeIds) {
        recipe.stages.push_back(recipe.newStage(stageType(id)));
    }
    return recipe;
}

} // namespace scarp
