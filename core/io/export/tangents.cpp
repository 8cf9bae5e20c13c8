#include "core/io/export/tangents.h"

#include "core/io/export/scene_meshes.h"

#include <numeric>

namespace scarp {
namespace {

bool hasMirroredUvs(const Mesh& mesh, const Triangle& triangle) {
    const Vec2 second = mesh.uvs[triangle[1]] - mesh.uvs[triangle[0]];
    const Vec2 third = mesh.uvs[triangle[2]] - mesh.uvs[triangle[0]];
    return second.x() * third.y() < second.y() * third.x();
}

/// Across the vertex's normal, and as long as the corner's angle.
Vec3 cornerTangentOf(const Mesh& mesh, const Triangle& triangle, int corner) {
    const std::uint32_t own = triangle.at(corner);
    const std::uint32_t next = triangle.at((corner + 1) % 3);
    const std::uint32_t last = triangle.at((corner + 2) % 3);
    const Vec3 toNext = mesh.positions[next] - mesh.positions[own];
    const Vec3 toLast = mesh.positions[last] - mesh.positions[own];
    const Vec3 alongU = toNext * (mesh.uvs[last].y() - mesh.uvs[own].y()) -
                        toLast * (mesh.uvs[next].y() - mesh.uvs[own].y());
    const Vec3 normal = unitNormal(mesh, own);
    const float angle = std::atan2(toNext.cross(toLast).norm(), toNext.dot(toLast));
    return (alongU - normal * normal.dot(alongU)).normalized() *
           (hasMirroredUvs(mesh, triangle) ? -angle : angle);
}

} // namespace

MeshWithTangents::MeshWithTangents(const Mesh& source)
    : vertices_{source.positions, source.normals, source.uvs, {}, source.colours},
      mirroredOf_(source.positions.size()) {
    std::iota(mirroredOf_.begin(), mirroredOf_.end(), 0);
    std::vector<Vec3> plain(mirroredOf_.size(), Vec3::Zero());
    std::vector<Vec3> mirrored = plain;
    for (const Triangle& triangle : source.triangles) {
        std::vector<Vec3>& sums = hasMirroredUvs(source, triangle) ? mirrored : plain;
        for (int corner = 0; corner < 3; ++corner) {
            sums[triangle.at(corner)] += cornerTangentOf(source, triangle, corner);
        }
    }
    const auto addTangent = [&](std::size_t vertex, bool isMirrored) {
        const Vec3& sum = (isMirrored ? mirrored : plain)[vertex];
        const Vec3 unit = std::isnormal(sum.squaredNorm())
                              ? Vec3(sum.normalized())
                              : Vec3(unitNormal(source, vertex).unitOrthogonal());
        tangents_.emplace_back(unit.x(), unit.y(), unit.z(), isMirrored ? -1.0F : 1.0F);
    };
    for (std::size_t vertex = 0; vertex < plain.size(); ++vertex) {
        addTangent(vertex, plain[vertex].isZero() && !mirrored[vertex].isZero());
    }
    for (std::size_t vertex = 0; vertex < plain.size(); ++vertex) {
        if (plain[vertex].isZero() || mirrored[vertex].isZero()) {
            continue;
        }
        mirroredOf_[vertex] = static_cast<std::uint32_t>(tangents_.size());
        addTangent(vertex, true);
        vertices_.positions.push_back(source.positions[vertex]);
        vertices_.normals.push_back(source.normals[vertex]);
        vertices_.uvs.push_back(source.uvs[vertex]);
        if (!source.colours.empty()) {
            vertices_.colours.push_back(source.colours[vertex]);
        }
    }
}

std::vector<Triangle> MeshWithTangents::renumbered(std::vector<Triangle> triangles) const {
    for (Triangle& triangle : triangles) {
        if (hasMirroredUvs(vertices_, triangle)) {
            for (std::uint32_t& corner : triangle) {
                corner = mirroredOf_[corner];
            }
        }
    }
    return triangles;
}

} // namespace scarp
