#include "core/sites/region.h"

#include "core/base/disjoint_sets.h"

#include <cstring>
#include <limits>

namespace scarp {
namespace {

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

void measureRegion(Region& region, const Heightfield& terrain) {
    double area = 0;
    float lowest = std::numeric_limits<float>::max();
    float highest = std::numeric_limits<float>::lowest();
    for (const Cell cell : region.cells) {
        area += terrain.surfaceArea(cell);
        const float* near = &terrain.heights().at(cell.column, cell.row);
        const float* far = near + terrain.columns();
        lowest = std::min({lowest, near[0], near[1], far[0], far[1]});
        highest = std::max({highest, near[0], near[1], far[0], far[1]});
    }
    region.surfaceArea = static_cast<float>(area);
    region.heightSpan = highest - lowest;
}

} // namespace

Region::Region(std::vector<RowSpan> rowSpans, const Heightfield& terrain)
    : spans(std::move(rowSpans)) {
    std::vector<int> firstCell{0};
    firstCell.reserve(spans.size() + 1);
    for (const RowSpan& span : spans) {
        firstCell.push_back(firstCell.back() + span.end - span.begin);
    }
    cells.resize(firstCell.back());
    neighbours.resize(firstCell.back());
    int index = 0;
    for (const RowSpan& span : spans) {
        for (int column = span.begin; column < span.end; ++column, ++index) {
            cells[index] = Cell::at(column, span.row);
            neighbours[index] = {noCell, column + 1 < span.end ? index + 1 : noCell, noCell,
                                 column > span.begin ? index - 1 : noCell};
        }
    }
    forTouchingSpans(spans, [&](int upper, int lower) {
        const int end = std::min(spans[upper].end, spans[lower].end);
        for (int column = std::max(spans[upper].begin, spans[lower].begin); column < end;
             ++column) {
            const int above = firstCell[upper] + column - spans[upper].begin;
            const int below = firstCell[lower] + column - spans[lower].begin;
            neighbours[above][South] = below;
            neighbours[below][North] = above;
        }
    });
    measureRegion(*this, terrain);
}

void addSpans(std::vector<RowSpan>& spans, int row, std::span<const std::uint8_t> chosen) {
    const auto isEmptyFrom = [&](std::size_t at) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, &chosen[at], sizeof eight);
        return eight == 0;
    };
    for (std::size_t at = 0; at < chosen.size();) {
        while (at + 8 < chosen.size() && isEmptyFrom(at)) {
            at += 8;
        }
        const std::size_t begin = at++;
        if (chosen[begin] != 0) {
            while (at < chosen.size() && chosen[at] == chosen[begin]) {
                ++at;
            }
            spans.push_back({static_cast<std::uint16_t>(row), static_cast<std::uint16_t>(begin),
                             static_cast<std::uint16_t>(at),
                             static_cast<std::uint16_t>(chosen[begin] - 1)});
        }
    }
}

std::vector<std::vector<RowSpan>> connectedSpans(const std::vector<RowSpan>& spans,
                                                 const CancelFlag& cancel) {
    DisjointSets sets(spans.size());
    forTouchingSpans(spans, [&](int upper, int lower) {
        cancel.throwIfCancelled();
        if (spans[upper].zone == spans[lower].zone) {
            sets.join(upper, lower);
        }
    });
    std::vector<std::vector<RowSpan>> groups;
    std::vector<int> groupOfRoot(spans.size());
    for (int index = 0; index < std::ssize(spans); ++index) {
        const int root = sets.root(index);
        if (root == index) {
            groupOfRoot[root] = static_cast<int>(groups.size());
            groups.emplace_back();
        }
        groups[groupOfRoot[root]].push_back(spans[index]);
    }
    return groups;
}

Eigen::AlignedBox2f extentOf(const std::vector<RowSpan>& spans, float cellSize) {
    Eigen::AlignedBox2f extent;
    for (const RowSpan& span : spans) {
        extent.extend(Vec2(span.begin, span.row) * cellSize);
        extent.extend(Eigen::Vector2i(span.end, span.row + 1).cast<float>() * cellSize);
    }
    return extent;
}

std::array<Eigen::Vector2i, 2> sideEnds(Cell cell, int side) {
    const auto corner = [&](int index) {
        return Eigen::Vector2i(cell.column + (index == 1 || index == 2 ? 1 : 0),
                               cell.row + (index >= 2 ? 1 : 0));
    };
    return {corner(side), corner(turned(side, 1))};
}

} // namespace scarp
