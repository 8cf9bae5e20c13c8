#pragma once

#include "core/base/cancel.h"
#include "core/geometry/heightfield.h"

#include <array>
#include <cstdint>
#include <vector>

namespace scarp {

/// Sides of a cell, clockwise seen from above. North is the previous row.
enum Side : int { North, East, South, West };
constexpr std::array<int, 4> sideColumn{0, 1, 0, -1};
constexpr std::array<int, 4> sideRow{-1, 0, 1, 0};

constexpr int turned(int side, int quarters) {
    return (side + quarters) & 3;
}

inline Vec2 outwardOf(int side) {
    return Eigen::Vector2i(sideColumn[side], sideRow[side]).cast<float>();
}

constexpr int noCell = -1;

/// Cells connected through their sides. Everything after the mask works on these, so its cost
/// follows the steep ground and not the map.
struct Region {
    std::vector<Cell> cells;                    ///< Row after row.
    std::vector<std::array<int, 4>> neighbours; ///< Per cell and Side: a cell's index, or noCell.
    float surfaceArea = 0;                      ///< Square metres.
    float heightSpan = 0;                       ///< Metres from the lowest corner to the highest.

    int size() const { return static_cast<int>(cells.size()); }
};

/// The connected regions of the non-zero cells, in the order of their first cells.
std::vector<Region> findRegions(const Grid<std::uint8_t>& chosen, const Heightfield& terrain,
                                const CancelFlag& cancel);

/// The ends of a cell's side in clockwise order, as (column, row) of samples.
std::array<Eigen::Vector2i, 2> sideEnds(Cell cell, int side);

} // namespace scarp
