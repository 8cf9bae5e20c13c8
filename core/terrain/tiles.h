#pragma once

namespace scarp {

/// Changes to the ground are noticed tile by tile, so that only the work near them is done again.
constexpr int tileBits = 6;
constexpr int tileSide = 1 << tileBits; ///< Cells.

constexpr int tilesOver(int cells) {
    return (cells + tileSide - 1) / tileSide;
}

} // namespace scarp
