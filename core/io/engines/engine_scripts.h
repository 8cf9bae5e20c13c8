#pragma once

#include "core/base/path_text.h"
#include "core/model/engine.h"

#include <vector>

namespace scarp {

struct InstalledScripts {
    Path folder;                 ///< Where they now are.
    std::vector<Path> written;   ///< None if all were there already.
    std::vector<Path> keptAside; ///< Copies of files that differed, made before replacing them.
};

/// Copies an engine's scripts into a project of that engine. `project` is its top folder, or any
/// folder inside it. Blender has no projects, so there it is just the folder to copy into.
/// Throws an Error, with every file as it was, if it is no such project or cannot be written.
InstalledScripts installEngineScripts(Engine engine, const Path& project);

/// The top folder of the engine's project that `folder` is in. Throws as above.
Path findEngineProject(Engine engine, const Path& folder);

/// What the user does next in the engine. Marked for translation in the context "Declarations".
const char* engineScriptsHint(Engine engine);

} // namespace scarp
