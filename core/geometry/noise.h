#pragma once

#include "core/base/hash.h"
#include "core/geometry/vec.h"

namespace scarp {

/// Smooth noise with features one unit across; at every point its mean is 0 and its deviation 1.
float smoothNoise(const Vec2& point, Hash seed);

/// The same, spread evenly over 0 to 1: it is below 0.6 on about 60% of the plane.
float evenNoise(const Vec2& point, Hash seed);

} // namespace scarp
