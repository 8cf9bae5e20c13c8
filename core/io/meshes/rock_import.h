#pragma once

#include "core/geometry/prefab.h"
#include "core/io/meshes/mesh_file_contents.h"

#include <string>
#include <vector>

namespace scarp {

struct MeshOrigin {
    Path file;
    std::string name; ///< Before it was made unique.
};

struct LoadedRocks {
    Library library;
    std::vector<MeshOrigin> origins;       ///< One per prefab.
    std::vector<std::string> warnings;     ///< Among them, each mesh of a folder that did not load.
    std::vector<std::string> guesses = {}; ///< Those of the warnings that the user can confirm.
    std::vector<MeshFileContents> files = {};
};

/// From mesh files and folders of them, in the order given and by name within a folder.
/// Throws an Error that names the file, for a path that is missing or gives no rock at all.
LoadedRocks loadRocks(const std::vector<Path>& paths, const MeshFilesSettings& settings = {});

} // namespace scarp
