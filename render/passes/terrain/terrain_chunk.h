#pragma once

#include "core/terrain/heightfield.h"

#include <array>
#include <tuple>
#include <vector>

namespace scarp {

constexpr int chunkCells = 128;

/// A square of the quadtree over a terrain. It reads every stride-th sample from its corner on.
struct ChunkKey {
    int column;
    int row;
    int stride;

    bool operator<(const ChunkKey& other) const {
        return std::tie(column, row, stride) < std::tie(other.column, other.row, other.stride);
    }
};

struct ChunkMesh {
    /// W is 1 on the cut sides of the map, and 0 on the ground.
    std::vector<Eigen::Vector4f> vertices;
    std::vector<unsigned> indices;
};

/// The height to which the cut sides of the map reach down.
float plinthFloor(const Heightfield& terrain);

/// One chunk's samples, ready to be meshed as coarsely as a view allows.
class TerrainChunk {
public:
    using Normal = std::array<std::uint8_t, 4>;

    TerrainChunk(const Heightfield& terrain, const ChunkKey& key);

    /// Empty if the chunk is all holes.
    const Bounds& bounds() const { return bounds_; }

    /// Per sample, each component from 0 for -1 to 255 for 1.
    const Grid<Normal>& normals() const { return normals_; }

    /// Right triangles, halved until they lie about `tolerance` metres from the samples. A skirt
    /// hides the cracks between chunks.
    ChunkMesh mesh(float tolerance) const;

private:
    using Sample = Eigen::Vector2i;
    class Mesher;

    Sample mapSample(const Sample& sample) const;
    Vec3 positionOf(const Sample& sample) const;
    float flatnessAt(const Sample& sample) const;
    void readSamples(const Grid<float>& map);
    void measureErrors();

    ChunkKey key_;
    Sample mapLast_; ///< The map's last sample.
    Sample offset_;
    float cellSize_;
    float floor_; ///< See plinthFloor().
    Sample last_; ///< The last sample that is on the map.
    Bounds bounds_;
    Grid<float> heights_;
    Grid<Normal> normals_;
    Grid<float> errors_; ///< Metres: the worst of leaving out this sample, or any that needs it.
};

} // namespace scarp
