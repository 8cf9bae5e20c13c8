#pragma once

#include "core/geometry/mesh.h"

#include <string>

namespace scarp {

/// Wavefront OBJ without a material: the one kind of file that Godot imports as a bare mesh.
std::string encodeObj(const Mesh& mesh);

} // namespace scarp
