#include "core/io/meshes/rock_file.h"

#include "core/base/cancel.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/meshes/material_finder.h"
#include "core/io/meshes/mesh_names.h"
#include "core/io/meshes/rock_files.h"
#include "core/io/meshes/rock_mesh.h"

#include <algorithm>

namespace scarp {
namespace {

/// Reads each once.
class MeshFiles {
public:
    const MeshFile& at(const Path& path) {
        if (!read_.contains(path)) {
            InputFile input(path);
            const FileKind kind = kindOf(input);
            if (!isMesh(kind)) {
                throw Error(Message::tr(
                    "it is not an FBX, OBJ, glTF, PLY, DAE or STL mesh, or is damaged"));
            }
            read_[path] = readMeshFile(input, kind, MeshUse::Rocks);
        }
        return read_[path];
    }

    /// In metres. None if it cannot be read, which is reported when its rocks are wanted.
    std::optional<Bounds> boundsOf(const Path& path) {
        try {
            const MeshFile& file = at(path);
            Bounds box;
            for (const MeshObject& object : file.objects) {
                box.extend(object.bounds());
            }
            return Bounds(box.min() * file.metresPerUnit, box.max() * file.metresPerUnit);
        } catch (const Error&) {
            return std::nullopt;
        }
    }

private:
    std::map<Path, MeshFile> read_;
};

/// Where a name leaves doubt, as wall_high and wall_low do, the sizes decide.
std::vector<std::vector<Path>> levelsByRock(const std::vector<Path>& levels, MeshFiles& meshes) {
    const auto isSure = [](const Path& path) {
        return splitLevelName(pathText(path.stem())).isSure;
    };
    std::vector<std::vector<Path>> rocks;
    for (const Path& path : levels) {
        const auto same = std::ranges::find_if(rocks, [&](const std::vector<Path>& rock) {
            if (isSure(path) && isSure(rock.back())) {
                return true;
            }
            const std::optional<Bounds> finer = meshes.boundsOf(rock.back());
            const std::optional<Bounds> own = meshes.boundsOf(path);
            return finer && own && haveLikeSizes(*finer, *own);
        });
        (same != rocks.end() ? *same : rocks.emplace_back()).push_back(path);
    }
    return rocks;
}

void listObjects(const MeshFile& file, const ObjectChoices& choices,
                 const std::vector<RockParts>& rocks, const Path& path, FileRocks& loaded) {
    std::map<int, std::string> rockOfObject;
    for (const RockParts& rock : rocks) {
        for (const int object : rock.objects) {
            rockOfObject[object] = rock.name;
        }
        if (rock.isJoinedByGuess) {
            loaded.guesses.push_back(Message::tr(
                "In %1, %2 objects touch and were taken as the parts of one rock, %3. The "
                "library's Files tab can split them.",
                {sourceNameOf(path), std::to_string(rock.objects.size()), inQuotes(rock.name)}));
        }
    }
    for (int index = 0; index < std::ssize(choices.objects); ++index) {
        const auto& [role, name] = choices.objects[index];
        if (role != ObjectRole::Empty) {
            loaded.contents.objects.push_back(
                {name, file.objects[index].triangles(), role, rockOfObject[index]});
        }
        if (role == ObjectRole::Floor) {
            loaded.guesses.push_back(
                Message::tr("In %1, the object %2 was taken for a display floor and left out.",
                            {sourceNameOf(path), inQuotes(name)}));
        }
    }
}

std::shared_ptr<Prefab> prefabOf(const RockParts& rock, const MeshFile& file, const Path& path,
                                 double metresPerUnit, MaterialFinder& materials,
                                 MeshFileContents& contents) {
    const bool hasUvs = std::ranges::any_of(
        rock.parts, [](const MeshPart* part) { return !part->mesh.uvs.empty(); });
    const FoundMap texture = hasUvs ? materials.mainColourMapOf(rock) : FoundMap();
    auto prefab = std::make_shared<Prefab>(
        rock.name, sourceNameOf(path),
        rockMeshOf(rock, metresPerUnit, file.coloursTintTexture || !texture.image));
    materials.assign(rock, texture, *prefab);
    prefab->meanColour =
        meanColourOf(prefab->mesh, prefab->mesh.uvs.empty() ? nullptr : texture.image);
    if (contents.texture.empty()) {
        contents.texture = validUtf8(pathText(texture.file.filename()));
    }
    return prefab;
}

void addRocksOf(const MeshFile& file, const Path& path, const MeshFileSettings& settings,
                FileRocks& loaded) {
    MeshFileContents& contents = loaded.contents;
    const ObjectChoices choices = chooseObjects(file, settings, MeshUse::Rocks);
    std::vector<RockParts> rocks = splitIntoRocks(file, choices, settings);
    checkPrefabCount(rocks.size());
    const bool alone = rocks.size() == 1;
    for (RockParts& rock : rocks) {
        if (alone || rock.name.empty()) {
            rock.name = validUtf8(pathText(contents.files.front().stem()));
        }
        // The last of a row of rocks does not stand at the file's origin.
        if (alone && std::ranges::none_of(choices.objects, [](const ObjectChoice& object) {
                return object.role == ObjectRole::LeftOut;
            })) {
            rock.pivot.setZero();
        }
    }
    contents.levels = std::max(contents.levels, choices.levels);
    contents.metresPerUnit = file.metresPerUnit;
    listObjects(file, choices, rocks, path, loaded);

    MaterialFinder materials(file, path, settings.texture);
    for (const RockParts& rock : rocks) {
        CancelFlag::current().throwIfCancelled();
        try {
            loaded.prefabs.push_back(prefabOf(
                rock, file, path, settings.unit.value_or(file.metresPerUnit), materials, contents));
        } catch (const Error& error) {
            loaded.faults.push_back(
                alone ? pathText(path) + ": " + error.what()
                      : Message::tr("%1, object %2: %3",
                                    {pathText(path), inQuotes(rock.name), error.what()}));
        }
    }
    loaded.warnings = materials.warnings();
    if (!settings.texture.empty() && contents.texture.empty() && loaded.warnings.empty()) {
        loaded.warnings.push_back(Message::tr("%1 has no UVs, so its texture cannot be laid on it.",
                                              {sourceNameOf(path)}));
    }
}

} // namespace

void checkPrefabCount(std::size_t count) {
    if (count > maxPrefabs) {
        throw Error(Message::tr("%1 different rocks are too many; the limit is %2",
                                {std::to_string(count), std::to_string(maxPrefabs)}));
    }
}

std::vector<FileRocks> readRockFiles(const std::vector<Path>& levels,
                                     const MeshFilesSettings& settings) {
    MeshFiles meshes;
    std::vector<FileRocks> all;
    for (const std::vector<Path>& files : levelsByRock(levels, meshes)) {
        FileRocks& loaded =
            all.emplace_back(FileRocks{{.files = files, .levels = static_cast<int>(files.size())}});
        const MeshFileSettings own = settingsOfFile(files.front(), settings);
        const Path& chosen = files[std::min(own.level, loaded.contents.levels - 1)];
        try {
            namingFile(chosen, [&] { addRocksOf(meshes.at(chosen), chosen, own, loaded); });
        } catch (const Error& error) {
            loaded.faults = {error.what()};
            loaded.contents.fault = error.what();
        }
        if (std::vector<Path> others = files; std::erase(others, chosen) < files.size()) {
            loaded.guesses.push_back(skippedText(
                others,
                own.level == 0
                    ? Message::tr("a coarser level of detail of %1", {sourceNameOf(chosen)})
                    : Message::tr("another level of detail of %1", {sourceNameOf(chosen)})));
        }
    }
    return all;
}

} // namespace scarp
