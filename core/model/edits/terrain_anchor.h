#pragma once

#include "core/geometry/oriented_box.h"
#include "core/terrain/heightfield.h"

#include <array>
#include <optional>

namespace scarp {

/// The box round a rock, in a form that a file gives back exactly.
struct RockBox {
    Vec3 centre = Vec3::Zero();
    Quat rotation = Quat::Identity();
    Vec3 size = Vec3::Ones(); ///< Metres.

    bool operator==(const RockBox&) const = default;

    OrientedBox oriented() const { return {centre, rotation.toRotationMatrix(), size}; }
};

/// The ground round a rock when it was edited, by which its place is found on a resculpted terrain.
struct TerrainAnchor {
    static constexpr int rings = 4;
    static constexpr int spokes = 8;

    /// Whole centimetres above the rock's centre, ring by ring outwards, from +X towards +Z.
    /// None over a hole.
    using Heights = std::array<std::optional<int>, std::size_t{rings} * spokes>;

    Vec3 centre = Vec3::Zero();  ///< Of the rock's box.
    float radius = 1;            ///< Metres. The rings lie at a half, 1, 2 and 4 times this.
    Vec2 mapSize = Vec2::Ones(); ///< Metres.
    float sunk = 0;              ///< The share of the box that was underground.
    Heights signature;

    bool operator==(const TerrainAnchor&) const = default;
};

/// None where there is no ground under the box. A small rock looks as far round it as one of the
/// usual `rockSize`, in metres.
std::optional<TerrainAnchor> anchorOf(const RockBox& box, const Heightfield& terrain,
                                      float rockSize);

/// What has become of a anchor.
struct GroundShift {
    enum class Fate { Same, Moved, NoCliff, NoGround, OffMap };

    Fate fate = Fate::Same;
    Vec3 from = Vec3::Zero(); ///< The rock's centre then, and now.
    Vec3 to = Vec3::Zero();
    Quat turn = Quat::Identity(); ///< About the vertical, so that bedding stays as it was.

    Vec3 carried(const Vec3& point) const {
        return fate == Fate::Same ? point : Vec3(to + turn * (point - from));
    }
    Quat carried(const Quat& rotation) const {
        return fate == Fate::Same ? rotation : (turn * rotation).normalized();
    }
};

/// `box` is the one that the anchor was taken for.
GroundShift followGround(const TerrainAnchor& anchor, const RockBox& box,
                         const Heightfield& terrain);

} // namespace scarp
