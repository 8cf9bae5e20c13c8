#pragma once

#include "core/base/parallel.h"
#include "core/terrain/heightfield.h"
#include "core/terrain/tiles.h"

#include <array>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace scarp {

struct KeptFaceDistances;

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

/// Cells side by side in one row.
struct RowSpan {
    std::uint16_t row;
    std::uint16_t begin;
    std::uint16_t end;
    std::uint16_t zone;
};

/// The world is covered by irregular districts, each round a point in one square of a lattice.
/// This is that square's column and row.
using District = Eigen::Vector2i;

/// A cell at which a cliff goes on in another section.
struct SectionBorder {
    Cell cell;
    District beyond;
};

/// Where a region lies among the sections of its cliff. A short cliff is one section.
struct SectionPlace {
    District district;
    int length; ///< Cells across a district.
    std::vector<SectionBorder> borders = {};
};

/// Cells of one zone, connected through their sides. Everything after the mask works on these, so
/// its cost follows the steep ground and not the map.
struct Region {
    Region() = default;
    Region(std::vector<RowSpan> rowSpans, const Heightfield& terrain);

    std::vector<RowSpan> spans;
    std::vector<Cell> cells;                    ///< Row after row.
    std::vector<std::array<int, 4>> neighbours; ///< Per cell and Side: a cell's index, or noCell.
    float surfaceArea = 0;                      ///< Square metres.
    float heightSpan = 0;                       ///< Metres from the lowest corner to the highest.

    WorldCell first = WorldCell::Zero(); ///< The world's cell at the map's (0, 0).
    std::optional<SectionPlace> section; ///< None for a long cliff that was left whole.
    Hash spansHash = 0;
    /// Filled by faceDistances, which several stages ask for.
    std::shared_ptr<KeptFaceDistances> kept;

    Hash placeOf(int cell) const { return cells[cell].place(first); }
    int size() const { return static_cast<int>(cells.size()); }
    int zone() const { return spans.front().zone; }
};

/// A larger region is shared among threads.
constexpr std::size_t cellsPerTask = 8192;

/// Visits each cell's index, in any order and on any thread.
template <class Visit>
void forEachCell(const Region& region, const CancelFlag& cancel, const Visit& visit) {
    parallelChunks(
        region.cells.size(), cellsPerTask, cancel, [&](std::size_t begin, std::size_t end) {
            for (auto cell = static_cast<int>(begin); cell < static_cast<int>(end); ++cell) {
                visit(cell);
            }
        });
}

/// Visits the index of each cell from one corner of a rectangle to the other.
template <class Visit>
void forCellsIn(const Region& region, Cell low, Cell high, const Visit& visit) {
    const auto rank = [](Cell cell) { return cell.row << 16U | cell.column; };
    auto at = region.cells.begin();
    for (Cell first = low; first.row <= high.row; ++first.row) {
        at = std::ranges::lower_bound(at, region.cells.end(), rank(first), {}, rank);
        for (; at != region.cells.end() && at->row == first.row && at->column <= high.column;
             ++at) {
            visit(static_cast<int>(at - region.cells.begin()));
        }
    }
}

/// Adds the spans of a row whose cells hold 0 if they are not chosen, and else their zone plus 1.
void addSpans(std::vector<RowSpan>& spans, int row, std::span<const std::uint8_t> chosen);

/// Calls visit(upper, lower) for each two spans that lie side to side in consecutive rows.
template <class Visit>
void forTouchingSpans(const std::vector<RowSpan>& spans, const Visit& visit) {
    int first = 0;
    for (int lower = 0; lower < std::ssize(spans); ++lower) {
        const RowSpan& span = spans[lower];
        while (spans[first].row < span.row - 1 ||
               (spans[first].row < span.row && spans[first].end <= span.begin)) {
            ++first;
        }
        for (int upper = first; spans[upper].row < span.row && spans[upper].begin < span.end;
             ++upper) {
            visit(upper, lower);
        }
    }
}

/// Visits each tile that the spans touch, counted row after row; some more than once.
template <class Visit>
void forTilesOf(const std::vector<RowSpan>& spans, const Heightfield& terrain, const Visit& visit) {
    int last = -1;
    for (const RowSpan& span : spans) {
        const int first = span.row / tileSide * terrain.tileHashes().columns();
        for (int tile = first + span.begin / tileSide; tile <= first + (span.end - 1) / tileSide;
             ++tile) {
            if (std::exchange(last, tile) != tile) {
                visit(tile);
            }
        }
    }
}

/// Metres on the map.
Eigen::AlignedBox2f extentOf(const std::vector<RowSpan>& spans, const Heightfield& terrain);

/// The ends of a cell's side in clockwise order, as (column, row) of samples.
std::array<Eigen::Vector2i, 2> sideEnds(Cell cell, int side);

} // namespace scarp
