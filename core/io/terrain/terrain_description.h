#pragma once

#include "core/base/path_text.h"
#include "core/io/terrain/stored_heights.h"
#include "core/model/engine.h"

// A terrain as an engine script writes it: NAME.scarpterrain describes the floats in NAME.heights.
namespace scarp {

constexpr std::string_view descriptionExtension = "scarpterrain";

/// In metres, and in Scarp's frame.
struct TerrainDescription {
    Engine engine = Engine::None;
    int columns = 0;
    int rows = 0;
    Spacing spacing;
    HeightScale scale;
    std::array<double, 3> origin{}; ///< As HeightmapOptions::origin.
    bool rowsDescend = false; ///< The file's first row is the furthest along the engine's axis.
};

/// By its extension. Either of the two files stands for the terrain.
bool isDescribedTerrain(const Path& file);

/// Both files of a described terrain; else only `file`.
std::vector<Path> filesOfTerrain(const Path& file);

/// Its Errors leave the file to be named.
TerrainDescription readTerrainDescription(const Path& file);

/// The rows run as the engine's axis does, and the values are as stored.
StoredHeights readDescribedHeights(const Path& file, const TerrainDescription& description);

} // namespace scarp
