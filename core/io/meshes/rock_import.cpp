#include "core/io/meshes/rock_import.h"

#include "core/base/append.h"
#include "core/base/message.h"
#include "core/base/parallel.h"
#include "core/io/files/input_file.h"
#include "core/io/meshes/rock_file.h"
#include "core/io/meshes/rock_files.h"

namespace scarp {
namespace {

void addFileRocks(const FileRocks& file, std::set<std::string>& names, LoadedRocks& rocks) {
    const Path& path = file.contents.files.front();
    for (const auto& prefab : file.prefabs) {
        rocks.origins.push_back({path, prefab->name});
        prefab->name = takeUnusedName(prefab->name, names);
        rocks.library.push_back(prefab);
    }
    for (const std::string& fault : file.faults) {
        rocks.warnings.push_back(Message::tr("Skipped %1", {fault}));
    }
    append(rocks.warnings, file.warnings);
    append(rocks.guesses, file.guesses);
    rocks.files.push_back(file.contents);
    namingFile(path, [&] { checkPrefabCount(rocks.library.size()); });
}

} // namespace

LoadedRocks loadRocks(const std::vector<Path>& paths, const MeshFilesSettings& settings) {
    LoadedRocks rocks;
    const std::vector<RockFile> files = findRockFiles(paths, settings, rocks.guesses);
    if (files.size() > maxPrefabs) {
        namingFile(paths[files[maxPrefabs].request], [&] { checkPrefabCount(files.size()); });
    }
    const auto loaded = parallelMap(files.size(), CancelFlag::current(), [&](std::size_t index) {
        SourceRecorder recorder;
        std::vector<FileRocks> read = readRockFiles(files[index].levels, settings);
        return std::pair(std::move(read), recorder.files());
    });

    std::vector<bool> gaveRock(paths.size(), false);
    std::map<std::size_t, std::string> firstFaults; // By request.
    std::set<std::string> names;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const std::size_t request = files[index].request;
        for (const SourceFile& source : loaded[index].second) {
            SourceRecorder::note(source);
        }
        for (const FileRocks& file : loaded[index].first) {
            addFileRocks(file, names, rocks);
            gaveRock[request] = gaveRock[request] || !file.prefabs.empty();
            if (!file.faults.empty()) {
                firstFaults.try_emplace(request, file.faults.front());
            }
        }
    }
    for (const auto& [request, fault] : firstFaults) {
        if (!gaveRock[request]) {
            throw Error(fault);
        }
    }
    append(rocks.warnings, rocks.guesses);
    return rocks;
}

} // namespace scarp
