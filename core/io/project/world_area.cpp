#include "core/io/project/world_area.h"

namespace scarp {
namespace {

constexpr int usualAreaSide = 2048; ///< Cells.

WorldBox squareAbout(const WorldCell& middle, int side) {
    return {middle.array() - side / 2, middle.array() + side / 2 - 1};
}

WorldCell middleCellOf(const WorldBox& cells) {
    return cells.min() + cellCountsOf(cells) / 2;
}

} // namespace

std::optional<WorldBox> shownCellsOf(const std::optional<WorkArea>& area,
                                     const WorldTerrain& world) {
    WorldBox cells;
    if (area) {
        const auto [left, top, right, bottom] = *area;
        cells =
            cellsOf({Eigen::Vector2d(left, top), Eigen::Vector2d(right, bottom)}, world.cellSize())
                .intersection(world.cells());
    }
    if (world.isOneMap() && (cells.isEmpty() || cells.contains(world.cells()))) {
        return std::nullopt;
    }
    if (cells.isEmpty()) {
        cells = squareAbout(middleCellOf(world.sample().terrain->worldCells()), usualAreaSide)
                    .intersection(world.cells());
    }
    const WorldCell middle = middleCellOf(cells);
    return cells.intersection(squareAbout(middle, longestArea))
        .intersection(cellsOf(datumNearest(middle)));
}

WorkArea workAreaOf(const WorldBox& cells, double cellSize) {
    const Eigen::AlignedBox2d metres = metresOf(cells, cellSize);
    return {metres.min().x(), metres.min().y(), metres.max().x(), metres.max().y()};
}

WorldBox cellsAround(std::span<const MapPoint> points, double metres, double cellSize) {
    WorldBox cells;
    for (const MapPoint& point : points) {
        const Eigen::Array2d place(point.x, point.z);
        cells.extend(
            cellsOf({(place - metres - cellSize).matrix(), (place + metres + cellSize).matrix()},
                    cellSize));
    }
    return cells;
}

} // namespace scarp
