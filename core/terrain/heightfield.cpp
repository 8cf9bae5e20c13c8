#include "core/terrain/heightfield.h"

#include "core/base/parallel.h"
#include "core/simd/ground_loops.h"
#include "core/terrain/tiles.h"

#include <cmath>
#include <limits>

namespace scarp {
namespace {

Grid<Hash> hashTiles(const Grid<float>& heights) {
    Grid<Hash> hashes(tilesOver(heights.columns() - 1), tilesOver(heights.rows() - 1));
    parallelFor(hashes.rows(), CancelFlag::never(), [&](std::size_t index) {
        const int down = static_cast<int>(index);
        const int lastRow = std::min((down + 1) * tileSide, heights.rows() - 1);
        std::vector<float> samples;
        for (int across = 0; across < hashes.columns(); ++across) {
            const int left = across * tileSide;
            samples.clear();
            for (int row = down * tileSide; row <= lastRow; ++row) {
                const auto part = heights.row(row).subspan(
                    left, std::min(tileSide + 1, heights.columns() - left));
                samples.insert(samples.end(), part.begin(), part.end());
            }
            hashes.at(across, down) = hashBytes(std::as_bytes(std::span(samples)));
        }
    });
    return hashes;
}

} // namespace

Heightfield::Heightfield(Grid<float> heights, double cellSize,
                         const std::array<double, 3>& ownOrigin, WorldPlace place)
    : ownOrigin_(ownOrigin), place_(std::move(place)), offset_(place_.first - cellOf(place_.datum)),
      heights_(std::move(heights)), exactCellSize_(cellSize),
      cellSize_(static_cast<float>(cellSize)), perMetre_(1 / cellSize_),
      firstSample_(offset_.cast<float>()),
      lastSample_((offset_ + Eigen::Vector2i(columns() - 1, rows() - 1)).cast<float>()),
      tileHashes_(hashTiles(heights_)) {
    place_.whole.extend(worldCells());
    contentHash_ = hashOf(hashBytes(std::as_bytes(tileHashes_.values())), gridHash());
    float lowest = std::numeric_limits<float>::max();
    float highest = std::numeric_limits<float>::lowest();
    for (const simd::HeightRange& range :
         parallelMap(rows(), CancelFlag::never(), [&](std::size_t row) {
             return simd::rangeOf(heights_.row(static_cast<int>(row)));
         })) {
        lowest = std::min(lowest, range.lowest);
        highest = std::max(highest, range.highest);
        holes_ += range.holes;
    }
    if (lowest > highest) {
        lowest = highest = 0;
    }
    const Vec2 low = firstSample_ * cellSize_;
    const Vec2 high = lastSample_ * cellSize_;
    bounds_ = {Vec3(low.x(), lowest, low.y()), Vec3(high.x(), highest, high.y())};
}

std::optional<Vec3> Heightfield::hit(const Vec3& origin, const Vec3& direction) const {
    float enter = 0;
    float leave = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
        const float margin = axis == 1 ? cellSize_ : 0;
        const float low = (bounds_.min()[axis] - margin - origin[axis]) / direction[axis];
        const float high = (bounds_.max()[axis] + margin - origin[axis]) / direction[axis];
        enter = std::max(enter, std::min(low, high));
        leave = std::min(leave, std::max(low, high));
    }
    if (!(enter < leave)) {
        return std::nullopt;
    }
    const auto steps =
        static_cast<int>(std::clamp(4 * (leave - enter) * perMetre_, 1.0F, 100000.0F));
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        Vec3 point = origin + direction * std::lerp(enter, leave, share);
        if (point.y() <= heightAt(onMap(point))) {
            return point;
        }
    }
    return std::nullopt;
}

std::vector<Cell> cellsUnder(const Eigen::AlignedBox2f& extent, const Heightfield& terrain) {
    const Cell low = terrain.cellAt(extent.min());
    const Cell high = terrain.cellAt(extent.max());
    std::vector<Cell> cells;
    for (int row = low.row; row <= high.row; ++row) {
        for (int column = low.column; column <= high.column; ++column) {
            if (!terrain.gradient(Cell::at(column, row)).hasNaN()) {
                cells.push_back(Cell::at(column, row));
            }
        }
    }
    return cells;
}

Hash Heightfield::gridHash() const {
    const WorldBox& whole = place_.whole;
    return hashOf(columns(), rows(), hashReal(cellSize_), place_.first.x(), place_.first.y(),
                  place_.datum[0], place_.datum[1], whole.min().x(), whole.min().y(),
                  whole.max().x(), whole.max().y());
}

std::array<double, 3> Heightfield::datumAt(std::array<double, 3> origin) const {
    origin[0] += datumPlace().x();
    origin[2] += datumPlace().y();
    return origin;
}

Vec3 Heightfield::fromDatum(const Datum& datum, const Vec3& position) const {
    const Eigen::Vector2d shift = cellOf(datum).cast<double>() * exactCellSize_ - datumPlace();
    return (position.cast<double>() + Eigen::Vector3d(shift.x(), 0, shift.y())).cast<float>();
}

Heightfield cropped(const Heightfield& terrain, const WorldBox& cells, const Datum& datum) {
    const Eigen::Vector2i corner = cells.min() - terrain.place().first;
    Grid<float> heights(cellCountsOf(cells).x() + 1, cellCountsOf(cells).y() + 1);
    for (int row = 0; row < heights.rows(); ++row) {
        std::ranges::copy(
            terrain.heights().row(corner.y() + row).subspan(corner.x(), heights.columns()),
            heights.row(row).begin());
    }
    return {std::move(heights),
            terrain.exactCellSize(),
            terrain.ownOrigin(),
            {cells.min(), datum, terrain.place().whole, terrain.place().tiles}};
}

} // namespace scarp
