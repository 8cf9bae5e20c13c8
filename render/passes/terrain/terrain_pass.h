#pragma once

#include "render/passes/terrain/chunk_choice.h"
#include "render/streaming/background_cache.h"
#include "render/streaming/tile_sheet.h"
#include "render/view/frame_statistics.h"

#include <deque>

namespace scarp {

/// Draws a terrain as a quadtree of chunks, made when first seen. Time and memory therefore
/// follow the view and not the map's size.
class TerrainPass {
public:
    TerrainPass();
    ~TerrainPass();

    /// If it is as large as the last, only the chunks whose heights differ are made again. They
    /// serve as they are until then.
    void setTerrain(std::shared_ptr<const Heightfield> terrain);

    /// Gets what these views need, as far as the frame budget allows. Returns whether anything has
    /// come.
    bool update(const std::vector<View>& views, FrameBudget& budget);

    /// Whether the views of the last update() have all that they need.
    bool isComplete() const { return isComplete_; }

    /// With the best that is at hand. `cover` is that of far_cover.h, and `colours`, which may be
    /// null, lies over the whole world.
    void draw(const View& view, const TileSheet& cover, float coverTexelSize,
              const gl::Texture* colours, FrameStatistics& statistics);

private:
    struct Resident;

    void markChanges(const Heightfield& next);
    bool upload(FrameBudget& budget);
    bool hasAllFor(const std::vector<View>& views);
    void requestChunks(const std::vector<View>& views, FrameBudget& budget);
    void dropUnused();

    gl::Program surface_{"terrain.vert", "terrain.frag"};
    gl::Program coloured_{"terrain.vert", "terrain.frag", "HAS_COLOUR_MAP"};
    gl::Program shadow_{"terrain.vert", "shadow.frag"};
    std::shared_ptr<const Heightfield> terrain_;
    std::map<ChunkKey, std::unique_ptr<Resident>> residents_;
    FrameJob<std::vector<BuiltChunk>> job_;
    std::deque<BuiltChunk> arrived_; ///< Made, and not yet uploaded.
    std::size_t updates_ = 0;
    bool isComplete_ = true;
};

} // namespace scarp
