#include "core/io/meshes/rock_files.h"

#include "core/io/files/file_kind.h"
#include "core/io/meshes/mesh_names.h"

#include <QString>

#include <algorithm>
#include <map>
#include <set>

namespace scarp {
namespace {

bool isFolder(const Path& path) {
    std::error_code error;
    return std::filesystem::is_directory(path, error);
}

Path fullPathOf(const Path& path) {
    std::error_code error;
    return std::filesystem::absolute(path, error).lexically_normal();
}

/// A folder with no mesh of its own is taken for a pack with a folder per rock.
std::vector<Path> meshesIn(const Path& folder, int levelsDown) {
    const std::vector<Path> entries = entriesOf(folder);
    std::vector<Path> meshes;
    for (const Path& entry : entries) {
        if (isMesh(kindByExtension(entry)) && !isFolder(entry) &&
            !isCollisionName(pathText(entry.stem()))) {
            meshes.push_back(entry);
        }
    }
    if (meshes.empty() && levelsDown > 0) {
        for (const Path& entry : entries) {
            const std::vector<Path> below = meshesIn(entry, levelsDown - 1);
            meshes.insert(meshes.end(), below.begin(), below.end());
        }
    }
    return meshes;
}

void dropCoarserLevels(std::vector<RockFile>& files, std::vector<std::string>& warnings) {
    const auto familyAndLevel = [](const RockFile& file) {
        const LodName name = splitLodName(pathText(file.path.stem()));
        return std::pair(pathText(fullPathOf(file.path).parent_path()) + '/' + name.base,
                         name.level.value_or(0));
    };
    std::map<std::string, int> finest;
    for (const RockFile& file : files) {
        const auto [family, level] = familyAndLevel(file);
        int& least = finest.try_emplace(family, level).first->second;
        least = std::min(least, level);
    }
    std::vector<RockFile> kept;
    for (const RockFile& file : files) {
        const auto [family, level] = familyAndLevel(file);
        if (level == finest[family]) {
            kept.push_back(file);
        } else if (!file.inFolder) {
            warnings.push_back(pathText(file.path) +
                               " was skipped: it is a coarser level of detail of another rock.");
        }
    }
    files = std::move(kept);
}

} // namespace

std::vector<RockFile> findRockFiles(const std::vector<Path>& paths,
                                    std::vector<std::string>& warnings) {
    std::vector<RockFile> files;
    std::set<Path> seen;
    for (std::size_t request = 0; request < paths.size(); ++request) {
        const Path& path = paths[request];
        const bool folder = isFolder(path);
        const std::vector<Path> found = folder ? meshesIn(path, 2) : std::vector<Path>{path};
        if (found.empty()) {
            throw Error(pathText(path) + ": the folder has no FBX, OBJ or glTF file");
        }
        if (!folder) {
            namingFile(path, [&] { return InputFile(path).size(); });
        }
        for (const Path& file : found) {
            if (seen.insert(fullPathOf(file)).second) {
                files.push_back({file, request, folder});
            }
        }
    }
    dropCoarserLevels(files, warnings);
    return files;
}

std::string sourceNameOf(const Path& file) {
    const Path full = fullPathOf(file);
    return validUtf8(pathText(full.parent_path().filename() / full.filename()));
}

std::string validUtf8(const std::string& text) {
    return QString::fromStdString(text).toStdString();
}

} // namespace scarp
