#include "ui/thumbnails/thumbnails.h"

#include "core/builtin/builtin.h"
#include "core/model/markup/guides.h"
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

/// A low cliff over a beach, with a path on it and water before it.
QImage edgingThumbnail(const Preset& preset, const CancelFlag& cancel) {
    constexpr double cellsPerRock = 4;
    constexpr float waterRow = 66;
    constexpr float pathRow = 55;
    constexpr float pathHalfWidth = 3; // Cells.
    constexpr float beachFall = 0.1F;
    const double rockSize = preset.rockSize.value_or(exampleRockSize);
    const auto cell = static_cast<float>(rockSize / cellsPerRock);
    Grid<float> heights(sampleSide, sampleSide);
    Overlay overlay;
    for (int row = 0; row < sampleSide; ++row) {
        for (int column = 0; column < sampleSide; ++column) {
            const float bent = row + 2 * std::sin(column / 9.0F);
            heights.at(column, row) = cell * (beachFall * (waterRow - bent) +
                                              16 * std::clamp((40 - bent) / 6, 0.0F, 1.0F));
            const bool isWater = bent > waterRow;
            if (std::max(row, column) < sampleSide - 1 &&
                (isWater || std::abs(row + 0.5F - pathRow) < pathHalfWidth)) {
                overlay.cells.push_back({Cell::at(column, row),
                                         isWater ? Colour{70, 125, 155} : Colour{190, 170, 135}});
            }
        }
    }
    Scene scene{std::make_shared<Heightfield>(std::move(heights), cell), builtinRocks(), nullptr,
                rockSize};
    auto guides = std::make_shared<Guides>();
    guides->roads = {
        {{Vec2(0, pathRow) * cell, Vec2(sampleSide, pathRow) * cell}, pathHalfWidth * cell}};
    guides->drawnLines = {{guides->roads.front().points}};
    guides->waterLevel = 0;
    scene.guides = std::move(guides);
    overlay.rocks = share(finalRocks(Evaluator().evaluate(scene, preset.recipe, cancel)));
    Bounds stones = overlay.rocks->empty() ? scene.terrain->bounds() : Bounds();
    for (const Placement& stone : *overlay.rocks) {
        stones.extend(stone.position);
    }
    return sceneThumbnail(scene, overlay, {stones.center(), Vec2::UnitY(), 45 * cell}, {288, 152});
}

} // namespace

QImage presetThumbnail(const Preset& preset, const CancelFlag& cancel) {
    if (!Layer{.recipe = preset.recipe}.dressesFaces()) {
        return edgingThumbnail(preset, cancel);
    }
    const double rockSize = preset.rockSize.value_or(exampleRockSize);
    const auto cell = static_cast<float>(rockSize / sampleCellsPerRock);
    const Scene scene{sampleCliff(cell), builtinRocks(), nullptr, rockSize};
    Overlay overlay;
    overlay.rocks = share(finalRocks(Evaluator().evaluate(scene, preset.recipe, cancel)));
    return sceneThumbnail(scene, overlay, {Vec3(48, 10, 51) * cell, Vec2::UnitY(), 70 * cell},
                          {288, 152});
}

} // namespace scarp::ui
