#pragma once

#include "core/base/path_text.h"
#include "core/geometry/prefab.h"

#include <string>
#include <vector>

namespace scarp {

struct LoadedRocks {
    Library library;
    std::vector<std::string> warnings; ///< Among them, each mesh of a folder that did not load.
};

/// From mesh files and folders of them, in the order given and by name within a folder.
/// Throws an Error that names the file, for a path that is missing or gives no rock at all.
LoadedRocks loadRocks(const std::vector<Path>& paths);

} // namespace scarp
