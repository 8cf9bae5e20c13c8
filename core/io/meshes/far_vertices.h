#pragma once

#include "core/geometry/vec.h"
#include "core/io/files/file_kind.h"

// At map coordinates, a float is good to half a metre. Assimp has nothing better.
namespace scarp {

/// Zero along each axis on which a float is good enough.
Eigen::Vector3d offsetToBringNear(const Eigen::Vector3d& point);

/// Takes an offset off the vertices of an OBJ, a PLY or a text STL that lies far out, and returns
/// it.
Eigen::Vector3d moveFarVertices(std::string& bytes, FileKind kind);

} // namespace scarp
