#include "render/passes/terrain/chunk_choice.h"

#include "core/base/parallel.h"
#include "core/terrain/tiles.h"

#include <bit>

namespace scarp {
namespace {

constexpr float tolerancesPerSample = 2.5F;

float spacingOf(const ChunkKey& key, const Heightfield& terrain) {
    return static_cast<float>(key.stride) * terrain.cellSize();
}

/// That of the nearest view for which the chunk is fine enough.
int roughCoarseness(const ChunkKey& key, const Heightfield& terrain) {
    return std::ilogb(spacingOf(key, terrain) / tolerancesPerSample);
}

struct ChunkChooser {
    /// `bounds` are those of the chunk's parent.
    void choose(const ChunkKey& key, const TerrainChunk& chunk, Bounds bounds) {
        const float spacing = spacingOf(key, terrain);
        const Vec2 corner = terrain.placeOfSample(key.column, key.row);
        bounds.clamp(Bounds(Vec3(corner.x(), bounds.min().y(), corner.y()),
                            Vec3(corner.x() + chunkCells * spacing, bounds.max().y(),
                                 corner.y() + chunkCells * spacing)));
        if (const Bounds& sampled = chunk.bounds(); !sampled.isEmpty()) {
            // Peaks and pits may lie between a coarse chunk's samples.
            const float margin = key.stride > 1 ? 3 * spacing : 0;
            bounds.min().y() = std::max(terrain.bounds().min().y(), sampled.min().y() - margin);
            bounds.max().y() = std::min(terrain.bounds().max().y(), sampled.max().y() + margin);
        }
        Bounds withSides = bounds;
        withSides.min().y() = isAtMapSide(key, terrain) ? plinthFloor(terrain) : bounds.min().y();
        if (!view.sees(withSides.center(), withSides.sizes() / 2)) {
            return;
        }
        const float distance = bounds.exteriorDistance(view.origin());
        const float tolerance = view.toleranceAt(distance);
        if (key.stride == 1 || spacing <= tolerancesPerSample * tolerance ||
            !chooseChildren(key, bounds)) {
            // Rounded down to a power of two, so that a mesh serves many frames.
            choice.picks.push_back({key, distance, std::ilogb(std::max(tolerance, spacing / 32))});
        }
    }

    bool chooseChildren(const ChunkKey& key, const Bounds& bounds) {
        const int half = chunkCells * key.stride / 2;
        std::vector<std::pair<ChunkKey, const TerrainChunk*>> children;
        const std::size_t missingBefore = choice.missing.size();
        for (int index = 0; index < 4; ++index) {
            const ChunkKey child{key.column + index % 2 * half, key.row + index / 2 * half,
                                 key.stride / 2};
            if (child.column < terrain.columns() - 1 && child.row < terrain.rows() - 1 &&
                children.emplace_back(child, lookup(child)).second == nullptr) {
                choice.missing.push_back(child);
            }
        }
        if (choice.missing.size() > missingBefore) {
            return false;
        }
        for (const auto& [child, chunk] : children) {
            choose(child, *chunk, bounds);
        }
        return true;
    }

    const Heightfield& terrain;
    const View& view;
    const ChunkLookup& lookup;
    ChunkChoice choice = {};
};

} // namespace

ChunkKey rootChunkOf(const Heightfield& terrain) {
    const int cells = std::max(terrain.columns(), terrain.rows()) - 1;
    return {0, 0,
            static_cast<int>(std::bit_ceil(static_cast<unsigned>((cells - 1) / chunkCells + 1)))};
}

ChunkChoice chooseChunks(const Heightfield& terrain, const View& view, const ChunkLookup& lookup) {
    const ChunkKey root = rootChunkOf(terrain);
    ChunkChooser chooser{terrain, view, lookup};
    if (const TerrainChunk* chunk = lookup(root)) {
        chooser.choose(root, *chunk, terrain.bounds());
    } else {
        chooser.choice.missing.push_back(root);
    }
    return std::move(chooser.choice);
}

bool readsAnyOf(const ChunkKey& key, const Grid<std::uint8_t>& isMarked) {
    // Its normals come from one stride beyond it.
    const auto tilesAlong = [&](int start, int count) {
        return std::pair(std::max(0, start - key.stride) / tileSide,
                         std::min(count, tilesOver(start + (chunkCells + 1) * key.stride)));
    };
    const auto [left, right] = tilesAlong(key.column, isMarked.columns());
    const auto [top, bottom] = tilesAlong(key.row, isMarked.rows());
    for (int row = top; row < bottom; ++row) {
        if (std::ranges::count(isMarked.row(row).subspan(left, right - left), 1) > 0) {
            return true;
        }
    }
    return false;
}

bool isAtMapSide(const ChunkKey& key, const Heightfield& terrain) {
    const int cells = chunkCells * key.stride;
    return key.column == 0 || key.column + cells >= terrain.columns() - 1 || key.row == 0 ||
           key.row + cells >= terrain.rows() - 1;
}

BuiltChunk roughParcel(const Heightfield& terrain, const ChunkKey& key) {
    const auto chunk = std::make_shared<const TerrainChunk>(terrain, key);
    const int coarseness = roughCoarseness(key, terrain);
    return {key, chunk, {{coarseness, chunk->mesh(std::ldexp(1.0F, coarseness))}}};
}

std::vector<BuiltChunk> makeLackingChunks(const Heightfield& terrain,
                                          const std::vector<View>& views,
                                          std::map<ChunkKey, KnownChunk> known,
                                          const CancelFlag& cancel) {
    const auto lookup = [&](const ChunkKey& key) {
        return known.contains(key) ? known.at(key).chunk.get() : nullptr;
    };
    std::map<ChunkKey, std::set<int>> wanted;
    for (const View& view : views) {
        ChunkChoice choice = chooseChunks(terrain, view, lookup);
        for (; !choice.missing.empty(); choice = chooseChunks(terrain, view, lookup)) {
            const auto made = parallelMap(choice.missing.size(), cancel, [&](std::size_t index) {
                return std::make_shared<const TerrainChunk>(terrain, choice.missing[index]);
            });
            for (std::size_t index = 0; index < made.size(); ++index) {
                known[choice.missing[index]].chunk = made[index];
                wanted.try_emplace(choice.missing[index]);
            }
        }
        for (const ChunkChoice::Pick& pick : choice.picks) {
            if (!known.at(pick.key).meshes.contains(pick.coarseness)) {
                wanted[pick.key].insert(pick.coarseness);
            }
        }
    }

    std::vector<BuiltChunk> builtChunks;
    for (auto& [key, meshes] : wanted) {
        if (meshes.empty()) {
            meshes.insert(roughCoarseness(key, terrain));
        }
        builtChunks.push_back({key, known.at(key).chunk, {}});
    }
    parallelFor(builtChunks.size(), cancel, [&](std::size_t index) {
        BuiltChunk& built = builtChunks[index];
        for (const int coarseness : wanted.at(built.key)) {
            built.meshes.emplace(coarseness, built.chunk->mesh(std::ldexp(1.0F, coarseness)));
        }
    });
    std::ranges::stable_sort(builtChunks, std::greater(),
                             [](const BuiltChunk& built) { return built.key.stride; });
    return builtChunks;
}

} // namespace scarp
