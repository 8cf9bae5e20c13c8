#include "core/analysis/no_rocks.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/placement/rocks.h"

#include <algorithm>

namespace scarp {
namespace {

bool hasRocks(const StageResult& stage) {
    const auto* rocks = stage.output.results.find(products::rocks);
    return rocks != nullptr && !rocks->empty();
}

std::string causeOfNoRocks(const Evaluation& evaluation) {
    const std::vector<Stage>& stages = evaluation.recipe.stages;
    // Nothing before the last stage that still had rocks is to blame.
    std::size_t first = stages.size();
    while (first > 0 && !hasRocks(*evaluation.stages[first - 1])) {
        --first;
    }
    for (std::size_t index = first > 0 ? first - 1 : 0; index < stages.size(); ++index) {
        if (const auto& warnings = evaluation.stages[index]->output.warnings; !warnings.empty()) {
            return stages[index].id + ": " + warnings.front();
        }
    }
    if (first > 0) {
        return stages[first].type->usesEdits
                   ? Message::tr("every one has been deleted by hand")
                   : Message::tr("the stage %1 kept none", {stages[first].id});
    }
    std::vector<std::string> empty;
    bool placesRocks = false;
    for (std::size_t index = 0; index < stages.size(); ++index) {
        const StageType& type = *stages[index].type;
        if (evaluation.stages[index]->ran && !type.usesEdits) {
            placesRocks = placesRocks || std::ranges::count(type.makes, &products::rocks) > 0;
            if (evaluation.stages[index]->output.items == 0) {
                empty.push_back(stages[index].id);
            }
        }
    }
    return placesRocks
               ? Message::tr("these stages made nothing: %1", {joined(empty, ", ")})
               : Message::tr("the stages that place rocks are bypassed or missing from the recipe");
}

} // namespace

std::optional<std::string> noRocksWarning(const Dressing& dressing) {
    if (!dressing.rocks()->empty()) {
        return std::nullopt;
    }
    const auto shown = std::ranges::find_if(dressing.layers(), &DressedLayer::isShown);
    if (shown == dressing.layers().end()) {
        return Message::tr("no rocks were placed; every layer is hidden");
    }
    const Evaluation& evaluation = shown->evaluation;
    return Message::tr(
        "no rocks were placed; %1",
        {finalRocks(evaluation).empty()
             ? causeOfNoRocks(evaluation)
             : Message::tr("none is on ground where %1 goes", {inQuotes(shown->name)})});
}

std::optional<std::string> hiddenLayersWarning(const Dressing& dressing) {
    std::vector<std::string> names;
    for (const DressedLayer& layer : dressing.layers()) {
        if (!layer.isShown) {
            names.push_back(inQuotes(layer.name));
        }
    }
    return names.empty() ? std::nullopt
                         : std::optional(Message::tr("these layers are hidden, and so left out: %1",
                                                     {joined(names, ", ")}));
}

} // namespace scarp
