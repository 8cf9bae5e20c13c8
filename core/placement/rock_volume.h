#pragma once

#include "core/geometry/prefab.h"

namespace scarp {

/// A rock's shape standing in the world, for asking what lies inside it.
struct RockVolume {
    RockVolume(const RockShape& rockShape, const Mat3& rotation, const Vec3& size, Vec3 boxCentre)
        : shape(&rockShape), centre(std::move(boxCentre)),
          toWorld(rotation * (size / 2).asDiagonal()),
          toUnit((size / 2).cwiseInverse().asDiagonal() * rotation.transpose()) {}

    RockVolume(const Prefab& prefab, const Placement& placement);

    Vec3 worldOf(const Vec3& unit) const { return centre + toWorld * unit; }
    Vec3 unitOf(const Vec3& point) const { return toUnit * (point - centre); }
    bool contains(const Vec3& point) const { return shape->solidity(unitOf(point)) >= 0.5F; }

    /// Half the size of the box round it that is aligned with the world.
    Vec3 reach() const { return toWorld.cwiseAbs().rowwise().sum(); }

    /// Of that box, on the map.
    Eigen::AlignedBox2f extent() const {
        return {onMap(centre - reach()), onMap(centre + reach())};
    }

    /// From box units to cells along x and z, and metres along y.
    simd::Affine toMap(float cellSize) const {
        const Vec3 scale(1 / cellSize, 1, 1 / cellSize);
        return affineOf(scale.asDiagonal() * toWorld, scale.cwiseProduct(centre));
    }

    /// Whether there is rock on the first `length` metres of a ray.
    bool meets(const Vec3& origin, const Vec3& direction, float length) const;

    /// Metres from its centre within which it may cover ground.
    float coverReach() const { return 2 * toWorld.norm(); }

    /// Whether it stands over this point of the ground. Farther off than its own radius, a rock is
    /// across the valley and not on this face.
    bool covers(const Vec3& point, const Vec3& normal) const {
        return meets(point, normal, toWorld.norm());
    }

    const RockShape* shape;
    Vec3 centre;
    Mat3 toWorld; ///< From box units.
    Mat3 toUnit;
};

class Heightfield;

/// With less of its surface underground, a rock counts as floating.
constexpr float floatingShare = 0.1F;

/// Well above floatingShare, whoever samples it.
constexpr float leastUnderground = 0.22F;
constexpr float mostUnderground = 0.94F;

/// The share of the rock's surface that is below the ground.
float undergroundShare(const RockVolume& volume, const Heightfield& terrain);

} // namespace scarp
