#include "render/passes/rocks/rock_levels.h"

#include "core/base/hash.h"

#include <meshoptimizer.h>

#include <algorithm>

namespace scarp {
namespace {

constexpr std::size_t fewestIndices = 3 * 16;

/// The same triangles, with one index for all vertices that agree in every stream.
std::vector<unsigned> welded(const std::vector<unsigned>& indices, std::size_t vertexCount,
                             const std::vector<meshopt_Stream>& streams) {
    std::vector<unsigned> result(indices.size());
    meshopt_generateShadowIndexBufferMulti(result.data(), indices.data(), indices.size(),
                                           vertexCount, streams.data(), streams.size());
    return result;
}

std::size_t verticesUsed(const std::vector<unsigned>& indices, std::size_t vertexCount) {
    std::vector<bool> used(vertexCount);
    for (const unsigned index : indices) {
        used[index] = true;
    }
    return std::count(used.begin(), used.end(), true);
}

bool enclosesAVolume(const Mesh& mesh, const std::vector<unsigned>& weldedIndices) {
    // On a closed surface each edge is walked once in either direction, and the sum cancels.
    Hash edges = 0;
    for (std::size_t index = 0; index < weldedIndices.size(); ++index) {
        const unsigned from = weldedIndices[index];
        const unsigned to = weldedIndices[index % 3 == 2 ? index - 2 : index + 1];
        edges += hashOf(from, to) - hashOf(to, from);
    }
    double volume = 0;
    for (const Triangle& triangle : mesh.triangles) {
        volume += mesh.areaNormal(triangle).dot(mesh.positions[triangle[0]] - mesh.positions[0]);
    }
    return edges == 0 && volume > 0;
}

/// Halves the triangles in place, and returns the error in metres.
float halve(const Mesh& mesh, std::vector<unsigned>& indices) {
    // The simplifier takes any two vertices in one place for a seam, even if one is unused.
    std::vector<unsigned> renumbered(mesh.positions.size());
    std::vector<unsigned> original(meshopt_optimizeVertexFetchRemap(
        renumbered.data(), indices.data(), indices.size(), mesh.positions.size()));
    std::vector<Vec3> used(original.size());
    for (unsigned& index : indices) {
        original[renumbered[index]] = index;
        used[renumbered[index]] = mesh.positions[index];
        index = renumbered[index];
    }

    const float* positions = used.front().data();
    std::vector<unsigned> fewer(indices.size());
    const std::size_t target = indices.size() / 6 * 3;
    float error = 0;
    std::size_t count = meshopt_simplify(fewer.data(), indices.data(), indices.size(), positions,
                                         used.size(), sizeof(Vec3), target, 1, 0, &error);
    // Seams can stop edges from collapsing; clustering ignores them.
    if (count > target * 3 / 2) {
        count = meshopt_simplifySloppy(fewer.data(), indices.data(), indices.size(), positions,
                                       used.size(), sizeof(Vec3), target, 1, &error);
    }
    indices.resize(count);
    for (std::size_t index = 0; index < count; ++index) {
        indices[index] = original[fewer[index]];
    }
    return error * meshopt_simplifyScale(positions, used.size(), sizeof(Vec3));
}

} // namespace

RockLevels::RockLevels(const Mesh& mesh, std::span<const std::uint16_t> materialOfTriangle) {
    const std::size_t vertexCount = mesh.positions.size();
    const std::size_t materials =
        materialOfTriangle.empty() ? 1 : std::ranges::max(materialOfTriangle) + 1;
    std::vector<unsigned> full;
    std::vector<float> materialOfVertex(vertexCount);
    for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
        for (const unsigned corner : mesh.triangles[index]) {
            full.push_back(corner);
            materialOfVertex[corner] = materialOfTriangle.empty() ? 0 : materialOfTriangle[index];
        }
    }
    // The mesh is simplified whole, so that no crack opens between materials. A new triangle then
    // takes the material that most of its corners have.
    const auto materialOf = [&](const std::vector<unsigned>& level,
                                std::size_t first) -> std::size_t {
        if (levels.empty() && !materialOfTriangle.empty()) {
            return materialOfTriangle[first / 3];
        }
        const float second = materialOfVertex[level[first + 1]];
        return static_cast<std::size_t>(
            second == materialOfVertex[level[first + 2]] ? second : materialOfVertex[level[first]]);
    };
    const auto addLevel = [&](const std::vector<unsigned>& level, float error) {
        std::vector<std::vector<unsigned>> sorted(materials);
        for (std::size_t first = 0; first < level.size(); first += 3) {
            std::copy_n(&level[first], 3, std::back_inserter(sorted[materialOf(level, first)]));
        }
        levels.push_back({indices.size(), level.size(), error, {}});
        for (std::vector<unsigned>& own : sorted) {
            meshopt_optimizeVertexCache(own.data(), own.data(), own.size(), vertexCount);
            indices.insert(indices.end(), own.begin(), own.end());
            levels.back().countOfMaterial.push_back(own.size());
        }
    };
    addLevel(full, 0);

    std::vector<meshopt_Stream> streams{{mesh.positions.data(), sizeof(Vec3), sizeof(Vec3)}};
    isSolid = enclosesAVolume(mesh, welded(full, vertexCount, streams));
    if (!mesh.uvs.empty()) {
        streams.push_back({mesh.uvs.data(), sizeof(Vec2), sizeof(Vec2)});
    }
    if (materials > 1) {
        streams.push_back({materialOfVertex.data(), sizeof(float), sizeof(float)});
    }
    std::vector<unsigned> coarse = welded(full, vertexCount, streams);
    streams.push_back({mesh.normals.data(), sizeof(Vec3), sizeof(Vec3)});
    isFaceted = 10 * verticesUsed(welded(full, vertexCount, streams), vertexCount) >
                11 * verticesUsed(coarse, vertexCount);

    while (coarse.size() >= 2 * fewestIndices) {
        const float error = halve(mesh, coarse);
        if (coarse.empty() || coarse.size() >= levels.back().indexCount) {
            break;
        }
        addLevel(coarse, std::hypot(levels.back().error, error));
    }
}

std::size_t RockLevels::levelWithin(float tolerance) const {
    std::size_t level = levels.size() - 1;
    while (level > 0 && levels[level].error > tolerance) {
        --level;
    }
    return level;
}

} // namespace scarp
