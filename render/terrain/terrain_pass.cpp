#include "render/terrain/terrain_pass.h"

#include <epoxy/gl.h>

#include <bit>

namespace scarp {

struct ChunkBuffers {
    gl::Geometry geometry;
    int indexCount = 0;
    std::size_t lastUsed = 0;
};

namespace {

constexpr std::size_t residentLimit = 512; ///< Chunks, each of about 0.3 MB and its meshes.
constexpr std::size_t meshesPerChunk = 3;  ///< One for the camera and one for each shadow map.
constexpr float tolerancesPerSample = 2.5F;

template <class Map, class LastUsed>
void dropOldest(Map& map, const LastUsed& lastUsed) {
    map.erase(
        std::ranges::min_element(map, {}, [&](auto& entry) { return lastUsed(entry.second); }));
}

} // namespace

struct TerrainPass::Resident {
    Resident(const Heightfield& terrain, const ChunkKey& key)
        : chunk(terrain, key),
          normals(gl::Texture::Format::Colour, gl::Texture::Filter::Linear, chunkCells + 1,
                  chunkCells + 1, chunk.normals().values().data()) {}

    /// Tolerances are rounded down to a power of two, so that a mesh serves many frames.
    const ChunkBuffers& buffersFor(float tolerance) {
        const int exponent = std::ilogb(tolerance);
        const auto [entry, isNew] = meshes.try_emplace(exponent);
        ChunkBuffers& buffers = entry->second;
        buffers.lastUsed = lastUsed;
        if (isNew) {
            const ChunkMesh mesh = chunk.mesh(std::ldexp(1.0F, exponent));
            buffers.geometry.setVertices(std::span(mesh.vertices));
            gl::Geometry::floats(0, 4, sizeof(Eigen::Vector4f), 0);
            buffers.geometry.setIndices(mesh.indices);
            buffers.indexCount = static_cast<int>(mesh.indices.size());
        }
        if (meshes.size() > meshesPerChunk) {
            dropOldest(meshes, [](const ChunkBuffers& mesh) { return mesh.lastUsed; });
        }
        return buffers;
    }

    TerrainChunk chunk;
    gl::Texture normals;
    std::map<int, ChunkBuffers> meshes;
    std::size_t lastUsed = 0;
};

TerrainPass::TerrainPass() = default;
TerrainPass::~TerrainPass() = default;

void TerrainPass::setTerrain(std::shared_ptr<const Heightfield> terrain) {
    residents_.clear();
    terrain_ = std::move(terrain);
}

TerrainPass::Resident& TerrainPass::resident(const ChunkKey& key) {
    auto entry = residents_.find(key);
    if (entry == residents_.end()) {
        entry = residents_.emplace(key, std::make_unique<Resident>(*terrain_, key)).first;
    }
    entry->second->lastUsed = passes_;
    return *entry->second;
}

/// `bounds` are those of the chunk's parent.
void TerrainPass::pick(const View& view, const ChunkKey& key, Bounds bounds,
                       std::vector<Pick>& picks) {
    if (key.column >= terrain_->columns() - 1 || key.row >= terrain_->rows() - 1) {
        return;
    }
    const float spacing = static_cast<float>(key.stride) * terrain_->cellSize();
    const Vec2 corner = Vec2(key.column, key.row) * terrain_->cellSize();
    bounds.clamp(Bounds(Vec3(corner.x(), bounds.min().y(), corner.y()),
                        Vec3(corner.x() + chunkCells * spacing, bounds.max().y(),
                             corner.y() + chunkCells * spacing)));
    const int cells = chunkCells * key.stride;
    const bool isAtMapSide = key.column == 0 || key.column + cells >= terrain_->columns() - 1 ||
                             key.row == 0 || key.row + cells >= terrain_->rows() - 1;
    const auto isSeen = [&] {
        Bounds withSides = bounds;
        withSides.min().y() = isAtMapSide ? plinthFloor(*terrain_) : bounds.min().y();
        return view.sees(withSides.center(), withSides.sizes() / 2);
    };
    if (!isSeen()) {
        return;
    }
    if (const Bounds& sampled = resident(key).chunk.bounds(); !sampled.isEmpty()) {
        // Peaks and pits may lie between a coarse chunk's samples.
        const float margin = key.stride > 1 ? 3 * spacing : 0;
        bounds.min().y() = std::max(terrain_->bounds().min().y(), sampled.min().y() - margin);
        bounds.max().y() = std::min(terrain_->bounds().max().y(), sampled.max().y() + margin);
    }
    const float distance = bounds.exteriorDistance(view.origin());
    if (key.stride > 1 && spacing > tolerancesPerSample * view.toleranceAt(distance)) {
        for (int child = 0; child < 4; ++child) {
            pick(view,
                 {key.column + child % 2 * cells / 2, key.row + child / 2 * cells / 2,
                  key.stride / 2},
                 bounds, picks);
        }
    } else if (isSeen()) {
        picks.push_back({key, distance});
    }
}

void TerrainPass::draw(const View& view, FrameStatistics& statistics) {
    if (!terrain_) {
        return;
    }
    ++passes_;
    const int cells = std::max(terrain_->columns(), terrain_->rows()) - 1;
    const auto stride = std::bit_ceil(static_cast<unsigned>((cells - 1) / chunkCells + 1));
    std::vector<Pick> picks;
    pick(view, {0, 0, static_cast<int>(stride)}, terrain_->bounds(), picks);
    std::ranges::sort(picks, {}, &Pick::distance);

    gl::Program& program = view.isFromSun() ? shadow_ : surface_;
    view.apply(program);
    for (const auto& [key, distance] : picks) {
        Resident& picked = resident(key);
        const float spacing = static_cast<float>(key.stride) * terrain_->cellSize();
        const ChunkBuffers& buffers =
            picked.buffersFor(std::max(view.toleranceAt(distance), spacing / 32));
        program.set("chunkCorner", Vec2(Vec2(key.column, key.row) * terrain_->cellSize()));
        program.set("sampleSpacing", spacing);
        program.set("normals", picked.normals);
        buffers.geometry.bind();
        glDrawElements(GL_TRIANGLES, buffers.indexCount, GL_UNSIGNED_INT, nullptr);
        ++statistics.drawCalls;
        statistics.triangles += buffers.indexCount / 3;
    }
    dropUnused();
}

void TerrainPass::dropUnused() {
    const auto inUse = std::ranges::count_if(
        residents_, [&](const auto& entry) { return entry.second->lastUsed == passes_; });
    while (residents_.size() > std::max<std::size_t>(residentLimit, inUse)) {
        dropOldest(residents_, [](const auto& chunk) { return chunk->lastUsed; });
    }
}

} // namespace scarp
