#pragma once

#include "core/base/hash.h"
#include "core/geometry/mesh.h"

namespace scarp {

struct RockForm {
    Vec3 size;       ///< Metres: width, height and depth.
    float bed;       ///< The usual thickness of a stratum, as a share of the height.
    float joint;     ///< The usual gap between upright cracks, as a share of the width.
    float roundness; ///< 0 keeps the outline a box; 1 takes its corners well off.
    float taper = 0; ///< The share of its height that the rock loses towards +X.
};

/// A mass broken along strata and joints into overlapping convex chunks, each of them closed.
/// Flat shaded, with its pivot in the middle of its base.
Mesh fracturedRock(const RockForm& form, Hash seed);

} // namespace scarp
