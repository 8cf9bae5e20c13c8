#pragma once

#include "core/io/meshes/rock_split.h"

namespace scarp {

/// One mesh in metres about the rock's pivot, with equal vertices shared, every normal set and no
/// triangle of zero area. Throws an Error for what cannot be a rock.
Mesh rockMeshOf(const RockParts& rock, double metresPerUnit, bool keepsColours);

/// That mesh has the triangles of the parts for which this holds, in their order.
inline bool isKeptInRock(const Mesh& part, const Triangle& triangle) {
    return part.areaNormal(triangle) != Vec3::Zero();
}

} // namespace scarp
