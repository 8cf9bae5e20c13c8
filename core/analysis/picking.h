#pragma once

#include "core/pipeline/scene.h"
#include "core/placement/rock_index.h"

#include <span>

namespace scarp {

/// The first of `rocks` whose triangles a ray meets before the ground, or null. `direction` has
/// length 1.
const Placement* rockAlong(const Scene& scene, const IndexedRocks& rocks, const Vec3& origin,
                           const Vec3& direction);

} // namespace scarp
