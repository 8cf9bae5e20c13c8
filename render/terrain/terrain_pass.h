#pragma once

#include "render/renderer.h"
#include "render/terrain/terrain_chunk.h"
#include "render/view.h"

#include <map>
#include <memory>

namespace scarp {

/// Draws a terrain as a quadtree of chunks, made when first seen. Time and memory therefore
/// follow the view and not the map's size.
class TerrainPass {
public:
    TerrainPass();
    ~TerrainPass();

    void setTerrain(std::shared_ptr<const Heightfield> terrain);
    void draw(const View& view, FrameStatistics& statistics);

private:
    struct Resident;
    struct Pick {
        ChunkKey key;
        float distance;
    };

    void pick(const View& view, const ChunkKey& key, Bounds bounds, std::vector<Pick>& picks);
    Resident& resident(const ChunkKey& key);
    void dropUnused();

    gl::Program surface_{"terrain.vert", "terrain.frag"};
    gl::Program shadow_{"terrain.vert", "shadow.frag"};
    std::shared_ptr<const Heightfield> terrain_;
    std::map<ChunkKey, std::unique_ptr<Resident>> residents_;
    std::size_t passes_ = 0;
};

} // namespace scarp
