#pragma once

#include "core/io/meshes/mesh_file.h"

#include <span>

namespace scarp {

/// Whether two surfaces come within about `reach` of each other inside `region`. The work grows
/// with the square of the region's size over the reach.
bool surfacesMeet(std::span<const MeshPart* const> first, std::span<const MeshPart* const> second,
                  const Bounds& region, float reach);

bool encloses(std::span<const MeshPart* const> parts, const Vec3& point);

} // namespace scarp
