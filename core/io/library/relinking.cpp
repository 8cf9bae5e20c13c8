#include "core/io/library/relinking.h"

#include "core/io/files/file_kind.h"

#include <algorithm>

namespace scarp {
namespace {

void renameRockIn(LibrarySettings& settings, const std::string& from, const std::string& to) {
    if (settings.prefabs.contains(to) || settings.findAssembly(from) != nullptr) {
        return;
    }
    if (auto entry = settings.prefabs.extract(from)) {
        entry.key() = to;
        settings.prefabs.insert(std::move(entry));
    }
    for (Assembly& assembly : settings.assemblies) {
        for (AssemblyMember& member : assembly.members) {
            member.prefab = member.prefab == from ? to : member.prefab;
        }
    }
}

} // namespace

void Relinking::follow(Path& path) const {
    const Path moved =
        (found.parent_path() / path.lexically_relative(lost.parent_path())).lexically_normal();
    const Path inside = path.lexically_relative(lost);
    std::error_code ignored;
    if (path == lost || inside == ".") {
        path = found;
    } else if (!inside.empty() && *inside.begin() != "..") {
        path = found / inside;
    } else if (!exists(path, ignored) && exists(moved, ignored)) {
        path = moved;
    }
}

void Relinking::follow(LibrarySettings& settings, const std::vector<Path>& rocks) const {
    MeshFilesSettings files;
    for (const auto& [old, own] : settings.files) {
        Path file = old;
        follow(file);
        // Neither is dropped where two files' settings would meet.
        const bool isTaken = settings.files.contains(file) || files.contains(file);
        MeshFileSettings& moved = files[isTaken ? old : file] = own;
        if (!moved.texture.empty()) {
            follow(moved.texture);
        }
    }
    settings.files = std::move(files);

    const auto isNamesake = [&](const Path& path) {
        return path != lost && path.stem() == lost.stem();
    };
    if (isMesh(kindByExtension(lost)) && std::ranges::count(rocks, lost) > 0 &&
        std::ranges::none_of(rocks, isNamesake)) {
        renameRockIn(settings, pathText(lost.stem()), pathText(found.stem()));
    }
}

std::map<Path, LibraryFile> Relinking::changedLibraries(const std::vector<Path>& rocks) const {
    std::map<Path, LibraryFile> changed;
    for (const Path& file : rocks) {
        if (std::error_code ignored; !exists(file, ignored) || !isLibraryFile(file)) {
            continue;
        }
        const LibraryFile old = loadLibraryFile(file);
        LibraryFile library = old;
        follow(library.settings, old.rocks);
        for (Path& path : library.rocks) {
            follow(path);
        }
        if (library != old) {
            changed[file] = std::move(library);
        }
    }
    return changed;
}

} // namespace scarp
