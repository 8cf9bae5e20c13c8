#pragma once

#include "core/geometry/datum.h"
#include "core/geometry/vec.h"
#include "core/terrain/tile_set.h"

#include <optional>

namespace scarp {

// A world is all the ground of a terrain file or a tile set. Its cell (0, 0) is the first of that
// file or of the origin tile, so a cell keeps its numbers when tiles are added.

using WorldCell = Eigen::Vector2i;
/// Both corners are among its cells.
using WorldBox = Eigen::AlignedBox2i;

constexpr int farthestWorldCell = 1'000'000'000;

/// Rounds down, also below zero.
constexpr int floorDivided(int number, int divisor) {
    return number / divisor - (number % divisor < 0 ? 1 : 0);
}

inline WorldCell floorDivided(const WorldCell& cell, int divisor) {
    return {floorDivided(cell.x(), divisor), floorDivided(cell.y(), divisor)};
}

inline WorldBox grown(const WorldBox& box, int cells) {
    return {box.min().array() - cells, box.max().array() + cells};
}

/// Across and down.
inline Eigen::Vector2i cellCountsOf(const WorldBox& box) {
    return box.sizes().array() + 1;
}

/// From the world's sample (0, 0).
inline Eigen::AlignedBox2d metresOf(const WorldBox& box, double cellSize) {
    return {box.min().cast<double>() * cellSize,
            (box.max().array() + 1).cast<double>().matrix() * cellSize};
}

/// The cells that an extent in metres reaches into, within the largest world.
inline WorldBox cellsOf(const Eigen::AlignedBox2d& extent, double cellSize) {
    constexpr double slack = 1e-3; // Cells, so that metresOf() is undone.
    const auto cellAt = [&](const Eigen::Vector2d& place, double shift) -> WorldCell {
        return (place.array() / cellSize + shift)
            .floor()
            .max(-farthestWorldCell)
            .min(farthestWorldCell)
            .cast<int>();
    };
    return WorldBox(cellAt(extent.min(), slack)).extend(cellAt(extent.max(), -slack));
}

inline WorldCell cellOf(const Datum& datum) {
    return WorldCell(datum[0], datum[1]) * datumSpacing;
}

inline Datum datumNearest(const WorldCell& cell) {
    const WorldCell steps = floorDivided(cell.array() + datumSpacing / 2, datumSpacing);
    return {static_cast<std::int16_t>(steps.x()), static_cast<std::int16_t>(steps.y())};
}

/// Those that it is the nearest to.
inline WorldBox cellsOf(const Datum& datum) {
    return {cellOf(datum).array() - datumSpacing / 2, cellOf(datum).array() + datumSpacing / 2 - 1};
}

/// Where a map lies in its world.
struct WorldPlace {
    WorldCell first = WorldCell::Zero(); ///< The map's cell (0, 0).
    Datum datum{};
    WorldBox whole = {}; ///< The world. Empty if the map is all of it.
    std::optional<TileLayout> tiles = {};
};

} // namespace scarp
