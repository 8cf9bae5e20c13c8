#pragma once

#include "core/base/path_text.h"
#include "core/io/terrain/stored_heights.h"
#include "core/model/engine.h"

// A terrain as an engine script writes it: NAME.scarpterrain describes the floats in NAME.heights,
// or in a set of tiles, or names a mesh.
namespace scarp {

constexpr std::string_view descriptionExtension = "scarpterrain";

/// In metres, and in Scarp's frame. Of a set of tiles, the sizes and the origin are those of tile
/// 0, 0.
struct TerrainDescription {
    Engine engine = Engine::None;
    int columns = 0;
    int rows = 0;
    Spacing spacing;
    HeightScale scale;
    std::array<double, 3> origin{}; ///< As HeightmapOptions::origin.
    bool rowsDescend = false; ///< The file's first row is the furthest along the engine's axis.
    Path tiles;               ///< A pattern; or empty.
    int tileOverlap = 1;      ///< Samples.
    Path mesh; ///< The ground in place of any heights, in the engine's frame; or empty.
    std::vector<Path> obstacles; ///< Mesh files in the engine's frame.
};

/// By its extension. Either of the two files stands for the terrain.
bool isDescribedTerrain(const Path& file);

/// Those of a tile set or a described terrain; else only `file`.
std::vector<Path> filesOfTerrain(const Path& file);

/// A tile set, or the description of one.
bool isTiledTerrain(const Path& file);

/// Of a described terrain.
Path descriptionFileOf(const Path& file);

/// None for any other file, and for one that cannot be read: whatever opens it says why.
std::optional<TerrainDescription> findTerrainDescription(const Path& file);

/// Its Errors leave the file to be named.
TerrainDescription readTerrainDescription(const Path& file);

/// The rows run as the engine's axis does, and the values are as stored.
StoredHeights readDescribedHeights(const Path& file, const TerrainDescription& description);

/// The same for one of its tiles.
StoredHeights readDescribedTile(const Path& tile, const TerrainDescription& description);

/// Those under which its tiles or its mesh are read.
HeightmapOptions optionsOfDescribed(const TerrainDescription& description);

} // namespace scarp
