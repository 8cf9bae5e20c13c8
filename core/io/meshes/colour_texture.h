#pragma once

#include "core/io/meshes/rock_split.h"

#include <cstddef>

namespace scarp {

/// The PNG or JPEG file that colours most of the rock: embedded, named by its material, or lying
/// beside the mesh under a name like NAME_color.jpg. Empty if there is none.
std::vector<std::byte> colourTextureOf(const RockParts& rock, const MeshFile& mesh,
                                       const Path& meshFile);

} // namespace scarp
