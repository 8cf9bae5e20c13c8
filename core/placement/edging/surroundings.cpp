#include "core/placement/edging/surroundings.h"

#include "core/model/obstacle_field.h"
#include "core/placement/rock_index.h"
#include "core/terrain/tiles.h"

namespace scarp {
namespace {

/// Each gets the sum of those within `tiles` of it, one way.
Grid<Hash> summedAlong(const Grid<Hash>& hashes, const Eigen::Vector2i& way, int tiles) {
    Grid<Hash> sums(hashes.columns(), hashes.rows());
    for (int down = 0; down < hashes.rows(); ++down) {
        for (int across = 0; across < hashes.columns(); ++across) {
            for (int step = -tiles; step <= tiles; ++step) {
                const Eigen::Vector2i other = Eigen::Vector2i(across, down) + step * way;
                sums.at(across, down) +=
                    hashes.contains(other.x(), other.y()) ? hashes.at(other.x(), other.y()) : 0;
            }
        }
    }
    return sums;
}

} // namespace

Grid<Hash> hashSurroundings(const Scene& scene, float reach) {
    const Heightfield& terrain = *scene.terrain;
    const MarkupRaster* marked = scene.markupRaster.get();
    Grid<Hash> hashes = terrain.tileHashes();
    for (int down = 0; down < hashes.rows(); ++down) {
        for (int across = 0; across < hashes.columns(); ++across) {
            const MarkupTile* tile =
                marked != nullptr ? marked->tiles.at(across, down).get() : nullptr;
            Hash& hash = hashes.at(across, down);
            hash = hashOf(hash, across, down, tile != nullptr ? tile->contentHash() : 0,
                          scene.obstacles ? scene.obstacles->hashOfTile(across, down) : 0);
        }
    }
    if (scene.earlierRocks) {
        scene.earlierRocks->addToTileHashes(hashes, terrain);
    }
    const int tiles = tilesOver(
        static_cast<int>(std::min<float>(reach / terrain.cellSize() + 1, maxSamplesPerSide)));
    return summedAlong(summedAlong(hashes, {1, 0}, tiles), {0, 1}, tiles);
}

} // namespace scarp
