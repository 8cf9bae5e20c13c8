#pragma once

#include "core/pipeline/scene.h"

// Good places and shapes for the rocks that the artist asks for.
namespace scarp {

/// The ground's normal, averaged over `radius` metres; straight up where there is no ground.
Vec3 groundNormal(const Heightfield& terrain, const Vec2& place, float radius);

/// The point of the ground that is about nearest to the middle of a box.
Vec3 groundBehind(const Heightfield& terrain, const Vec3& centre, float radius);

struct HeroRules {
    float size = 8;     ///< Metres along its longest side, as far as the prefab's range allows.
    float turn = 0;     ///< Radians about its up axis, from facing out of the slope.
    float sink = 0.35F; ///< The share of its surface that is underground.
};

/// Upright, with its front out of the slope, and sunk at `ground`. Its id is 0.
Placement seatHero(const Scene& scene, int prefab, const Vec3& ground, const HeroRules& rules);

/// Moved in or out until as much of it is underground as of `model`, unless that floats or is
/// buried.
Placement sunkLike(const Scene& scene, Placement rock, const Placement& model);

/// Carried over the ground from one point of it to another, facing out of the slope as it did.
Placement slid(const Scene& scene, const Placement& rock, const Vec3& from, const Vec3& to,
               float radius);

} // namespace scarp
