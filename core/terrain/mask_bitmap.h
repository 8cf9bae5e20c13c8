#pragma once

#include "core/terrain/heightfield.h"

#include <cstdint>

namespace scarp {

/// The pixel under a cell's centre, of a picture that is stretched over a world.
inline Eigen::Vector2i pixelOfCell(const WorldCell& cell, const WorldBox& world,
                                   const Eigen::Vector2i& pixels) {
    using Wide = Eigen::Array<std::int64_t, 2, 1>;
    const Wide fromCorner = (cell - world.min()).cast<std::int64_t>();
    return ((2 * fromCorner + 1) * pixels.array().cast<std::int64_t>() /
            (2 * cellCountsOf(world).array().cast<std::int64_t>()))
        .cast<int>();
}

/// The ground that a mask marks: a picture of any size, stretched over the world.
class MaskBitmap {
public:
    explicit MaskBitmap(const Grid<std::uint8_t>& marks)
        : MaskBitmap(marks, {0, 0}, {marks.columns(), marks.rows()}) {}
    /// Only the part from the pixel `first` on, which must hold every cell that is asked for.
    MaskBitmap(Grid<std::uint8_t> marks, Eigen::Vector2i first, Eigen::Vector2i wholeSize)
        : marks_(std::move(marks)), first_(std::move(first)), wholeSize_(std::move(wholeSize)),
          contentHash_(hashOf(hashBytes(std::as_bytes(marks_.values())), marks_.columns())) {}

    bool covers(const Heightfield& terrain, int column, int row) const {
        return valueAt(terrain, column, row) != 0;
    }

    /// Of the pixel under the cell's centre: 0 or 1, or up to 255 for a mask that was read as grey.
    std::uint8_t valueAt(const Heightfield& terrain, int column, int row) const {
        const WorldCell cell = terrain.worldCellOf(Cell::at(column, row));
        const Eigen::Vector2i pixel = pixelOfCell(cell, terrain.place().whole, wholeSize_) - first_;
        return marks_.at(pixel.x(), pixel.y());
    }

    const Grid<std::uint8_t>& marks() const { return marks_; }
    Hash contentHash() const { return contentHash_; }

private:
    Grid<std::uint8_t> marks_;
    Eigen::Vector2i first_;
    Eigen::Vector2i wholeSize_;
    Hash contentHash_;
};

} // namespace scarp
