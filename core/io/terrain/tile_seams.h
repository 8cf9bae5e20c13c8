#pragma once

#include "core/geometry/grid.h"
#include "core/io/terrain/tile_files.h"

namespace scarp {

/// The stored samples along a tile's edges.
struct TileRim {
    /// `overlap` is the most by which its seams will be tried.
    TileRim(TileFile tile, const Grid<float>& values, int overlap);

    TileFile file;
    Grid<float> sides; ///< Its first and last columns.
    Grid<float> ends;  ///< Its first and last rows.
};

/// Completes the overlap, the way of y and, if `maySwap`, the order of the numbers, so that
/// neighbours fit best. With nothing to go by, y counts down and an odd side shares its edge.
TileSetOptions guessTileLayout(std::span<const TileRim> tiles, TileSetOptions given, bool maySwap);

/// Of seams at which the heights step. `resolution` is the least difference of two stored values.
std::optional<std::string> seamStepWarning(std::span<const TileRim> tiles,
                                           const TileSetOptions& layout, double resolution);

} // namespace scarp
