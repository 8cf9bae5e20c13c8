#include "core/io/meshes/rock_import.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/io/meshes/colour_texture.h"
#include "core/io/meshes/rock_files.h"
#include "core/io/meshes/rock_mesh.h"

#include <algorithm>

namespace scarp {
namespace {

constexpr std::size_t maxPrefabs = 1000;

struct FileRocks {
    std::vector<std::shared_ptr<Prefab>> prefabs;
    std::vector<std::string> faults; ///< Each names the file.
    SourceFiles sources = {};
};

void checkPrefabCount(std::size_t count) {
    if (count > maxPrefabs) {
        throw Error(std::to_string(count) + " different rocks are too many; the limit is " +
                    std::to_string(maxPrefabs));
    }
}

FileRocks readRockFile(const Path& path) {
    InputFile input(path);
    const FileKind kind = kindOf(input);
    if (!isMesh(kind)) {
        throw Error("it is not an FBX, OBJ or glTF mesh, or is damaged");
    }
    const MeshFile file = readMeshFile(input, kind, maxRockFileTriangles);
    std::vector<RockParts> rocks = splitIntoRocks(file.root);
    checkPrefabCount(rocks.size());
    const bool alone = rocks.size() == 1;
    FileRocks loaded;
    for (RockParts& rock : rocks) {
        rock.name = validUtf8(alone || rock.name.empty() ? pathText(path.stem()) : rock.name);
        if (alone) {
            rock.pivot.setZero();
        }
        try {
            auto prefab = std::make_shared<Prefab>(rock.name, sourceNameOf(path),
                                                   rockMeshOf(rock, file.metresPerUnit));
            if (!prefab->mesh.uvs.empty()) {
                prefab->colourTexture = colourTextureOf(rock, file, path);
                prefab->meanColour = meanColourOf(*prefab);
            }
            loaded.prefabs.push_back(std::move(prefab));
        } catch (const Error& error) {
            const std::string object = alone ? "" : ", object " + inQuotes(rock.name);
            loaded.faults.push_back(pathText(path) + object + ": " + error.what());
        }
    }
    return loaded;
}

FileRocks tryRockFile(const Path& path) {
    SourceRecorder recorder;
    FileRocks rocks;
    try {
        rocks = namingFile(path, [&] { return readRockFile(path); });
    } catch (const Error& error) {
        rocks.faults = {error.what()};
    }
    rocks.sources = recorder.files();
    return rocks;
}

} // namespace

std::string takeUnusedName(const std::string& wanted, std::set<std::string>& taken) {
    std::string name = wanted;
    for (int number = 2; !taken.insert(lowerCase(name)).second; ++number) {
        name = wanted + '_' + std::to_string(number);
    }
    return name;
}

LoadedRocks loadRocks(const std::vector<Path>& paths) {
    LoadedRocks rocks;
    const std::vector<RockFile> files = findRockFiles(paths, rocks.warnings);
    if (files.size() > maxPrefabs) {
        namingFile(paths[files[maxPrefabs].request], [&] { checkPrefabCount(files.size()); });
    }
    const std::vector<FileRocks> loaded =
        parallelMap(files.size(), CancelFlag::never(),
                    [&](std::size_t index) { return tryRockFile(files[index].path); });

    std::vector<bool> gaveRock(paths.size(), false);
    std::set<std::string> names;
    for (std::size_t index = 0; index < files.size(); ++index) {
        for (const SourceFile& source : loaded[index].sources) {
            SourceRecorder::note(source);
        }
        for (const auto& prefab : loaded[index].prefabs) {
            rocks.origins.push_back({files[index].path, prefab->name});
            prefab->name = takeUnusedName(prefab->name, names);
            rocks.library.push_back(prefab);
            gaveRock[files[index].request] = true;
        }
        for (const std::string& fault : loaded[index].faults) {
            rocks.warnings.push_back("Skipped " + fault);
        }
        namingFile(files[index].path, [&] { checkPrefabCount(rocks.library.size()); });
    }
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (!gaveRock[files[index].request]) {
            throw Error(loaded[index].faults.front());
        }
    }
    return rocks;
}

} // namespace scarp
