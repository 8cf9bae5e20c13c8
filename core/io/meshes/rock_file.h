#pragma once

#include "core/geometry/prefab.h"
#include "core/io/meshes/mesh_file_contents.h"

namespace scarp {

constexpr std::size_t maxPrefabs = 1000;

void checkPrefabCount(std::size_t count);

/// The rocks of one mesh file.
struct FileRocks {
    MeshFileContents contents;
    std::vector<std::shared_ptr<Prefab>> prefabs = {};
    std::vector<std::string> faults = {}; ///< Each names the file.
    std::vector<std::string> warnings = {};
    std::vector<std::string> guesses = {};
};

/// `levels` are named as those of one rock, the finest first. There is one result, unless their
/// sizes show that they are several rocks.
std::vector<FileRocks> readRockFiles(const std::vector<Path>& levels,
                                     const MeshFilesSettings& settings);

} // namespace scarp
