#pragma once

#include "core/base/path_text.h"
#include "core/geometry/prefab.h"

#include <set>
#include <string>
#include <vector>

namespace scarp {

struct MeshOrigin {
    Path file;
    std::string name; ///< Before it was made unique.
};

struct LoadedRocks {
    Library library;
    std::vector<MeshOrigin> origins;   ///< One per prefab.
    std::vector<std::string> warnings; ///< Among them, each mesh of a folder that did not load.
};

/// From mesh files and folders of them, in the order given and by name within a folder.
/// Throws an Error that names the file, for a path that is missing or gives no rock at all.
LoadedRocks loadRocks(const std::vector<Path>& paths);

/// `wanted`, numbered if need be. Letter case does not count, as engines on Windows make files of
/// these names.
std::string takeUnusedName(const std::string& wanted, std::set<std::string>& taken);

} // namespace scarp
