#pragma once

#include <array>
#include <optional>

namespace scarp {

// A tile set is one terrain in several files, whose names hold an x and a y. Its tiles are not
// those of tiles.h.

constexpr int highestTileNumber = 999'999;
constexpr int mostTileOverlap = 256; ///< Samples.

/// The least x and y, and then the greatest.
using TileRange = std::array<int, 4>;

/// The way that y counts in the files' own pictures, before any flip.
enum class TileY { Down, Up };

/// What the user says about a tile set. Anything unset is guessed.
struct TileSetOptions {
    std::optional<int> overlap = {}; ///< The rows of samples that two neighbours both hold.
    std::optional<TileY> y = {};
    std::optional<bool> isSwapped = {}; ///< Of two numbers without letters, y comes first.
    std::optional<std::array<int, 2>> originTile = {}; ///< It stands at the terrain's origin.
    std::optional<TileRange> range = {};               ///< The tiles that make the map.

    bool operator==(const TileSetOptions&) const = default;
};

/// Where on the map each tile's numbers put it. A tiled mask follows the terrain's.
struct TileNumbering {
    TileRange range{};
    bool countsUp = false;
    bool isSwapped = false;

    bool operator==(const TileNumbering&) const = default;

    int columns() const { return range[2] - range[0] + 1; }
    int rows() const { return range[3] - range[1] + 1; }
    int columnOf(int x) const { return x - range[0]; }
    int rowOf(int y) const { return countsUp ? range[3] - y : y - range[1]; }
    bool holds(int x, int y) const {
        return x >= range[0] && y >= range[1] && x <= range[2] && y <= range[3];
    }
};

/// How a tile set was put together.
struct TileLayout {
    TileNumbering numbering;
    std::array<int, 2> tileCells{}; ///< Across and down one tile.
};

} // namespace scarp
