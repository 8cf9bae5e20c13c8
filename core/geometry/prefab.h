#pragma once

#include "core/base/colour.h"
#include "core/base/hash.h"
#include "core/geometry/datum.h"
#include "core/geometry/material.h"
#include "core/geometry/rock_shape.h"

#include <algorithm>
#include <array>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace scarp {

/// The job that a rock does.
enum class RockRole : std::uint8_t { Face, Mass, Filler, Backing, Rubble, Hero, Edging };

/// As exports have them, in the order of RockRole.
constexpr std::array<std::string_view, 7> roleNames{"face",   "mass", "filler", "backing",
                                                    "rubble", "hero", "edging"};

constexpr std::string_view nameOf(RockRole role) {
    return roleNames.at(static_cast<std::size_t>(role));
}

constexpr std::optional<RockRole> roleNamed(std::string_view name) {
    const auto found = std::ranges::find(roleNames, name);
    return found != roleNames.end()
               ? std::optional(static_cast<RockRole>(found - roleNames.begin()))
               : std::nullopt;
}

/// Whether it lies on the ground, and not in a face.
constexpr bool isStone(RockRole role) {
    return role == RockRole::Rubble || role == RockRole::Edging;
}

/// Stays with a layer when that is renamed or moved. A project starts with layer 0.
using LayerId = std::uint16_t;

/// One rock: a mesh vertex v lands at position + rotation * (scale * v).
struct Placement {
    Hash id = 0;
    int prefab = 0; ///< An index into the library.
    Vec3 position = Vec3::Zero();
    Quat rotation = Quat::Identity();
    Vec3 scale = Vec3::Ones();
    RockRole role = RockRole::Face;
    Hash formation = 0; ///< Or 0 for none.
    LayerId layer = 0;
    /// That which its position counts from, in a lock or among the rocks of a whole world. In a
    /// scene it is zero, and the terrain's holds.
    Datum datum = {};

    Vec3 place(const Vec3& vertex) const {
        return position + rotation * scale.cwiseProduct(vertex);
    }
};

/// A rock mesh in metres, Y up, about its own pivot.
struct Prefab {
    Prefab(std::string prefabName, std::string meshSource, Mesh prefabMesh)
        : name(std::move(prefabName)), source(std::move(meshSource)), mesh(std::move(prefabMesh)),
          shape(mesh), contentHash(hashOf(hashBytes(std::as_bytes(std::span(mesh.positions))),
                                          hashBytes(std::as_bytes(std::span(mesh.triangles))))) {}

    std::string name;   ///< Unique in its library.
    std::string source; ///< What placement files call its mesh.
    Mesh mesh;
    RockShape shape;
    Hash contentHash;
    std::vector<Material> materials = std::vector<Material>(1); ///< At least one.
    std::vector<std::uint16_t> materialOfTriangle;              ///< Empty if there is one material.
    std::optional<Colour> meanColour; ///< Of its main colour map and its vertex colours.

    /// Of an assembly, whose mesh is theirs together: plain prefabs of the same library, about the
    /// assembly's pivot. An assembly is only ever scaled evenly, or its members would shear.
    std::vector<Placement> members;

    std::size_t materialOf(std::size_t triangle) const {
        return materialOfTriangle.empty() ? 0 : materialOfTriangle[triangle];
    }

    std::vector<Triangle> trianglesOf(std::size_t material) const {
        std::vector<Triangle> own;
        for (std::size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
            if (materialOf(triangle) == material) {
                own.push_back(mesh.triangles[triangle]);
            }
        }
        return own;
    }

    bool isAssembly() const { return !members.empty(); }

    /// 1 for a plain prefab.
    float largestMemberScale() const {
        float largest = isAssembly() ? 0 : 1;
        for (const Placement& member : members) {
            largest = std::max(largest, member.scale.cwiseAbs().maxCoeff());
        }
        return largest;
    }
};

using Library = std::vector<std::shared_ptr<const Prefab>>;

} // namespace scarp
