#pragma once

#include "core/base/hash.h"
#include "core/geometry/vec.h"

namespace scarp {

/// Divides space into irregular convex parts about one unit across, and names that of `place`.
Hash voronoiPart(const Vec3& place, Hash seed);

} // namespace scarp
