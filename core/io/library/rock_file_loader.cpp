#include "core/io/library/rock_file_loader.h"

#include "core/base/append.h"
#include "core/builtin/builtin.h"
#include "core/io/files/input_file.h"
#include "core/io/meshes/rock_files.h"
#include "core/model/library/assembly.h"

#include <algorithm>
#include <ranges>

namespace scarp {
namespace {

std::vector<Path> meshFilesIn(const LibraryFile& library) {
    std::vector<std::string> warningsThatLoadingRepeats;
    std::vector<Path> paths;
    for (const RockFile& file :
         findRockFiles(library.rocks, library.settings.files, warningsThatLoadingRepeats)) {
        append(paths, file.levels);
    }
    return paths;
}

std::vector<LibraryFile> readAsLibraries(const std::vector<Path>& rocks) {
    std::vector<LibraryFile> libraries;
    libraries.reserve(rocks.size());
    for (const Path& path : rocks) {
        if (isLibraryFile(path)) {
            libraries.push_back(loadLibraryFile(path));
            for (const Path& named : libraries.back().rocks) {
                SourceRecorder::note(named, SourceKind::LibraryRocks);
            }
            // So that the user learns which library names a mesh that is missing.
            namingFile(path, [&] { meshFilesIn(libraries.back()); });
        } else {
            libraries.push_back({{path}, {}});
        }
    }
    return libraries;
}

std::vector<Path> meshPathsOf(const std::vector<LibraryFile>& libraries) {
    std::vector<Path> paths;
    for (const LibraryFile& library : libraries) {
        for (const Path& path : library.rocks) {
            if (std::find(paths.begin(), paths.end(), path) == paths.end()) {
                paths.push_back(path);
            }
        }
    }
    return paths;
}

/// A library calls its rocks what they would be called if it were loaded alone. Beside another
/// pack with a "Rock_01", its own is "Rock_01_2", and its settings must follow.
LibrarySettings underLoadedNames(const LibraryFile& library, const LoadedRocks& meshes) {
    if (library.settings == LibrarySettings{}) {
        return {};
    }
    std::multimap<Path, std::size_t> prefabsByFile;
    for (std::size_t prefab = 0; prefab < meshes.origins.size(); ++prefab) {
        prefabsByFile.emplace(absolutePath(meshes.origins[prefab].file), prefab);
    }
    std::map<std::string, std::string> loadedNames;
    std::set<std::string> taken;
    for (const Path& file : meshFilesIn(library)) {
        for (auto [at, end] = prefabsByFile.equal_range(absolutePath(file)); at != end; ++at) {
            loadedNames[takeUnusedName(meshes.origins[at->second].name, taken)] =
                meshes.library[at->second]->name;
        }
    }
    const auto loadedName = [&](const std::string& name) {
        return loadedNames.contains(name) ? loadedNames.at(name) : name;
    };
    LibrarySettings settings = library.settings;
    settings.prefabs.clear();
    for (const auto& [name, prefab] : library.settings.prefabs) {
        settings.prefabs.emplace(loadedName(name), prefab);
    }
    for (Assembly& assembly : settings.assemblies) {
        for (AssemblyMember& member : assembly.members) {
            member.prefab = loadedName(member.prefab);
        }
    }
    return settings;
}

LibraryFile combineLibraries(const std::vector<LibraryFile>& libraries, const LoadedRocks& meshes) {
    LibraryFile all{meshPathsOf(libraries), {}};
    for (const LibraryFile& library : libraries) {
        all.settings.cover(underLoadedNames(library, meshes));
    }
    return all;
}

} // namespace

Library LoadedRockFiles::prefabs(bool withBuiltin) const {
    Library library = meshes->library;
    if (withBuiltin || library.empty()) {
        for (const auto& builtin : *builtinRocks()) {
            if (unusedPrefabName(meshes->library, builtin->name) == builtin->name) {
                library.push_back(builtin);
            }
        }
    }
    return library;
}

LibraryFile asOneLibrary(const std::vector<Path>& rocks, const LoadedRocks& meshes) {
    return combineLibraries(readAsLibraries(rocks), meshes);
}

std::shared_ptr<const LoadedRockFiles> RockFileLoader::read(const std::vector<Path>& rocks,
                                                            const MeshFilesSettings& settings) {
    const auto& libraries = libraries_.get(rocks, [&] { return readAsLibraries(rocks); });
    const std::vector<Path> paths = meshPathsOf(libraries);
    for (const Path& path : paths) {
        SourceRecorder::note(path, SourceKind::LibraryRocks);
    }
    MeshFilesSettings all = settings;
    for (const LibraryFile& library : std::views::reverse(libraries)) {
        all.insert(library.settings.files.begin(), library.settings.files.end());
    }
    const auto& meshes = meshes_.get(
        {paths, all}, [&] { return std::make_shared<const LoadedRocks>(loadRocks(paths, all)); });
    for (const MeshFileContents& contents : meshes->files) {
        if (const Path texture = settingsOfFile(contents.files.front(), all).texture;
            !texture.empty()) {
            SourceRecorder::note(texture, SourceKind::Texture);
        }
    }
    return rockFiles_.get({libraries, meshes}, [&] {
        return std::make_shared<const LoadedRockFiles>(
            LoadedRockFiles{combineLibraries(libraries, *meshes), meshes});
    });
}

} // namespace scarp
