#pragma once

#include "core/base/cancel.h"
#include "render/passes/terrain/terrain_chunk.h"
#include "render/view/view.h"

#include <functional>
#include <map>
#include <memory>
#include <set>

// Which chunks a view needs, and the making of those that are lacking. Nothing here uses OpenGL.
namespace scarp {

struct ChunkChoice {
    struct Pick {
        ChunkKey key;
        float distance;
        int coarseness; ///< Its mesh may be out by 2 to the power of this, in metres.
    };

    std::vector<Pick> picks;
    std::vector<ChunkKey> missing; ///< Their parents are picked in their place.
};

/// Null for a chunk that is not at hand.
using ChunkLookup = std::function<const TerrainChunk*(const ChunkKey&)>;

ChunkKey rootChunkOf(const Heightfield& terrain);

/// A chunk gives way to its children only once all of them are at hand, in view or not, so turning
/// the camera never makes the ground coarser than it was.
ChunkChoice chooseChunks(const Heightfield& terrain, const View& view, const ChunkLookup& lookup);

/// Whether a chunk is made from any tile of the terrain (see tiles.h) that `isMarked`.
bool readsAnyOf(const ChunkKey& key, const Grid<std::uint8_t>& isMarked);

bool isAtMapSide(const ChunkKey& key, const Heightfield& terrain);

struct KnownChunk {
    std::shared_ptr<const TerrainChunk> chunk;
    std::set<int> meshes; ///< By coarseness.
};

struct BuiltChunk {
    ChunkKey key;
    std::shared_ptr<const TerrainChunk> chunk;
    std::map<int, ChunkMesh> meshes; ///< By coarseness; at least one.
};

/// With a mesh that serves until a better one comes.
BuiltChunk roughParcel(const Heightfield& terrain, const ChunkKey& key);

/// All that the views need beyond what is known, parents before their children.
std::vector<BuiltChunk> makeLackingChunks(const Heightfield& terrain,
                                          const std::vector<View>& views,
                                          std::map<ChunkKey, KnownChunk> known,
                                          const CancelFlag& cancel);

} // namespace scarp
