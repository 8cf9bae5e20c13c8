#pragma once

#include "core/io/terrain/tile_survey.h"
#include "core/terrain/world_place.h"

namespace scarp {

// The boxes here are of samples as the files store them, counted from the first of the set.

struct JoinedTiles {
    StoredHeights heights;           ///< With holes where tiles are missing.
    std::vector<std::string> faults; ///< Warnings that are no guesses.
};

/// Of a tile with these numbers, whether it has a file or not.
WorldBox samplesOfTile(const TileSurvey& survey, int x, int y);

/// Reads part of a tile set as if it were one file. Its Errors leave the set to be named.
JoinedTiles joinTiles(const TileSurvey& survey, const WorldBox& samples,
                      const HeightmapOptions& options, const TileReader& read);

} // namespace scarp
