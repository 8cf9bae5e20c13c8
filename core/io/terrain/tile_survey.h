#pragma once

#include "core/io/terrain/stored_heights.h"
#include "core/io/terrain/tile_files.h"

#include <functional>

namespace scarp {

using TileReader = std::function<StoredHeights(const Path&, const HeightmapOptions&)>;

/// What some of a set's tiles say of all of them. A large world is never read whole.
struct TileSurvey {
    std::vector<TileFile>
        tiles; ///< Those that make the world, with their numbers in the order x, y.
    TileFile typicalFile;
    /// As most were read, without values, and with the format, layout and guesses of the whole set.
    StoredHeights typical;
    std::array<int, 2> tileSize; ///< Columns and rows.
    std::array<int, 2> size;     ///< Of all the tiles together.
    /// The files each state their own scale, as Terragen's do, and so are joined in metres.
    bool hasMixedScales = false;
    bool hasEightBits = false;            ///< Its heights will be smoothed.
    std::vector<std::string> faults = {}; ///< Warnings that are no guesses.

    TileNumbering numbering() const {
        return {typical.used.tiles.range.value_or(TileRange{}), typical.used.tiles.y == TileY::Up};
    }
    /// Samples from one tile's first to the next one's.
    int step(int axis) const { return tileSize.at(axis) - typical.used.tiles.overlap.value_or(0); }
};

/// Its Errors leave the set to be named.
TileSurvey surveyTiles(const Path& set, const HeightmapOptions& options, const TileReader& read);

/// One tile, read as the typical one was and in its unit. Throws an Error that names it, also if
/// its size or depth do not suit the others.
Grid<float> readSurveyedTile(const TileSurvey& survey, const TileFile& tile,
                             const HeightmapOptions& options, const TileReader& read);

} // namespace scarp
