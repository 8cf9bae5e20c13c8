#pragma once

#include "core/io/library/rock_file_loader.h"

namespace scarp {

struct LoadedLibrary {
    std::shared_ptr<const Library> library; ///< Plain prefabs, then assemblies.
    std::shared_ptr<const std::vector<PrefabRules>> prefabRules; ///< As Scene::rules.
    std::shared_ptr<const LoadedRockFiles> rockFiles;
    std::vector<std::string> missing; ///< Names that have settings or members, but no prefab.
    std::vector<std::string> warnings;

    bool operator==(const LoadedLibrary&) const = default;
};

/// Hands out the same Prefab, Library and rules objects for as long as they stay the same, since
/// the evaluator and the renderer keep their work by them.
class LibraryLoader {
public:
    /// `settings` lie over those of the library files among `rocks`. Throws an Error that names the
    /// file and the cause.
    LoadedLibrary load(const std::vector<Path>& rocks, const LibrarySettings& settings);

private:
    struct BuiltAssembly {
        Assembly assembly;
        std::vector<std::pair<int, std::shared_ptr<const Prefab>>> parts; ///< Per member found.
        std::shared_ptr<const Prefab> prefab;
    };

    void appendAssemblies(const LibrarySettings& settings, Library& library,
                          std::vector<std::string>& warnings);

    RockFileLoader reader_;
    std::map<std::string, BuiltAssembly> assemblies_;
    LoadedLibrary last_;
};

} // namespace scarp
