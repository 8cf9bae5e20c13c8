#include "core/io/library/library_loader.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/builtin/builtin.h"
#include "core/model/library/assembly.h"

#include <algorithm>

namespace scarp {
namespace {

std::vector<std::string> namesWithoutPrefab(const LibrarySettings& settings,
                                            const Library& library) {
    std::set<std::string> names;
    for (const auto& [name, prefab] : settings.prefabs) {
        if (!prefab.stated.empty()) {
            names.insert(name);
        }
    }
    for (const Assembly& assembly : settings.assemblies) {
        names.insert(assembly.name);
    }
    for (const auto& prefab : library) {
        names.erase(prefab->name);
    }
    std::erase_if(names, [&](const std::string& name) { return settings.isRemoved(name); });
    return {names.begin(), names.end()};
}

void warnOfSettingsWithoutRock(const LibrarySettings& settings, LoadedLibrary& loaded) {
    std::vector<std::string> names;
    for (const std::string& name : loaded.missing) {
        if (settings.findAssembly(name) == nullptr) {
            names.push_back(inQuotes(name));
        }
    }
    if (!names.empty()) {
        loaded.warnings.push_back(Message::tr(
            "There are settings for %1, but no such rock in the library. They are kept.",
            {joined(names, ", ")}));
    }
}

void dropUnwanted(const LibrarySettings& settings, Library& library,
                  std::vector<std::string>& warnings) {
    std::erase_if(library, [&](const auto& prefab) {
        if (settings.isRemoved(prefab->name)) {
            return true;
        }
        const bool hidden = settings.findAssembly(prefab->name) != nullptr;
        if (hidden) {
            warnings.push_back(
                Message::tr("The rock %1 is left out until the assembly of that name is renamed.",
                            {inQuotes(prefab->name)}));
        }
        return hidden;
    });
    if (library.empty()) {
        throw Error(Message::tr("every rock has been removed from the library"));
    }
}

/// A project and its library can each be right, and still contradict each other.
PrefabRules withoutContradictions(PrefabRules prefabRules, const std::string& name,
                                  std::vector<std::string>& warnings) {
    if (prefabRules.front && areParallel(*prefabRules.front, prefabRules.up)) {
        warnings.push_back(Message::tr(
            "The front of %1 lies along its up, so any side may face out.", {inQuotes(name)}));
        prefabRules.front.reset();
    }
    if (prefabRules.smallest && prefabRules.largest &&
        *prefabRules.smallest > *prefabRules.largest) {
        warnings.push_back(Message::tr(
            "The smallest size of %1 is above its largest, so the largest counts as both.",
            {inQuotes(name)}));
        prefabRules.smallest = prefabRules.largest;
    }
    return prefabRules;
}

template <class Value>
std::shared_ptr<const Value> sameObjectIfEqual(Value value,
                                               const std::shared_ptr<const Value>& old) {
    return old && *old == value ? old : std::make_shared<const Value>(std::move(value));
}

} // namespace

void LibraryLoader::appendAssemblies(const LibrarySettings& settings, Library& library,
                                     std::vector<std::string>& warnings) {
    std::map<std::string_view, int> indices;
    for (int index = 0; index < std::ssize(library); ++index) {
        indices[library[index]->name] = index;
    }
    std::erase_if(assemblies_,
                  [&](const auto& built) { return settings.findAssembly(built.first) == nullptr; });
    for (const Assembly& assembly : settings.assemblies) {
        if (settings.isRemoved(assembly.name)) {
            continue;
        }
        const std::string subject = inQuotes(assembly.name);
        BuiltAssembly wanted{assembly, {}, nullptr};
        std::vector<Placement> members;
        std::set<std::string> missing;
        for (const AssemblyMember& member : assembly.members) {
            if (const auto found = indices.find(member.prefab); found != indices.end()) {
                wanted.parts.emplace_back(found->second, library[found->second]);
                members.push_back({0, found->second, member.position, member.rotation.normalized(),
                                   member.scale});
            } else {
                missing.insert(inQuotes(member.prefab));
            }
        }
        if (!missing.empty()) {
            warnings.push_back(
                Message::tr("The assembly %1 goes without %2: the library has no such rock.",
                            {subject, joined({missing.begin(), missing.end()}, ", ")}));
        }
        try {
            BuiltAssembly& built = assemblies_[assembly.name];
            if (members.empty()) {
                throw Error(Message::tr("it has no rocks"));
            }
            if (built.assembly != assembly || built.parts != wanted.parts) {
                wanted.prefab = assemblyPrefab(assembly.name, library, std::move(members));
                built = std::move(wanted);
            }
            library.push_back(built.prefab);
        } catch (const Error& error) {
            warnings.push_back(
                Message::tr("The assembly %1 is left out: %2.", {subject, error.what()}));
        }
    }
}

LoadedLibrary LibraryLoader::load(const std::vector<Path>& rocks, const LibrarySettings& settings) {
    LoadedLibrary loaded;
    loaded.rockFiles = reader_.read(rocks, settings.files);
    loaded.warnings = loaded.rockFiles->meshes->warnings;
    LibrarySettings all = loaded.rockFiles->shared.settings;
    all.cover(settings);

    Library library = loaded.rockFiles->prefabs(all.builtinRocks);
    dropUnwanted(all, library, loaded.warnings);
    appendAssemblies(all, library, loaded.warnings);
    loaded.missing = namesWithoutPrefab(all, library);
    warnOfSettingsWithoutRock(all, loaded);

    std::vector<PrefabRules> prefabRules;
    prefabRules.reserve(library.size());
    for (const auto& prefab : library) {
        prefabRules.push_back(withoutContradictions(
            all.prefabRulesOf(prefab->name, prefab->isAssembly()), prefab->name, loaded.warnings));
    }
    if (prefabRules != std::vector<PrefabRules>(prefabRules.size())) {
        loaded.prefabRules = sameObjectIfEqual(std::move(prefabRules), last_.prefabRules);
    }
    const bool onlyBuiltin =
        loaded.rockFiles->meshes->library.empty() && library == *builtinRocks();
    loaded.library =
        onlyBuiltin ? builtinRocks() : sameObjectIfEqual(std::move(library), last_.library);
    last_ = loaded;
    return loaded;
}

} // namespace scarp
