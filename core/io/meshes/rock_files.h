#pragma once

#include "core/base/path_text.h"
#include "core/io/files/source_files.h"

#include <string>
#include <vector>

namespace scarp {

struct RockFile {
    Path path;
    std::size_t request = 0; ///< The index of the path that led to it.
    bool inFolder = false;   ///< Found, rather than named by the user.
};

/// The mesh files that `paths` stand for, each once, and without those that are a coarser level of
/// detail of another. Throws an Error that names a folder with no mesh in it.
std::vector<RockFile> findRockFiles(const std::vector<Path>& paths,
                                    std::vector<std::string>& warnings);

/// The file's own folder and name, such as "rocks/ledge.fbx".
std::string sourceNameOf(const Path& file);

/// Names in old files can be in any encoding.
std::string validUtf8(const std::string& text);

} // namespace scarp
