#include "core/io/meshes/rock_files.h"

#include "core/base/append.h"
#include "core/base/message.h"
#include "core/base/text.h"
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

bool isInVersion1(const Path& file) {
    return kindByExtension(file) <= FileKind::Glb;
}

class FolderSearch {
public:
    explicit FolderSearch(const MeshFilesSettings& settings) : settings_(settings) {}

    /// A folder with no mesh of its own is taken for a pack with a folder per rock.
    std::vector<Path> meshesIn(const Path& folder, int levelsDown) {
        const std::vector<Path> entries = entriesOf(folder);
        std::vector<Path> meshes;
        for (const Path& entry : entries) {
            if (!isFolder(entry) && isWanted(entry, entries)) {
                meshes.push_back(entry);
            }
        }
        const bool goesDown = meshes.empty() && levelsDown > 0;
        for (const Path& entry : entries) {
            if (goesDown && isFolder(entry)) {
                append(meshes, meshesIn(entry, levelsDown - 1));
            } else if (isFolder(entry) && holdsMeshes(entry)) {
                skipped_[Message::tr("a folder of meshes that was not searched; add it by itself")]
                    .push_back(entry);
            }
        }
        return meshes;
    }

    std::vector<std::string> takeSkipped() {
        std::vector<std::string> texts;
        for (const auto& [reason, files] : std::exchange(skipped_, {})) {
            texts.push_back(skippedText(files, reason));
        }
        return texts;
    }

private:
    /// Not recorded as a source, as it gives no rock.
    static bool holdsMeshes(const Path& folder) {
        std::error_code error;
        for (std::filesystem::directory_iterator at(folder, error), end; !error && at != end;
             at.increment(error)) {
            if (isMesh(kindByExtension(at->path()))) {
                return true;
            }
        }
        return false;
    }

    bool isWanted(const Path& file, const std::vector<Path>& beside) {
        const bool asVersion1 = settingsOfFile(file, settings_).findsAsVersion1;
        const auto isBetterCopy = [&](const Path& other) {
            return other.stem() == file.stem() && isMesh(kindByExtension(other)) &&
                   kindByExtension(other) < kindByExtension(file);
        };
        std::string reason;
        if (const auto format = foreignMeshFormatOf(file)) {
            reason = Message::tr("Scarp does not read the %1 format", {*format});
        } else if (!isMesh(kindByExtension(file))) {
            return false;
        } else if ((asVersion1 ? isCollisionName : isHelperName)(pathText(file.stem()))) {
            reason = Message::tr("named as a collision mesh or another helper");
        } else if (!isInVersion1(file) && std::ranges::any_of(beside, isBetterCopy)) {
            reason = Message::tr("a copy of another mesh, in another format");
        } else if (!isInVersion1(file) && asVersion1) {
            reason = Message::tr(
                "a format that was not read when this folder was added; add it by itself");
        } else {
            return true;
        }
        skipped_[reason].push_back(file);
        return false;
    }

    const MeshFilesSettings& settings_;
    std::map<std::string, std::vector<Path>> skipped_; ///< By reason.
};

/// Each of `files` is one level so far.
std::vector<RockFile> withLevelsTogether(std::vector<RockFile> files,
                                         const MeshFilesSettings& settings) {
    std::map<std::string, std::multimap<int, std::size_t>> byRock;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const Path& path = files[index].levels.front();
        const auto splitName =
            settingsOfFile(path, settings).findsAsVersion1 ? splitLodName : splitLevelName;
        const LodName name = splitName(pathText(path.stem()));
        byRock[pathText(fullPathOf(path).parent_path()) + '/' + name.base].emplace(
            name.level.value_or(0), index);
    }
    for (const auto& [rock, levels] : byRock) {
        const auto [finest, first] = *levels.begin();
        for (const auto& [level, index] : levels) {
            if (level != finest) {
                append(files[first].levels, std::exchange(files[index].levels, {}));
            }
        }
    }
    std::erase_if(files, [](const RockFile& file) { return file.levels.empty(); });
    return files;
}

} // namespace

std::vector<RockFile> findRockFiles(const std::vector<Path>& paths,
                                    const MeshFilesSettings& settings,
                                    std::vector<std::string>& skipped) {
    std::vector<RockFile> files;
    std::set<Path> seen;
    FolderSearch search(settings);
    for (std::size_t request = 0; request < paths.size(); ++request) {
        const Path& path = paths[request];
        const bool folder = isFolder(path);
        const std::vector<Path> found = folder ? search.meshesIn(path, 2) : std::vector<Path>{path};
        const std::vector<std::string> texts = search.takeSkipped();
        if (found.empty()) {
            throw Error(
                texts.empty()
                    ? Message::tr("%1: the folder has no FBX, OBJ, glTF, PLY, DAE or STL file",
                                  {pathText(path)})
                    : Message::tr("%1: the folder has no FBX, OBJ, glTF, PLY, DAE or STL file of a "
                                  "rock. %2",
                                  {pathText(path), joined(texts, " ")}));
        }
        append(skipped, texts);
        if (!folder) {
            namingFile(path, [&] { return InputFile(path).size(); });
        }
        for (const Path& file : found) {
            if (seen.insert(fullPathOf(file)).second) {
                files.push_back({{file}, request});
            }
        }
    }
    return withLevelsTogether(std::move(files), settings);
}

MeshFileSettings settingsOfFile(const Path& file, const MeshFilesSettings& settings) {
    const Path full = fullPathOf(file);
    for (Path path = full; path.has_relative_path(); path = path.parent_path()) {
        if (const auto found = settings.find(path); found != settings.end()) {
            return path == full
                       ? found->second
                       : MeshFileSettings{.findsAsVersion1 = found->second.findsAsVersion1};
        }
    }
    return {};
}

std::string skippedText(const std::vector<Path>& files, const std::string& reason) {
    std::vector<std::string> names(files.size());
    std::ranges::transform(files, names.begin(), sourceNameOf);
    return Message::tr("Skipped %1: %2.", {joined(names, ", "), reason});
}

std::string takeUnusedName(const std::string& wanted, std::set<std::string>& taken) {
    std::string name = wanted;
    for (int number = 2; !taken.insert(lowerCase(name)).second; ++number) {
        name = wanted + '_' + std::to_string(number);
    }
    return name;
}

std::string sourceNameOf(const Path& file) {
    const Path full = fullPathOf(file);
    return validUtf8(pathText(full.parent_path().filename() / full.filename()));
}

std::string validUtf8(const std::string& text) {
    return QString::fromStdString(text).toStdString();
}

} // namespace scarp
