#include "core/io/project/world_examples.h"

#include "core/io/project/mask_cache.h"
#include "core/io/project/world_area.h"
#include "core/learning/ground_features.h"
#include "core/learning/learned_ground.h"
#include "core/terrain/world_windows.h"

namespace scarp {

GroundExamples examplesOfWorld(const WorldTerrain& world, const Learning& learning) {
    constexpr double cellsOfWindow = 2048.0 * 2048;
    std::vector<WorldBox> marked;
    marked.reserve(learning.strokes.size());
    for (const BrushStroke& stroke : learning.strokes) {
        marked.push_back(cellsAround(stroke.polyline.points(), stroke.width / 2, world.cellSize()));
    }
    if (!learning.rockMask.file.empty() || !learning.bareMask.file.empty()) {
        marked = {world.cells()};
    }
    const auto markedIn = [&](const WorldBox& window) {
        WorldBox cells;
        for (const WorldBox& box : marked) {
            if (box.intersects(window)) {
                cells.extend(box.intersection(window));
            }
        }
        return cells;
    };
    const auto isWanted = [&](const WorldBox& window) {
        return !markedIn(window).isEmpty() && world.hasFileFor(window);
    };
    const CancelFlag& cancel = CancelFlag::current();
    ExampleDraw draw(learning);
    draw.add(*world.sample().terrain, nullptr, {}, cancel); // It sets the scale.
    MaskCache masks;
    for (const WorldBox& window : windowsOf(world.cells(), cellsOfWindow, isWanted)) {
        const WorldBox cells = markedIn(window);
        const auto terrain =
            world.read(grown(cells, featureReach), datumNearest(cells.min())).terrain;
        const auto bitmapOf = [&](const MaskFile& mask) {
            return masks.bitmapOf(mask.file, mask.reading, MaskDepth::Marks, *terrain);
        };
        draw.add(*terrain,
                 paintedExamples(*terrain, learning,
                                 {bitmapOf(learning.rockMask), bitmapOf(learning.bareMask)}, cancel)
                     .get(),
                 cells, cancel);
    }
    return draw.examples();
}

} // namespace scarp
