#pragma once

#include "core/terrain/heightfield.h"

// Where a person can stand.
namespace scarp {

/// The nearest place with gentle ground for `room` metres round it, which keeps it clear of a
/// cliff's rocks. Of equally near ones, that most in the direction `back`. If there is none nearby,
/// the nearest place on the map.
Vec2 standingPlaceNear(const Heightfield& terrain, const Vec2& place, const Vec2& back, float room);

/// Where a step ends: it slides along the map's edge, and does not go from ground into a hole.
Vec2 stepFrom(const Heightfield& terrain, const Vec2& place, const Vec2& step);

} // namespace scarp
