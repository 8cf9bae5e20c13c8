#pragma once

#include "core/io/meshes/rock_split.h"

namespace scarp {

/// One mesh in metres about the rock's pivot, with equal vertices shared, every normal set and no
/// triangle of zero area. Throws an Error for what cannot be a rock.
Mesh rockMeshOf(const RockParts& rock, double metresPerUnit, bool keepsColours);

} // namespace scarp
