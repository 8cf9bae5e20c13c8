#include "core/pipeline/preview_planner.h"

#include <numeric>
#include <utility>

namespace scarp {
namespace {

constexpr float firstWindowSide = 384; ///< Cells.
constexpr float windowGrowth = 2.5F;
constexpr float largestWindowShare = 0.4F; ///< Of the map's area.
constexpr std::size_t fewestSamplesForWindows = std::size_t{1024} * 1024;
constexpr double slowWholeMilliseconds = 100;
constexpr double largestLocalChange = 0.2; ///< A share of the tiles.

std::vector<Hash> hashesOfGround(const Scene& scene) {
    const auto heights = scene.terrain->tileHashes().values();
    std::vector<Hash> hashes(heights.begin(), heights.end());
    for (std::size_t index = 0; scene.markupRaster && index < hashes.size(); ++index) {
        if (const auto& tile = scene.markupRaster->tiles.values()[index]) {
            hashes[index] += tile->contentHash();
        }
    }
    return hashes;
}

} // namespace

std::optional<PreviewBounds> nextPreviewBounds(const Heightfield& terrain, const Vec2& focus,
                                               const std::optional<PreviewBounds>& last) {
    const Vec2 extent = terrain.extent().sizes();
    const Vec2 size = (last ? Vec2(windowGrowth * last->sizes())
                            : Vec2(Vec2::Constant(firstWindowSide * terrain.cellSize())))
                          .cwiseMin(extent);
    const Vec2 corner =
        (focus - size / 2).cwiseMin(terrain.extent().max() - size).cwiseMax(terrain.extent().min());
    PreviewBounds bounds(corner, corner + size);
    if (last) {
        bounds.extend(*last);
    }
    return bounds.volume() <= largestWindowShare * extent.prod() ? std::optional(bounds)
                                                                 : std::nullopt;
}

bool PreviewPlanner::hasMostlyKnownGround(const Scene& scene) const {
    const std::vector<Hash> ground = hashesOfGround(scene);
    return ground.size() == ground_.size() &&
           std::transform_reduce(ground.begin(), ground.end(), ground_.begin(), 0.0, std::plus(),
                                 std::not_equal_to()) <=
               largestLocalChange * static_cast<double>(ground.size());
}

bool PreviewPlanner::needsPreview(const Scene& scene, const Recipe& recipe, std::size_t displayed,
                                  const Evaluator& evaluator) const {
    const std::size_t samples = scene.terrain->heights().values().size();
    if (samples < fewestSamplesForWindows) {
        return false;
    }
    double milliseconds = 0;
    for (std::size_t index = hasMostlyKnownGround(scene) ? evaluator.knownStages(scene, recipe) : 0;
         index <= displayed; ++index) {
        // Hand edits are local, wherever the window is.
        if (const Stage& stage = recipe.stages[index]; !stage.bypassed && !stage.type->usesEdits) {
            const bool isTimed = samples == samples_ && slowest_.contains(stage.id);
            milliseconds += isTimed ? slowest_.at(stage.id) : slowWholeMilliseconds;
        }
    }
    return milliseconds >= slowWholeMilliseconds;
}

void PreviewPlanner::note(const Evaluation& soFar) {
    const std::size_t samples = soFar.scene.terrain->heights().values().size();
    if (std::exchange(samples_, samples) != samples) {
        slowest_.clear();
    }
    // The slowest, as a run that took most of its regions over says nothing about the next.
    if (const StageResult& last = *soFar.stages.back(); last.ran) {
        double& slowest = slowest_[soFar.recipe.stages[soFar.stages.size() - 1].id];
        slowest = std::max(slowest, last.milliseconds);
    }
    if (soFar.finished()) {
        ground_ = hashesOfGround(soFar.scene);
    }
}

} // namespace scarp
