#pragma once

#include "core/geometry/prefab.h"
#include "core/io/meshes/rock_split.h"

#include <cstddef>

namespace scarp {

/// The PNG or JPEG file that colours most of the rock: embedded, named by its material, or lying
/// beside the mesh under a name like NAME_color.jpg. Empty if there is none.
std::vector<std::byte> colourTextureOf(const RockParts& rock, const MeshFile& mesh,
                                       const Path& meshFile);

/// Over the surface, as much of a scan's texture lies on no triangle. None without a picture.
std::optional<Colour> meanColourOf(const Prefab& prefab);

} // namespace scarp
