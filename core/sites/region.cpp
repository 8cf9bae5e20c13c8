#include "core/sites/region.h"
#include "core/sites/face_distance.h"

#include <cstring>
#include <limits>

namespace scarp {
namespace {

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
    : spans(std::move(rowSpans)), first(terrain.place().first),
      spansHash(hashBytes(std::as_bytes(std::span(spans)))) {
    kept = std::make_shared<KeptFaceDistances>();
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

Eigen::AlignedBox2f extentOf(const std::vector<RowSpan>& spans, const Heightfield& terrain) {
    return {terrain.placeOfSample(std::ranges::min(spans, {}, &RowSpan::begin).begin,
                                  spans.front().row),
            terrain.placeOfSample(std::ranges::max(spans, {}, &RowSpan::end).end,
                                  spans.back().row + 1)};
}

std::array<Eigen::Vector2i, 2> sideEnds(Cell cell, int side) {
    const auto corner = [&](int index) {
        return Eigen::Vector2i(cell.column + (index == 1 || index == 2 ? 1 : 0),
                               cell.row + (index >= 2 ? 1 : 0));
    };
    return {corner(side), corner(turned(side, 1))};
}

} // namespace scarp
