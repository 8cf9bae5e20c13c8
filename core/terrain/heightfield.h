#pragma once

#include "core/base/hash.h"
#include "core/geometry/grid.h"
#include "core/geometry/vec.h"
#include "core/terrain/world_place.h"

#include <algorithm>
#include <cstdint>
#include <optional>

namespace scarp {

constexpr int maxSamplesPerSide = 16385;

/// The square between samples (column, row) and (column + 1, row + 1).
struct Cell {
    std::uint16_t column = 0;
    std::uint16_t row = 0;

    static Cell at(int atColumn, int atRow) {
        return {static_cast<std::uint16_t>(atColumn), static_cast<std::uint16_t>(atRow)};
    }

    /// Where ids and random draws come from. `first` is the world's cell at the map's (0, 0).
    Hash place(const WorldCell& first) const { return hashOf(first.x() + column, first.y() + row); }
};

struct GroundPoint {
    float height;
    Vec2 gradient;
};

/// An immutable map: all or part of a world. Positions are in metres from its datum, and a NaN
/// height is a hole.
class Heightfield {
public:
    /// Needs at least two samples a side.
    Heightfield(Grid<float> heights, double cellSize, const std::array<double, 3>& ownOrigin = {},
                WorldPlace place = {});

    const Grid<float>& heights() const { return heights_; }
    int columns() const { return heights_.columns(); }
    int rows() const { return heights_.rows(); }
    float cellSize() const { return cellSize_; }
    std::size_t holes() const { return holes_; }
    const Bounds& bounds() const { return bounds_; }
    Hash contentHash() const { return contentHash_; }

    /// Of its size and its place in the world, but not of its heights.
    Hash gridHash() const;
    /// Of the bounds, on the map.
    Eigen::AlignedBox2f extent() const { return {onMap(bounds_.min()), onMap(bounds_.max())}; }
    /// As it was given, for distances across a world.
    double exactCellSize() const { return exactCellSize_; }

    /// Metres: where its file says that the world's sample (0, 0) stands. Only exports add it.
    const std::array<double, 3>& ownOrigin() const { return ownOrigin_; }
    const WorldPlace& place() const { return place_; }
    WorldBox worldCells() const {
        return {place_.first, place_.first + WorldCell(columns() - 2, rows() - 2)};
    }
    bool isWholeWorld() const { return worldCells().contains(place_.whole); }
    WorldCell worldCellOf(Cell cell) const {
        return place_.first + WorldCell(cell.column, cell.row);
    }
    /// Whether rocks that are named after this cell are laid about this map's datum.
    bool isAtOwnDatum(Cell cell) const { return datumNearest(worldCellOf(cell)) == place_.datum; }
    /// Cells from the datum to sample (0, 0).
    const Eigen::Vector2i& offset() const { return offset_; }
    /// Metres from the world's sample (0, 0) to the datum.
    Eigen::Vector2d datumPlace() const {
        return cellOf(place_.datum).cast<double>() * exactCellSize_;
    }
    /// Where the datum stands if the world stands at `origin`.
    std::array<double, 3> datumAt(std::array<double, 3> origin) const;
    /// A position about another datum, as one about this map's.
    Vec3 fromDatum(const Datum& datum, const Vec3& position) const;

    Vec2 placeOfSample(int column, int row) const {
        return (offset_ + Eigen::Vector2i(column, row)).cast<float>() * cellSize_;
    }

    /// Per tile of cells (see tiles.h), of all the samples at their corners.
    const Grid<Hash>& tileHashes() const { return tileHashes_; }

    /// Rise per metre along x and z, from the cell's four corners.
    Vec2 gradient(Cell cell) const {
        const float* near = &heights_.at(cell.column, cell.row);
        const float* far = near + columns();
        return Vec2((near[1] - near[0]) + (far[1] - far[0]),
                    (far[0] - near[0]) + (far[1] - near[1])) *
               (0.5F * perMetre_);
    }

    Vec3 centre(Cell cell) const {
        const float* near = &heights_.at(cell.column, cell.row);
        const float* far = near + columns();
        return {(static_cast<float>(offset_.x() + cell.column) + 0.5F) * cellSize_,
                0.25F * (near[0] + near[1] + far[0] + far[1]),
                (static_cast<float>(offset_.y() + cell.row) + 0.5F) * cellSize_};
    }

    /// True area in square metres: a 75 degree face has 3.9 times its map area.
    float surfaceArea(Cell cell) const {
        return cellSize_ * cellSize_ * std::sqrt(1 + gradient(cell).squaredNorm());
    }

    /// The cell under a point, or the nearest one for a point off the map.
    Cell cellAt(const Vec2& point) const { return locate(point).cell; }

    /// Bilinear; the border extends outwards.
    GroundPoint groundAt(const Vec2& point) const {
        const auto [cell, u, v] = locate(point);
        const float* near = &heights_.at(cell.column, cell.row);
        const float* far = near + columns();
        const float nearRise = near[1] - near[0];
        const float farRise = far[1] - far[0];
        const float nearHeight = near[0] + u * nearRise;
        const float across = far[0] + u * farRise - nearHeight;
        return {nearHeight + v * across,
                Vec2(nearRise + v * (farRise - nearRise), across) * perMetre_};
    }

    float heightAt(const Vec2& point) const { return groundAt(point).height; }
    Vec3 onGround(const Vec2& point) const { return {point.x(), heightAt(point), point.y()}; }

    /// Where a ray first meets the ground.
    std::optional<Vec3> hit(const Vec3& origin, const Vec3& direction) const;

private:
    struct Location {
        Cell cell;
        float u;
        float v;
    };

    // The offset comes off whole numbers, or the rounding would depend on where the map starts.
    Location locate(const Vec2& point) const {
        const auto along = [&](int axis, int cells) {
            const float at =
                std::min(std::max(firstSample_[axis], point[axis] * perMetre_), lastSample_[axis]);
            const int truncated = static_cast<int>(at);
            const int cell = std::min(truncated - (at < static_cast<float>(truncated) ? 1 : 0),
                                      offset_[axis] + cells - 1);
            return std::pair(cell - offset_[axis], at - static_cast<float>(cell));
        };
        const auto [column, u] = along(0, columns() - 1);
        const auto [row, v] = along(1, rows() - 1);
        return {Cell::at(column, row), u, v};
    }

    std::array<double, 3> ownOrigin_;
    WorldPlace place_;
    Eigen::Vector2i offset_;
    Grid<float> heights_;
    double exactCellSize_;
    float cellSize_;
    float perMetre_;
    Vec2 firstSample_; ///< Cells from the datum.
    Vec2 lastSample_;
    std::size_t holes_ = 0;
    Bounds bounds_;
    Grid<Hash> tileHashes_;
    Hash contentHash_ = 0;
};

/// Row after row, without holes. An extent off the map has the nearest cells.
std::vector<Cell> cellsUnder(const Eigen::AlignedBox2f& extent, const Heightfield& terrain);

/// The part of a map that holds these of its world's cells, about that datum.
Heightfield cropped(const Heightfield& terrain, const WorldBox& cells, const Datum& datum);

inline Vec3 normalOf(const Vec2& gradient) {
    return Vec3(-gradient.x(), 1, -gradient.y()).normalized();
}

} // namespace scarp
