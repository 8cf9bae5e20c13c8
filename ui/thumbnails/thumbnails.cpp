#include "ui/thumbnails/thumbnails.h"

#include "core/builtin/builtin.h"
#include "core/pipeline/evaluator.h"
#include "core/placement/rocks.h"
#include "ui/thumbnails/scene_thumbnail.h"

#include <cmath>

namespace scarp::ui {
namespace {

constexpr int sampleSide = 97;
constexpr double sampleCellsPerRock = 8;

/// A headland, three rocks high, that faces +z.
std::shared_ptr<const Heightfield> sampleCliff(float cellSize) {
    Grid<float> heights(sampleSide, sampleSide);
    for (int row = 0; row < sampleSide; ++row) {
        for (int column = 0; column < sampleSide; ++column) {
            const float across = column - sampleSide / 2.0F;
            const float toe = 56 - 0.006F * across * across + 2 * std::sin(across / 7);
            heights.at(column, row) = 23 * cellSize * std::clamp((toe - row) / 9, 0.0F, 1.0F);
        }
    }
    return std::make_shared<Heightfield>(std::move(heights), cellSize);
}

} // namespace

QImage presetThumbnail(const Preset& preset, const CancelFlag& cancel) {
    const double rockSize = preset.rockSize.value_or(exampleRockSize);
    const auto cell = static_cast<float>(rockSize / sampleCellsPerRock);
    const Scene scene{sampleCliff(cell), builtinRocks(), nullptr, rockSize};
    Overlay overlay;
    overlay.rocks = share(finalRocks(Evaluator().evaluate(scene, preset.recipe, cancel)));
    return sceneThumbnail(scene, overlay, {Vec3(48, 10, 51) * cell, Vec2::UnitY(), 70 * cell},
                          {288, 152});
}

QImage stageThumbnail(const Evaluation& evaluation, std::size_t stage, const CancelFlag& cancel) {
    const Scene& scene = evaluation.scene;
    const Shot shot = shotOfCliff(*scene.terrain, static_cast<float>(7 * scene.rockSize));
    return sceneThumbnail(scene, evaluation.draw(stage, 0, cancel), shot, {84, 60});
}

} // namespace scarp::ui
