#include "core/analysis/bake_totals.h"

#include "core/analysis/no_rocks.h"
#include "core/base/append.h"
#include "core/base/append_new.h"
#include "core/base/message.h"

namespace scarp {
void RockCounts::add(const Library& library, std::span<const Placement> placed) {
    for (const Placement& rock : placed) {
        const Prefab& prefab = *library[rock.prefab];
        rocks += std::max<std::size_t>(1, prefab.members.size());
        triangles += prefab.mesh.triangles.size();
        largestScale = std::max(largestScale, rock.scale.maxCoeff() * prefab.largestMemberScale());
    }
}

BakeTotals::BakeTotals(std::span<const Layer> layers, bool measuresQuality)
    : warnings_(layers.size()), measuresQuality_(measuresQuality) {
    for (const Layer& layer : layers) {
        LayerTotals& totals =
            layers_.emplace_back(LayerTotals{layer.id, layer.name, layer.rockSize, {}});
        for (const Stage& stage : layer.recipe.stages) {
            totals.stages.push_back({stage.id});
        }
    }
}

void BakeTotals::addWork(const Dressing& dressing) {
    for (std::size_t index = 0; index < layers_.size(); ++index) {
        const DressedLayer& layer = dressing.layers()[index];
        for (std::size_t stage = 0; stage < layer.evaluation.stages.size(); ++stage) {
            const StageResult& result = *layer.evaluation.stages[stage];
            StageTotals& totals = layers_[index].stages[stage];
            totals.milliseconds += result.milliseconds;
            totals.items += result.output.items;
            totals.ran = totals.ran || result.ran;
        }
        LayerWarnings& own = warnings_[index];
        if (!layer.rocks->empty() && !std::exchange(own.areOfRocks, true)) {
            own.texts.clear();
        }
        if (!layer.rocks->empty() || !hasWork_) {
            appendNew(own.texts, layer.allWarnings(layers_.size() == 1));
        }
    }
    if (!std::exchange(hasWork_, true)) {
        noRocks_ = scarp::noRocksWarning(dressing);
    }
    if (measuresQuality_) {
        const Quality quality = measureQuality(dressing);
        const auto rocks = static_cast<double>(dressing.rocks()->size());
        weighted_.cover += rocks * quality.cover;
        weighted_.spill += rocks * quality.spill;
        weighted_.floating += quality.floating;
        measuredRocks_ += rocks;
    }
}

void BakeTotals::addRocks(const Library& library, std::span<const Placement> rocks) {
    counts_.add(library, rocks);
    for (const Placement& rock : rocks) {
        const auto layer = std::ranges::find(layers_, rock.layer, &LayerTotals::id);
        (layer != layers_.end() ? *layer : layers_.front()).counts.add(library, {&rock, 1});
    }
}

Quality BakeTotals::quality() const {
    const double rocks = std::max(1.0, measuredRocks_);
    return {weighted_.cover / rocks, weighted_.spill / rocks, weighted_.floating, counts_.triangles,
            counts_.largestScale};
}

std::vector<std::string> BakeTotals::warnings() const {
    std::vector<std::string> all;
    for (const LayerWarnings& layer : warnings_) {
        append(all, layer.texts);
    }
    return all;
}

std::optional<std::string> BakeTotals::noRocksWarning() const {
    return counts_.rocks > 0
               ? std::nullopt
               : std::optional(noRocks_.value_or(Message::tr("no rocks were placed")));
}

} // namespace scarp
