#include "render/passes/terrain/terrain_chunk.h"

#include <cmath>
#include <limits>

namespace scarp {
namespace {

constexpr int chunkSide = chunkCells + 1;
constexpr float neverLeftOut = std::numeric_limits<float>::infinity();

/// Rise per sample at `index` of a line of heights, from whichever neighbours are not holes.
template <class Height>
float riseAt(int index, int stride, int count, const Height& height) {
    const auto usable = [&](int other) { return std::isnan(height(other)) ? index : other; };
    const int before = usable(std::max(0, index - stride));
    const int after = usable(std::min(count - 1, index + stride));
    const float rise = (height(after) - height(before)) / static_cast<float>(after - before);
    return std::isfinite(rise) ? rise : 0;
}

} // namespace

float plinthFloor(const Heightfield& terrain) {
    return terrain.bounds().min().y() - 0.02F * onMap(terrain.bounds().sizes()).maxCoeff();
}

class TerrainChunk::Mesher {
public:
    Mesher(const TerrainChunk& chunk, float tolerance) : chunk_(chunk), tolerance_(tolerance) {}

    ChunkMesh run() {
        split({0, 0}, {chunkCells, chunkCells}, {chunkCells, 0});
        split({chunkCells, chunkCells}, {0, 0}, {0, chunkCells});
        for (const auto& half : halves_) {
            addHalfCell(half[0], half[1], half[2]);
        }
        return std::move(mesh_);
    }

private:
    /// The long side runs from `a` to `b`.
    void split(const Sample& a, const Sample& b, const Sample& corner) {
        const Sample middle = (a + b) / 2;
        if ((a - corner).squaredNorm() == 1) {
            halves_.push_back({a, b, corner});
            ++halvesInCell_.at(middle.x(), middle.y());
        } else if (chunk_.errors_.at(middle.x(), middle.y()) > tolerance_) {
            split(corner, a, middle);
            split(b, corner, middle);
        } else {
            addTriangle({a, b, corner});
        }
    }

    /// A whole cell folds along its more level diagonal, or a slanting cliff would have teeth.
    void addHalfCell(const Sample& a, const Sample& b, const Sample& corner) {
        const Sample opposite = a + b - corner;
        const Sample cell = a.cwiseMin(b);
        const auto drop = [&](const Sample& from, const Sample& to) {
            return std::abs(chunk_.heights_.at(from.x(), from.y()) -
                            chunk_.heights_.at(to.x(), to.y()));
        };
        if (halvesInCell_.at(cell.x(), cell.y()) == 2 && drop(corner, opposite) < drop(a, b)) {
            addTriangle({a, opposite, corner});
        } else {
            addTriangle({a, b, corner});
        }
    }

    void addTriangle(const std::array<Sample, 3>& corners) {
        for (const Sample& corner : corners) {
            if ((corner.array() > chunk_.last_.array()).any() ||
                std::isnan(chunk_.heights_.at(corner.x(), corner.y()))) {
                return;
            }
        }
        for (const Sample& corner : corners) {
            mesh_.indices.push_back(vertexAt(corner));
        }
        for (int index = 0; index < 3; ++index) {
            const Sample& from = corners[index];
            const Sample& to = corners[(index + 1) % 3];
            for (int axis = 0; axis < 2; ++axis) {
                if (from[axis] == to[axis] &&
                    (from[axis] == 0 || from[axis] == chunk_.last_[axis])) {
                    addSkirt(from, to, axis);
                }
            }
        }
    }

    void addSkirt(const Sample& from, const Sample& to, int axis) {
        const int along = chunk_.mapSample(from)[axis];
        const bool isMapSide = along == 0 || along == chunk_.mapLast_[axis];
        const float gap = static_cast<float>(chunk_.key_.stride) * chunk_.cellSize_ + tolerance_;
        const auto first = static_cast<unsigned>(mesh_.vertices.size());
        for (const Sample& end : {from, to}) {
            const Vec3 top = chunk_.positionOf(end);
            const float hem = std::max(chunk_.floor_, top.y() - 2 * gap / chunk_.flatnessAt(end));
            for (const float height : {top.y(), isMapSide ? chunk_.floor_ : hem}) {
                mesh_.vertices.emplace_back(top.x(), height, top.z(), isMapSide ? 1.0F : 0.0F);
            }
        }
        for (const unsigned corner : {0, 1, 2, 2, 1, 3}) {
            mesh_.indices.push_back(first + corner);
        }
    }

    unsigned vertexAt(const Sample& sample) {
        int& index = vertexIndices_.at(sample.x(), sample.y());
        if (index < 0) {
            index = static_cast<int>(mesh_.vertices.size());
            const Vec3 position = chunk_.positionOf(sample);
            mesh_.vertices.emplace_back(position.x(), position.y(), position.z(), 0.0F);
        }
        return index;
    }

    const TerrainChunk& chunk_;
    float tolerance_;
    ChunkMesh mesh_;
    std::vector<std::array<Sample, 3>> halves_;
    Grid<std::uint8_t> halvesInCell_{chunkCells, chunkCells};
    Grid<int> vertexIndices_{chunkSide, chunkSide, -1};
};

TerrainChunk::TerrainChunk(const Heightfield& terrain, const ChunkKey& key)
    : key_(key), mapLast_(terrain.columns() - 1, terrain.rows() - 1), offset_(terrain.offset()),
      cellSize_(terrain.cellSize()), floor_(plinthFloor(terrain)), heights_(chunkSide, chunkSide),
      normals_(chunkSide, chunkSide), errors_(chunkSide, chunkSide) {
    const Sample cellsLeft = mapLast_ - Sample(key.column, key.row);
    last_ = ((cellsLeft.array() + key.stride - 1) / key.stride).min(chunkCells);
    readSamples(terrain.heights());
    measureErrors();
}

ChunkMesh TerrainChunk::mesh(float tolerance) const {
    return Mesher(*this, tolerance).run();
}

TerrainChunk::Sample TerrainChunk::mapSample(const Sample& sample) const {
    return (Sample(key_.column, key_.row) + sample * key_.stride).cwiseMin(mapLast_);
}

Vec3 TerrainChunk::positionOf(const Sample& sample) const {
    const Vec2 place = (offset_ + mapSample(sample)).cast<float>() * cellSize_;
    return {place.x(), heights_.at(sample.x(), sample.y()), place.y()};
}

/// What a miss in height amounts to when measured square to the ground.
float TerrainChunk::flatnessAt(const Sample& sample) const {
    return std::max(0.15F, static_cast<float>(normals_.at(sample.x(), sample.y())[1]) / 127.5F - 1);
}

void TerrainChunk::readSamples(const Grid<float>& map) {
    for (int row = 0; row < chunkSide; ++row) {
        for (int column = 0; column < chunkSide; ++column) {
            const Sample at = mapSample({column, row});
            const Vec2 rise(riseAt(at.x(), key_.stride, map.columns(),
                                   [&](int index) { return map.at(index, at.y()); }),
                            riseAt(at.y(), key_.stride, map.rows(),
                                   [&](int index) { return map.at(at.x(), index); }));
            const Vec3 bytes = normalOf(rise / cellSize_).array() * 127.49F + 128;
            normals_.at(column, row) = {static_cast<std::uint8_t>(bytes.x()),
                                        static_cast<std::uint8_t>(bytes.y()),
                                        static_cast<std::uint8_t>(bytes.z()), 255};
            heights_.at(column, row) = map.at(at.x(), at.y());
            if (std::isnan(heights_.at(column, row))) {
                for (int near = 0; near < 9; ++near) {
                    errors_.at(std::clamp(column + near % 3 - 1, 0, chunkCells),
                               std::clamp(row + near / 3 - 1, 0, chunkCells)) = neverLeftOut;
                }
                continue;
            }
            bounds_.extend(positionOf({column, row}));
            // Where the map ends inside the chunk, no triangle may span its border.
            if ((column == last_.x() && column < chunkCells) ||
                (row == last_.y() && row < chunkCells)) {
                errors_.at(column, row) = neverLeftOut;
            }
        }
    }
}

void TerrainChunk::measureErrors() {
    // A sample halves the edge that runs `along` either side of it, and is needed by the four
    // that lie `finer` away, turned by quarters.
    const auto measure = [&](const Sample& at, const Sample& along, Sample finer) {
        const auto height = [&](const Sample& other) { return heights_.at(other.x(), other.y()); };
        const float miss = std::abs(height(at) - (height(at - along) + height(at + along)) / 2);
        float& error = errors_.at(at.x(), at.y());
        error = std::isnan(miss) ? neverLeftOut : std::max(error, miss * flatnessAt(at));
        for (int quarter = 0; quarter < 4; ++quarter) {
            if (errors_.contains(at.x() + finer.x(), at.y() + finer.y())) {
                error = std::max(error, errors_.at(at.x() + finer.x(), at.y() + finer.y()));
            }
            finer = Sample(-finer.y(), finer.x());
        }
    };
    for (int half = 1; half < chunkCells; half *= 2) {
        for (int line = 0; line <= chunkCells; line += 2 * half) {
            for (int middle = half; middle < chunkCells; middle += 2 * half) {
                measure({middle, line}, {half, 0}, Sample::Constant(half / 2));
                measure({line, middle}, {0, half}, Sample::Constant(half / 2));
            }
        }
        for (int row = half; row < chunkCells; row += 2 * half) {
            for (int column = half; column < chunkCells; column += 2 * half) {
                const bool falls = (row / (2 * half) + column / (2 * half)) % 2 == 0;
                measure({column, row}, {half, falls ? half : -half}, {half, 0});
            }
        }
    }
}

} // namespace scarp
