#pragma once

#include "core/pipeline/scene.h"

// Good places and shapes for the rocks that the artist asks for.
namespace scarp {

/// The ground's normal, averaged over `radius` metres; straight up where there is no ground.
Vec3 groundNormal(const Heightfield& terrain, const Vec2& place, float radius);

/// The point of the ground that is about nearest to the middle of a box.
Vec3 groundBehind(const Heightfield& terrain, const Vec3& centre, float radius);

struct HeroRules {
    float size = 8;     ///< Metres along its longest side.
    float turn = 0;     ///< Radians about its up axis, from facing out of the slope.
    float sink = 0.35F; ///< The share of its surface that is underground.
};

/// Upright, with its front out of the slope, and sunk at `ground`. Its id is 0.
Placement seatHero(const Scene& scene, int prefab, const Vec3& ground, const HeroRules& rules);

/// Another prefab in the rock's box, as nearly as its stretch limit allows.
Placement withPrefab(const Scene& scene, const Placement& rock, int prefab);

/// A prefab or a side of one, other than the rock's own, drawn by weight and fit.
Placement rerolled(const Scene& scene, const Placement& rock, Hash draw);

/// Carried over the ground from one point of it to another, facing out of the slope as it did.
Placement slid(const Scene& scene, const Placement& rock, const Vec3& from, const Vec3& to,
               float radius);

} // namespace scarp
