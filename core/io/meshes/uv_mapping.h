#pragma once

#include "core/geometry/vec.h"

#include <optional>

namespace scarp {

/// How a material lays its colour texture on a mesh.
struct UvMapping {
    int set = 0;
    std::optional<Eigen::Affine2f> transform = {}; ///< Of UVs whose V runs upwards.
};

} // namespace scarp
