#include "core/io/terrain/heightmap.h"

#include "core/io/terrain/world_terrain.h"

namespace scarp {

LoadedHeightmap loadHeightmap(const Path& file, const HeightmapOptions& options) {
    return WorldTerrain(file, options).readWhole();
}

} // namespace scarp
