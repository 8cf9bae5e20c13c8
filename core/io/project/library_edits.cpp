#include "core/io/project/library_edits.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/files/input_file.h"
#include "core/io/meshes/rock_files.h"
#include "core/model/edits/hand_edit.h"

#include <algorithm>

namespace scarp {
namespace {

LibrarySettings settingsInForce(const Project& project, const LoadedRockFiles& rockFiles) {
    LibrarySettings settings = rockFiles.shared.settings;
    settings.cover(project.library);
    return settings;
}

PrefabRules sharedRules(const Project& project, const LoadedRockFiles& rockFiles,
                        const std::string& name) {
    const LibrarySettings& shared = rockFiles.shared.settings;
    return shared.prefabRulesOf(name, shared.findAssembly(name) != nullptr ||
                                          project.library.findAssembly(name) != nullptr);
}

void dropEmptySettings(LibrarySettings& settings) {
    std::erase_if(settings.prefabs,
                  [](const auto& entry) { return entry.second == PrefabSettings{}; });
}

/// What a library file says cannot be taken back from here, only hidden.
void forgetPrefab(Project& project, const LoadedRockFiles& rockFiles, const std::string& name) {
    std::erase_if(project.library.assemblies,
                  [&](const Assembly& assembly) { return assembly.name == name; });
    project.library.prefabs.erase(name);
    const LibrarySettings& shared = rockFiles.shared.settings;
    if (shared.findAssembly(name) != nullptr || shared.prefabs.contains(name)) {
        project.library.prefabs[name].removed = true;
    }
}

std::vector<std::string> meshNamesUnder(const Path& source, const LoadedRocks& meshes) {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < meshes.origins.size(); ++index) {
        const Path inside = meshes.origins[index].file.lexically_relative(source);
        if (!inside.empty() && *inside.begin() != "..") {
            names.push_back(meshes.library[index]->name);
        }
    }
    return names;
}

void dropEmptiedSources(Project& project, const LoadedRockFiles& rockFiles) {
    const LibrarySettings settings = settingsInForce(project, rockFiles);
    const auto isRemoved = [&](const std::string& name) { return settings.isRemoved(name); };
    std::erase_if(project.rocks, [&](const Path& source) {
        const std::vector<std::string> names = meshNamesUnder(source, *rockFiles.meshes);
        const bool emptied = !names.empty() && std::ranges::all_of(names, isRemoved);
        // Those that a library file brings as well must stay marked.
        if (emptied && std::ranges::none_of(project.rocks, isLibraryFile)) {
            std::ranges::for_each(names, [&](auto& name) { project.library.prefabs.erase(name); });
        }
        return emptied;
    });
}

void renameUses(Project& project, const std::string& name, const std::string& wanted) {
    for (Zone& zone : project.markup.zones) {
        std::ranges::replace(zone.prefabs, name, wanted);
    }
    const HandEdits before = project.edits;
    for (const auto& old : before.items()) {
        HandEdit edit = *old;
        for (std::optional<NamedRock>* rock : {&edit.rock, &edit.original}) {
            if (*rock && (*rock)->prefab == name) {
                (*rock)->prefab = wanted;
            }
        }
        if (edit != *old) {
            project.edits.put(std::move(edit));
        }
    }
}

} // namespace

PrefabRules prefabRulesIn(const Project& project, const LoadedRockFiles& rockFiles,
                          const std::string& name) {
    const PrefabRules shared = sharedRules(project, rockFiles, name);
    const auto own = project.library.prefabs.find(name);
    return own == project.library.prefabs.end() ? shared : own->second.over(shared);
}

void changePrefabRules(Project& project, const LoadedRockFiles& rockFiles, const std::string& name,
                       const std::function<void(PrefabRules&)>& change) {
    PrefabRules prefabRules = prefabRulesIn(project, rockFiles, name);
    change(prefabRules);
    PrefabSettings& own = project.library.prefabs[name];
    own.state(prefabRules, sharedRules(project, rockFiles, name));
    if (own == PrefabSettings{}) {
        project.library.prefabs.erase(name);
    }
}

void resetPrefabRules(Project& project, const std::string& name) {
    project.library.prefabs[name].state({});
    dropEmptySettings(project.library);
}

MeshFileSettings meshFileSettingsIn(const Project& project, const LoadedRockFiles& rockFiles,
                                    const Path& file) {
    return settingsOfFile(file, settingsInForce(project, rockFiles).files);
}

void changeMeshFileSettings(Project& project, const LoadedRockFiles& rockFiles, const Path& file,
                            const std::function<void(MeshFileSettings&)>& change) {
    MeshFileSettings settings = meshFileSettingsIn(project, rockFiles, file);
    change(settings);
    project.library.files.erase(file);
    if (settings != meshFileSettingsIn(project, rockFiles, file)) {
        project.library.files[file] = settings;
    }
}

void removePrefabs(Project& project, const LoadedLibrary& loaded,
                   const std::set<std::string>& names) {
    const LoadedRockFiles& rockFiles = *loaded.rockFiles;
    std::set<std::string> plain;
    for (const auto& prefab : *loaded.library) {
        if (!prefab->isAssembly()) {
            plain.insert(prefab->name);
        }
    }
    for (const std::string& name : names) {
        if (plain.contains(name)) {
            project.library.prefabs[name].removed = true;
        } else {
            forgetPrefab(project, rockFiles, name);
        }
    }
    dropEmptiedSources(project, rockFiles);
    const LibrarySettings settings = settingsInForce(project, rockFiles);
    const bool builtinTakeOver =
        project.rocks.empty() && !rockFiles.meshes->library.empty() && !settings.builtinRocks;
    if (!builtinTakeOver && std::ranges::all_of(plain, [&](const std::string& name) {
            return names.contains(name) || settings.isRemoved(name);
        })) {
        throw Error(Message::tr("the library needs at least one rock"));
    }
}

std::vector<std::string> removedPrefabs(const Project& project, const LoadedRockFiles& rockFiles) {
    const LibrarySettings settings = settingsInForce(project, rockFiles);
    std::vector<std::string> names;
    for (const auto& prefab : rockFiles.prefabs(settings.builtinRocks)) {
        names.push_back(prefab->name);
    }
    for (const Assembly& assembly : settings.assemblies) {
        names.push_back(assembly.name);
    }
    std::erase_if(names, [&](const std::string& name) { return !settings.isRemoved(name); });
    return names;
}

void restorePrefabs(Project& project, const LoadedRockFiles& rockFiles) {
    for (const std::string& name : removedPrefabs(project, rockFiles)) {
        project.library.prefabs[name].removed =
            rockFiles.shared.settings.isRemoved(name) ? std::optional(false) : std::nullopt;
    }
    dropEmptySettings(project.library);
}

void renameAssembly(Project& project, const LoadedLibrary& loaded, const std::string& name,
                    const std::string& wanted) {
    const LoadedRockFiles& rockFiles = *loaded.rockFiles;
    const LibrarySettings settings = settingsInForce(project, rockFiles);
    const Assembly* assembly = settings.findAssembly(name);
    if (assembly == nullptr || wanted == name) {
        return;
    }
    if (trimmed(wanted).empty()) {
        throw Error(Message::tr("an assembly needs a name"));
    }
    const auto refuseIfTaken = [&](const std::string& other) {
        if (other != name && lowerCase(other) == lowerCase(wanted)) {
            throw Error(Message::tr("the library already has a rock called %1", {inQuotes(other)}));
        }
    };
    for (const auto& prefab : rockFiles.prefabs(settings.builtinRocks)) {
        refuseIfTaken(prefab->name);
    }
    for (const Assembly& other : settings.assemblies) {
        if (!settings.isRemoved(other.name)) {
            refuseIfTaken(other.name);
        }
    }

    const PrefabRules prefabRules = prefabRulesIn(project, rockFiles, name);
    // Renamed in its place, as the order of the library decides which rock goes where.
    for (Assembly& own : project.library.assemblies) {
        own.name = own.name == name ? wanted : own.name;
    }
    project.library.put({wanted, assembly->members});
    forgetPrefab(project, rockFiles, name);
    changePrefabRules(project, rockFiles, wanted,
                      [&](PrefabRules& renamed) { renamed = prefabRules; });
    renameUses(project, name, wanted);
}

void saveAsLibrary(Project& project, const LoadedRockFiles& rockFiles, const Path& file) {
    if (extensionOf(file) != libraryExtension) {
        throw Error(Message::tr("%1: a library's name must end in .%2",
                                {pathText(file), libraryExtension}));
    }
    // Read afresh, or what a colleague has just saved would be written over.
    LibraryFile library = asOneLibrary(project.rocks, *rockFiles.meshes);
    LibrarySettings& settings = library.settings;
    settings.cover(project.library);
    settings.builtinRocks = settings.builtinRocks || library.rocks.empty();
    std::erase_if(settings.assemblies, [&](const Assembly& assembly) {
        return settings.isRemoved(assembly.name) && settings.prefabs.erase(assembly.name) > 0;
    });
    for (auto& [name, prefab] : settings.prefabs) {
        prefab.removed = settings.isRemoved(name) ? std::optional(true) : std::nullopt;
    }
    dropEmptySettings(settings);
    saveLibraryFile(library, file);
    project.rocks = {file};
    project.library = {};
}

} // namespace scarp
