#pragma once

#include "core/io/meshes/mesh_file.h"

namespace scarp {

/// The parts of a mesh file that make one rock.
struct RockParts {
    std::string name;
    Vec3 pivot = Vec3::Zero();
    std::vector<const MeshPart*> parts;
};

/// Objects that touch are one rock, as is a mesh with its children. Objects that stand apart, or
/// in the very same place as variants do, are separate rocks.
std::vector<RockParts> splitIntoRocks(const MeshNode& root);

} // namespace scarp
