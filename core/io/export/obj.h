#pragma once

#include "core/geometry/mesh.h"

#include <span>
#include <string>

namespace scarp {

struct ObjSurface {
    std::string material;
    std::span<const Triangle> triangles;
};

/// Wavefront OBJ: the one kind of file that Godot imports as a bare mesh. Without `surfaces` it has
/// no material.
std::string encodeObj(const Mesh& mesh, std::span<const ObjSurface> surfaces = {},
                      const std::string& materialFile = {});

} // namespace scarp
