#pragma once

#include "core/geometry/rock_shape.h"

namespace scarp {

/// The vertices that lie farthest towards the faces, edges and corners of their bounds, each once.
/// Turning or mirroring the mesh along its axes gives the same ones.
std::vector<Vec3> extremeVerticesOf(std::span<const Vec3> vertices);

} // namespace scarp
