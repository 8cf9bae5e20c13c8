#pragma once

#include "core/io/files/source_files.h"
#include "core/model/library/mesh_file_settings.h"

#include <set>
#include <string>
#include <vector>

namespace scarp {

/// A mesh file, and those that are named as its coarser levels of detail.
struct RockFile {
    std::vector<Path> levels; ///< The finest first.
    std::size_t request = 0;  ///< The index of the path that led to it.
};

/// The mesh files that `paths` stand for, each once. `skipped` names what else a folder has that
/// may be a rock. Throws an Error that names a folder with no mesh in it.
std::vector<RockFile> findRockFiles(const std::vector<Path>& paths,
                                    const MeshFilesSettings& settings,
                                    std::vector<std::string>& skipped);

/// Its own, or else only what is said of a folder that holds it.
MeshFileSettings settingsOfFile(const Path& file, const MeshFilesSettings& settings);

/// The warning that names some files, and why they were skipped.
std::string skippedText(const std::vector<Path>& files, const std::string& reason);

/// The file's own folder and name, such as "rocks/ledge.fbx".
std::string sourceNameOf(const Path& file);

/// Names in old files can be in any encoding.
std::string validUtf8(const std::string& text);

/// `wanted`, numbered if need be. Letter case does not count, as engines on Windows make files of
/// these names.
std::string takeUnusedName(const std::string& wanted, std::set<std::string>& taken);

} // namespace scarp
