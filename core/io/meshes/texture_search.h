#pragma once

#include "core/base/path_text.h"

#include <string>
#include <vector>

namespace scarp {

/// The pictures beside a mesh, or in its texture folder, that may be its colour texture, the
/// likeliest first. `named` is the path in its material, or empty.
std::vector<Path> likelyTextures(const Path& meshFile, const std::string& rockName,
                                 const std::string& named);

enum class MapKind { Colour, Normal, Roughness };

/// `named` is a path as a material has it. Such as Rock_4K_Normal.png, or rock_nor_gl.jpg.
bool isNamedAs(MapKind kind, const std::string& named);

/// Whether the name says that the map's green is down.
bool isNamedAsDirectX(const std::string& named);

/// As likelyTextures(), for any kind of map. It may share its name with any of `subjects`: a colour
/// map, a material, a rock or a terrain.
std::vector<Path> likelyMaps(MapKind kind, const Path& ownerFile,
                             const std::vector<std::string>& subjects, const std::string& named);

/// Those of `pictures` that are named after `name`, the likeliest first. Scan libraries have
/// ID_4K_Albedo.jpg for ID_LOD0.fbx, or for ID_Var1_LOD0.fbx.
std::vector<Path> mapsFor(MapKind kind, const std::string& name, const std::vector<Path>& pictures);

} // namespace scarp
