#pragma once

#include "core/io/terrain/heightmap.h"
#include "core/io/terrain/terrain_description.h"

namespace scarp {

// The steps from a file to a terrain, which single files and tile sets share. Their Errors leave
// the file to be named.

void checkHeightmapOptions(const HeightmapOptions& options);

/// By the reader of its format.
StoredHeights readStoredHeights(const Path& path, const HeightmapOptions& options);

/// Turns the values into metres and the rows the right way up, and makes the cells square.
/// `first` is as for settleCellSize, once the rows are turned.
void settleHeights(StoredHeights& heights, const HeightmapOptions& options,
                   std::array<int, 2>& first);

/// Of settled heights.
LoadedHeightmap heightmapOf(StoredHeights heights, const HeightmapOptions& options,
                            const WorldPlace& place = {});

/// Of a terrain that is flat, or whose heights hardly suit their range.
void warnOfOddHeights(const HeightmapOptions& options, LoadedHeightmap& loaded);

void refuseOnlyHoles(const Heightfield& terrain);

/// Of a description that names neither tiles nor a mesh.
LoadedHeightmap loadDescribedHeights(const Path& file, const TerrainDescription& description);

/// Neither of a tile set nor of a description.
LoadedHeightmap loadTerrainFile(const Path& file, const HeightmapOptions& options);

} // namespace scarp
