#include "core/level/level_reach.h"

#include "core/learning/ground_features.h"
#include "core/pipeline/stage_type.h"

namespace scarp {
namespace {

// Rock sizes. Seating passes a change on from neighbour to neighbour, and it dies out: the farthest
// that was measured is a third of these.
constexpr float reachOfEarlierRocks = 24;
constexpr float reachOfFixedRocks = 20;

/// Cells. More would not fit in memory, and only settings far beyond their sliders ask for it.
constexpr float farthestReach = 3072;

bool isInUse(const Detail& detail) {
    return detail.followsRoads || !detail.strokes.empty() || !detail.importance.file.empty();
}

double largestRockSizeOf(const Layer& layer, const ReachInputs& inputs) {
    const bool growsWithDistance =
        layer.followsDetail && layer.dressesFaces() && isInUse(inputs.detail);
    double largest =
        layer.rockSize * (growsWithDistance ? std::max(1.0, inputs.detail.farSize) : 1);
    for (const Zone& zone : layer.followsZones ? inputs.zones : std::span<const Zone>()) {
        largest = std::max(largest, zone.rockSize.value_or(0));
    }
    return largest;
}

/// A rock's position is that of its pivot, which may lie several of its lengths away from it.
float pivotFactorOf(const Library& library) {
    float factor = 1;
    for (const auto& prefab : library) {
        const Bounds& bounds = prefab->shape.bounds();
        factor = std::max(factor, bounds.center().norm() / bounds.sizes().maxCoeff());
    }
    return factor;
}

Reach reachOfRecipe(const Recipe& recipe, const Units& units) {
    Reach all;
    for (const Stage& stage : recipe.stages) {
        if (!stage.bypassed && stage.type->reach != nullptr) {
            const Reach own = stage.type->reach(units, stage.values);
            all.regions += own.regions;
            all.ground += own.ground;
            all.alongLines += own.alongLines;
        }
    }
    return all;
}

} // namespace

LevelReach reachOf(std::span<const Layer> layers, const ReachInputs& inputs) {
    const auto cellsOver = [&](double metres) {
        return static_cast<int>(
            std::min<double>(std::ceil(metres / inputs.cellSize), farthestReach));
    };
    LevelReach reach{std::vector<int>(layers.size())};
    const float pivotFactor = pivotFactorOf(inputs.library);
    double wanted = 0; // Metres round the area in which the layer's rocks must be right.
    double ground = 0;
    double largest = 0;
    for (std::size_t index = layers.size(); index-- > 0;) {
        const Layer& layer = layers[index];
        const double rockSize = largestRockSizeOf(layer, inputs);
        const Reach own = reachOfRecipe(layer.recipe, {inputs.cellSize, rockSize});
        const double dressed = wanted + pivotFactor * own.regions +
                               (inputs.hasFixedRocks ? reachOfFixedRocks * rockSize : 0);
        reach.dressed[index] = cellsOver(dressed);
        ground =
            std::max(ground, dressed + own.ground + (layer.dressesFaces() ? 0 : own.alongLines));
        largest = std::max(largest, rockSize);
        wanted += layer.dressesFaces() ? reachOfEarlierRocks * rockSize : own.regions;
    }
    // Where the layers go is worked out from the ground beyond that.
    double survey = 0;
    for (const Layer& layer : layers) {
        const double learned = layer.learning.isInUse() ? featureReach * inputs.cellSize : 0;
        if (layer.place.isLimited() || learned > 0) {
            survey = std::max(survey, 2 * layerBorderWidth * largest + learned);
        }
    }
    reach.ground = cellsOver(
        ground + std::max(survey, isInUse(inputs.detail) ? inputs.detail.farDistance : 0));
    return reach;
}

bool needsWholeWorld(std::span<const Layer> layers) {
    return std::ranges::any_of(layers, [](const Layer& layer) {
        return std::ranges::any_of(layer.recipe.stages, [](const Stage& stage) {
            return !stage.bypassed && stage.type->needsWholeWorld != nullptr &&
                   stage.type->needsWholeWorld(stage.values);
        });
    });
}

} // namespace scarp
