#include "core/io/meshes/rock_mesh.h"

#include "core/base/hash.h"
#include "core/base/message.h"
#include "core/base/text.h"

#include <algorithm>
#include <unordered_map>

namespace scarp {
namespace {

// Metres.
constexpr float smallestRock = 0.0001F;
constexpr float largestRock = 1000000;

struct FloatsHash {
    template <std::size_t Count>
    std::size_t operator()(const std::array<float, Count>& values) const {
        return hashBytes(std::as_bytes(std::span(values)));
    }
};

/// Adding zero turns -0 into 0, so that equal keys have equal bytes.
std::array<float, 3> keyOf(const Vec3& point) {
    return {point.x() + 0.0F, point.y() + 0.0F, point.z() + 0.0F};
}

/// Three vertices of its own for each triangle.
Mesh looseTriangles(const RockParts& rock, double metresPerUnit, bool keepsColours) {
    const bool textured = std::any_of(rock.parts.begin(), rock.parts.end(),
                                      [](const MeshPart* part) { return !part->mesh.uvs.empty(); });
    // Many programs write white, or black, where nothing was painted.
    const auto hasColourBut = [&](const Vec3& plain) {
        return std::ranges::any_of(rock.parts, [&](const MeshPart* part) {
            return std::ranges::any_of(part->mesh.colours,
                                       [&](const Vec3& colour) { return !colour.isApprox(plain); });
        });
    };
    const bool coloured = keepsColours && hasColourBut(Vec3::Ones()) && hasColourBut(Vec3::Zero());
    Mesh loose;
    for (const MeshPart* part : rock.parts) {
        const Mesh& mesh = part->mesh;
        for (const Triangle& triangle : mesh.triangles) {
            if (!isKeptInRock(mesh, triangle)) {
                continue;
            }
            const auto first = static_cast<std::uint32_t>(loose.positions.size());
            loose.triangles.push_back({first, first + 1, first + 2});
            for (const std::uint32_t corner : triangle) {
                const Vec3 offset = mesh.positions[corner] - rock.pivot;
                loose.positions.emplace_back((offset.cast<double>() * metresPerUnit).cast<float>());
                loose.normals.push_back(mesh.normals[corner]);
                if (coloured) {
                    loose.colours.push_back(mesh.colours.empty() ? Vec3::Ones()
                                                                 : mesh.colours[corner]);
                }
                if (textured) {
                    loose.uvs.push_back(mesh.uvs.empty() ? Vec2::Zero() : mesh.uvs[corner]);
                }
            }
        }
    }
    return loose;
}

void checkRockSize(const Mesh& mesh) {
    if (mesh.triangles.empty()) {
        throw Error(Message::tr("none of its triangles has any area"));
    }
    const auto isNear = [](const Vec3& point) { return (point.array().abs() < largestRock).all(); };
    if (!std::all_of(mesh.positions.begin(), mesh.positions.end(), isNear)) {
        throw Error(
            Message::tr("it reaches more than %1 m from its pivot", {formatNumber(largestRock)}));
    }
    const Bounds bounds = mesh.bounds();
    const float size = bounds.sizes().maxCoeff();
    float area = 0;
    for (const Triangle& triangle : mesh.triangles) {
        area += mesh.areaNormal(triangle).norm();
    }
    if (size < smallestRock || area < 1e-5F * size * size) {
        throw Error(Message::tr("it is a speck or a line, with no shape to place"));
    }
    if (bounds.center().norm() > 10000 * size) {
        throw Error(Message::tr("it lies too far from its pivot for its size"));
    }
}

/// Smooth where the surface bends gently, and flat at creases.
void fillMissingNormals(Mesh& loose) {
    if (std::find(loose.normals.begin(), loose.normals.end(), Vec3::Zero()) ==
        loose.normals.end()) {
        return;
    }
    std::unordered_map<std::array<float, 3>, Vec3, FloatsHash> sums;
    for (const Triangle& triangle : loose.triangles) {
        for (const std::uint32_t corner : triangle) {
            sums.try_emplace(keyOf(loose.positions[corner]), Vec3::Zero()).first->second +=
                loose.areaNormal(triangle);
        }
    }
    const float crease = std::cos(radians(30));
    for (const Triangle& triangle : loose.triangles) {
        const Vec3 normal = loose.areaNormal(triangle);
        const Vec3 flat = normal.squaredNorm() > 0 ? normal.normalized() : Vec3::UnitY().eval();
        for (const std::uint32_t corner : triangle) {
            if (loose.normals[corner] == Vec3::Zero()) {
                const Vec3 smooth = sums.at(keyOf(loose.positions[corner])).normalized();
                loose.normals[corner] = smooth.dot(flat) > crease ? smooth : flat;
            }
        }
    }
}

Mesh withSharedVertices(const Mesh& loose) {
    Mesh mesh;
    std::unordered_map<std::array<float, 11>, std::uint32_t, FloatsHash> indices;
    for (Triangle triangle : loose.triangles) {
        for (std::uint32_t& corner : triangle) {
            const Vec2 uv = loose.uvs.empty() ? Vec2::Zero() : loose.uvs[corner];
            const auto [x, y, z] = keyOf(loose.positions[corner]);
            const auto [nx, ny, nz] = keyOf(loose.normals[corner]);
            const auto [red, green, blue] =
                keyOf(loose.colours.empty() ? Vec3::Zero() : loose.colours[corner]);
            const auto [entry, isNew] = indices.try_emplace(
                {x, y, z, nx, ny, nz, uv.x() + 0.0F, uv.y() + 0.0F, red, green, blue},
                static_cast<std::uint32_t>(mesh.positions.size()));
            if (isNew) {
                mesh.positions.push_back(loose.positions[corner]);
                mesh.normals.push_back(loose.normals[corner]);
                if (!loose.colours.empty()) {
                    mesh.colours.push_back(loose.colours[corner]);
                }
                if (!loose.uvs.empty()) {
                    mesh.uvs.push_back(uv);
                }
            }
            corner = entry->second;
        }
        mesh.triangles.push_back(triangle);
    }
    return mesh;
}

} // namespace

Mesh rockMeshOf(const RockParts& rock, double metresPerUnit, bool keepsColours) {
    Mesh loose = looseTriangles(rock, metresPerUnit, keepsColours);
    checkRockSize(loose);
    fillMissingNormals(loose);
    return withSharedVertices(loose);
}

} // namespace scarp
