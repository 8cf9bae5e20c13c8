#include "render/passes/terrain/terrain_pass.h"

#include <epoxy/gl.h>

namespace scarp {

struct ChunkBuffers {
    gl::Geometry geometry;
    int indexCount = 0;
    std::size_t lastUsed = 0;
};

namespace {

constexpr std::size_t residentLimit = 768; ///< Chunks, each of about 0.3 MB and its meshes.
constexpr std::size_t meshesPerChunk = 3;  ///< One for the camera and one for each shadow map.

/// Down to `limit` entries, but none that was used in the update `now`.
template <class Map, class LastUsed>
void dropOldest(Map& map, std::size_t limit, std::size_t now, const LastUsed& lastUsed) {
    while (map.size() > limit) {
        const auto oldest =
            std::ranges::min_element(map, {}, [&](auto& entry) { return lastUsed(entry.second); });
        if (lastUsed(oldest->second) == now) {
            return;
        }
        map.erase(oldest);
    }
}

} // namespace

struct TerrainPass::Resident {
    explicit Resident(std::shared_ptr<const TerrainChunk> source)
        : chunk(std::move(source)),
          normals(gl::Texture::Format::Colour, gl::Texture::Filter::Linear, chunkCells + 1,
                  chunkCells + 1, chunk->normals().values().data()) {}

    const ChunkBuffers& nearestTo(int coarseness) const {
        return std::ranges::min_element(
                   meshes, {}, [&](const auto& mesh) { return std::abs(mesh.first - coarseness); })
            ->second;
    }

    std::shared_ptr<const TerrainChunk> chunk;
    gl::Texture normals;
    std::map<int, ChunkBuffers> meshes; ///< By coarseness; at least one.
    std::size_t lastUsed = 0;
    bool isStale = false; ///< Made from heights that have changed since.
};

TerrainPass::TerrainPass() = default;
TerrainPass::~TerrainPass() = default;

void TerrainPass::markChanges(const Heightfield& next) {
    const Grid<Hash>& hashes = next.tileHashes();
    Grid<std::uint8_t> differs(hashes.columns(), hashes.rows());
    std::ranges::transform(hashes.values(), terrain_->tileHashes().values(),
                           differs.values().begin(), std::not_equal_to());
    const bool hasOtherFloor = plinthFloor(next) != plinthFloor(*terrain_);
    for (const auto& [key, resident] : residents_) {
        resident->isStale = resident->isStale || readsAnyOf(key, differs) ||
                            (hasOtherFloor && isAtMapSide(key, next));
    }
}

void TerrainPass::setTerrain(std::shared_ptr<const Heightfield> terrain) {
    job_.drop();
    arrived_.clear();
    if (terrain && terrain_ && terrain->gridHash() == terrain_->gridHash()) {
        markChanges(*terrain);
    } else {
        residents_.clear();
    }
    terrain_ = std::move(terrain);
    if (terrain_ && residents_.empty()) {
        arrived_.push_back(roughParcel(*terrain_, rootChunkOf(*terrain_)));
    }
    isComplete_ = !terrain_;
}

bool TerrainPass::upload(FrameBudget& budget) {
    if (auto made = job_.take(budget)) {
        std::ranges::move(*made, std::back_inserter(arrived_));
    }
    const std::size_t waiting = arrived_.size();
    for (; !arrived_.empty() && (residents_.empty() || budget.mayUpload()); arrived_.pop_front()) {
        const BuiltChunk& built = arrived_.front();
        std::unique_ptr<Resident>& resident = residents_[built.key];
        if (!resident || resident->chunk != built.chunk) {
            resident = std::make_unique<Resident>(built.chunk);
            budget.noteUpload(built.chunk->normals().values().size_bytes());
        }
        resident->lastUsed = updates_;
        for (const auto& [coarseness, mesh] : built.meshes) {
            ChunkBuffers& buffers = resident->meshes[coarseness];
            buffers.geometry.setVertices(std::span(mesh.vertices));
            gl::Geometry::floats(0, 4, sizeof(Eigen::Vector4f), 0);
            buffers.geometry.setIndices(mesh.indices);
            buffers.indexCount = static_cast<int>(mesh.indices.size());
            buffers.lastUsed = updates_;
            budget.noteUpload(std::span(mesh.vertices).size_bytes() +
                              std::span(mesh.indices).size_bytes());
        }
    }
    return arrived_.size() < waiting;
}

/// Also notes what they use.
bool TerrainPass::hasAllFor(const std::vector<View>& views) {
    bool hasAll = true;
    const auto lookup = [&](const ChunkKey& key) -> const TerrainChunk* {
        const auto found = residents_.find(key);
        if (found == residents_.end()) {
            return nullptr;
        }
        found->second->lastUsed = updates_;
        hasAll = hasAll && !found->second->isStale;
        return found->second->chunk.get();
    };
    for (const View& view : views) {
        const ChunkChoice choice = chooseChunks(*terrain_, view, lookup);
        hasAll = hasAll && choice.missing.empty();
        for (const ChunkChoice::Pick& pick : choice.picks) {
            auto& meshes = residents_.at(pick.key)->meshes;
            if (const auto mesh = meshes.find(pick.coarseness); mesh != meshes.end()) {
                mesh->second.lastUsed = updates_;
            } else {
                hasAll = false;
            }
        }
    }
    return hasAll;
}

void TerrainPass::requestChunks(const std::vector<View>& views, FrameBudget& budget) {
    std::map<ChunkKey, KnownChunk> known;
    for (const auto& [key, resident] : residents_) {
        if (!resident->isStale) {
            KnownChunk& chunk = known[key] = {resident->chunk, {}};
            for (const auto& mesh : resident->meshes) {
                chunk.meshes.insert(mesh.first);
            }
        }
    }
    job_.start(budget, [terrain = terrain_, views, known](const CancelFlag& cancel) {
        return makeLackingChunks(*terrain, views, known, cancel);
    });
}

bool TerrainPass::update(const std::vector<View>& views, FrameBudget& budget) {
    if (!terrain_) {
        return false;
    }
    ++updates_;
    bool hasNews = upload(budget);
    isComplete_ = hasAllFor(views);
    if (!isComplete_ && !job_.isRunning() && arrived_.empty()) {
        requestChunks(views, budget);
        hasNews = upload(budget) || hasNews;
        isComplete_ = hasAllFor(views);
    }
    dropUnused();
    return hasNews;
}

void TerrainPass::dropUnused() {
    dropOldest(residents_, residentLimit, updates_,
               [](const auto& resident) { return resident->lastUsed; });
    for (const auto& entry : residents_) {
        dropOldest(entry.second->meshes, meshesPerChunk, updates_,
                   [](const ChunkBuffers& mesh) { return mesh.lastUsed; });
    }
}

void TerrainPass::draw(const View& view, const TileSheet& cover, float coverTexelSize,
                       const gl::Texture* colours, FrameStatistics& statistics) {
    if (!terrain_) {
        return;
    }
    ChunkChoice choice = chooseChunks(*terrain_, view, [this](const ChunkKey& key) {
        return residents_.contains(key) ? residents_.at(key)->chunk.get() : nullptr;
    });
    std::ranges::sort(choice.picks, {}, &ChunkChoice::Pick::distance);

    gl::Program& surface = colours != nullptr ? coloured_ : surface_;
    gl::Program& program = view.isFromSun() ? shadow_ : surface;
    view.apply(program);
    if (colours != nullptr) {
        const Eigen::AlignedBox2d world =
            metresOf(terrain_->place().whole, terrain_->exactCellSize());
        program.set("colourMap", *colours);
        program.set("worldCorner", Vec2((world.min() - terrain_->datumPlace()).cast<float>()));
        program.set("worldSize", Vec2(world.sizes().cast<float>()));
    }
    cover.apply(program, "cover");
    program.set("skippedTexels", view.leastRadiusPerMetre() / coverTexelSize);
    for (const auto& [key, distance, coarseness] : choice.picks) {
        const Resident& picked = *residents_.at(key);
        const ChunkBuffers& buffers = picked.nearestTo(coarseness);
        program.set("chunkCorner", terrain_->placeOfSample(key.column, key.row));
        program.set("mapCorner", terrain_->extent().min());
        program.set("sampleSpacing", static_cast<float>(key.stride) * terrain_->cellSize());
        program.set("normals", picked.normals);
        buffers.geometry.bind();
        glDrawElements(GL_TRIANGLES, buffers.indexCount, GL_UNSIGNED_INT, nullptr);
        ++statistics.drawCalls;
        statistics.triangles += buffers.indexCount / 3;
    }
}

} // namespace scarp
