#include "core/io/terrain/world_overview.h"

#include "core/base/append_new.h"
#include "core/simd/ground_loops.h"
#include "core/terrain/world_windows.h"

namespace scarp {
namespace {

constexpr double cellsOfOverviewWindow = 4096.0 * 4096;
constexpr int looksAcrossPixel = 8;

void addToOverview(WorldOverview& overview, const Heightfield& terrain, const WorldBox& cells) {
    const int stride =
        std::max(1, std::min(overview.cellsPerPixel / looksAcrossPixel, looksAcrossPixel));
    const float steepRise = std::tan(radians(overviewSlope));
    for (int z = cells.min().y(); z <= cells.max().y(); z += stride) {
        for (int x = cells.min().x(); x <= cells.max().x(); x += stride) {
            const Cell cell =
                Cell::at(x - terrain.place().first.x(), z - terrain.place().first.y());
            const Vec2 gradient = terrain.gradient(cell);
            if (std::isnan(gradient.x())) {
                continue;
            }
            const Eigen::Vector2i at =
                (WorldCell(x, z) - overview.cells.min()) / overview.cellsPerPixel;
            OverviewPixel& pixel = overview.pixels.at(at.x(), at.y());
            pixel.cells += 1;
            pixel.height += terrain.heights().at(cell.column, cell.row);
            pixel.gradient += gradient;
            if (gradient.squaredNorm() > steepRise * steepRise) {
                pixel.steepCells += 1;
                overview.steepArea +=
                    static_cast<double>(terrain.surfaceArea(cell)) * stride * stride;
            }
        }
    }
    // A window leaves its last samples to its neighbours.
    const WorldCell first = cells.min() - terrain.place().first;
    const Eigen::Vector2i counts =
        cellCountsOf(cells).array() +
        (cells.max().array() == overview.cells.max().array()).cast<int>();
    for (int row = first.y(); row < first.y() + counts.y(); ++row) {
        const simd::HeightRange range =
            simd::rangeOf(terrain.heights().row(row).subspan(first.x(), counts.x()));
        overview.lowest = std::min(overview.lowest, range.lowest);
        overview.highest = std::max(overview.highest, range.highest);
        overview.holes -= counts.x() - range.holes;
    }
}

} // namespace

WorldOverview overviewOf(const WorldTerrain& world, int side, const CancelFlag& cancel) {
    const Eigen::Vector2i counts = cellCountsOf(world.cells());
    WorldOverview overview{world.isOneMap() ? world.readWhole() : world.sample(), world.cells(),
                           (counts.maxCoeff() - 1) / side + 1};
    overview.pixels = {(counts.x() - 1) / overview.cellsPerPixel + 1,
                       (counts.y() - 1) / overview.cellsPerPixel + 1};
    overview.holes = (counts.array() + 1).cast<std::uint64_t>().prod();
    if (world.isOneMap()) {
        addToOverview(overview, *overview.read.terrain, world.cells());
        return overview;
    }
    const auto hasFile = [&](const WorldBox& cells) { return world.hasFileFor(cells); };
    overview.read.warnings.clear();
    for (const WorldBox& window : windowsOf(world.cells(), cellsOfOverviewWindow, hasFile)) {
        cancel.throwIfCancelled();
        const LoadedHeightmap part = world.read(window, datumNearest(window.min()));
        addToOverview(overview, *part.terrain, window);
        appendNew(overview.read.warnings, part.warnings);
        appendNew(overview.read.guesses, part.guesses);
    }
    return overview;
}

} // namespace scarp
