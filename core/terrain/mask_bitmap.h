#pragma once

#include "core/terrain/heightfield.h"

#include <cstdint>

namespace scarp {

/// Where rocks must stay out: a picture of any size, stretched over the terrain.
class MaskBitmap {
public:
    explicit MaskBitmap(Grid<std::uint8_t> keepOut)
        : keepOut_(std::move(keepOut)),
          contentHash_(hashOf(hashBytes(std::as_bytes(keepOut_.values())), keepOut_.columns())) {}

    /// By the pixel under the cell's centre.
    bool covers(const Heightfield& terrain, int column, int row) const {
        const auto pixel = [](int cell, int cells, int pixels) {
            return (2 * cell + 1) * pixels / (2 * cells);
        };
        return keepOut_.at(pixel(column, terrain.columns() - 1, keepOut_.columns()),
                           pixel(row, terrain.rows() - 1, keepOut_.rows())) != 0;
    }

    Hash contentHash() const { return contentHash_; }

private:
    Grid<std::uint8_t> keepOut_;
    Hash contentHash_;
};

} // namespace scarp
