#include "core/geometry/region.h"

#include "core/base/disjoint_sets.h"
#include "core/base/parallel.h"

#include <limits>

namespace scarp {
namespace {

struct RowSpan {
    int row;
    int begin;
    int end;
};

std::vector<RowSpan> spansOfRow(const Grid<std::uint8_t>& chosen, int row) {
    std::vector<RowSpan> spans;
    const auto flags = chosen.row(row);
    for (auto at = flags.begin(); at != flags.end();) {
        const auto first = std::find_if(at, flags.end(), [](auto flag) { return flag != 0; });
        at = std::find(first, flags.end(), 0);
        if (first != at) {
            spans.push_back({row, static_cast<int>(first - flags.begin()),
                             static_cast<int>(at - flags.begin())});
        }
    }
    return spans;
}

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

Region regionOfSpans(const std::vector<RowSpan>& spans, const Heightfield& terrain) {
    std::vector<int> firstCell{0};
    for (const RowSpan& span : spans) {
        firstCell.push_back(firstCell.back() + span.end - span.begin);
    }
    Region region;
    region.cells.reserve(firstCell.back());
    region.neighbours.reserve(firstCell.back());
    for (const RowSpan& span : spans) {
        for (int column = span.begin; column < span.end; ++column) {
            const int index = region.size();
            region.cells.push_back(
                {static_cast<std::uint16_t>(column), static_cast<std::uint16_t>(span.row)});
            region.neighbours.push_back({noCell, column + 1 < span.end ? index + 1 : noCell, noCell,
                                         column > span.begin ? index - 1 : noCell});
        }
    }
    forTouchingSpans(spans, [&](int upper, int lower) {
        const int end = std::min(spans[upper].end, spans[lower].end);
        for (int column = std::max(spans[upper].begin, spans[lower].begin); column < end;
             ++column) {
            const int above = firstCell[upper] + column - spans[upper].begin;
            const int below = firstCell[lower] + column - spans[lower].begin;
            region.neighbours[above][South] = below;
            region.neighbours[below][North] = above;
        }
    });
    measureRegion(region, terrain);
    return region;
}

} // namespace

std::vector<Region> findRegions(const Grid<std::uint8_t>& chosen, const Heightfield& terrain,
                                const CancelFlag& cancel) {
    const auto spans = parallelConcat(chosen.rows(), cancel, [&](std::size_t row) {
        return spansOfRow(chosen, static_cast<int>(row));
    });
    DisjointSets sets(spans.size());
    forTouchingSpans(spans, [&](int upper, int lower) { sets.join(upper, lower); });

    std::vector<std::vector<RowSpan>> groups;
    std::vector<std::size_t> groupOfRoot(spans.size());
    for (int index = 0; index < std::ssize(spans); ++index) {
        const int root = sets.root(index);
        if (root == index) {
            groupOfRoot[root] = groups.size();
            groups.emplace_back();
        }
        groups[groupOfRoot[root]].push_back(spans[index]);
    }
    return parallelMap(groups.size(), cancel,
                       [&](std::size_t group) { return regionOfSpans(groups[group], terrain); });
}

std::array<Eigen::Vector2i, 2> sideEnds(Cell cell, int side) {
    const auto corner = [&](int index) {
        return Eigen::Vector2i(cell.column + (index == 1 || index == 2 ? 1 : 0),
                               cell.row + (index >= 2 ? 1 : 0));
    };
    return {corner(side), corner(turned(side, 1))};
}

} // namespace scarp
