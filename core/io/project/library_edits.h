#pragma once

#include "core/io/library/library_loader.h"
#include "core/project/project.h"

#include <functional>

// Changes to a project's library. `loaded` is what was last loaded for that project. None of them
// touches a library file but saveAsLibrary.
namespace scarp {

/// The project's over those of its library files.
PrefabRules prefabRulesIn(const Project& project, const LoadedRockFiles& rockFiles,
                          const std::string& name);

/// The project keeps only what then differs from its library files.
void changePrefabRules(Project& project, const LoadedRockFiles& rockFiles, const std::string& name,
                       const std::function<void(PrefabRules&)>& change);

/// Back to what the library files say.
void resetPrefabRules(Project& project, const std::string& name);

MeshFileSettings meshFileSettingsIn(const Project& project, const LoadedRockFiles& rockFiles,
                                    const Path& file);

/// The project keeps them only if they then differ from what its library files say.
void changeMeshFileSettings(Project& project, const LoadedRockFiles& rockFiles, const Path& file,
                            const std::function<void(MeshFileSettings&)>& change);

/// Takes prefabs, assemblies and missing rocks. A mesh file or folder with no rock left leaves the
/// project. Throws an Error rather than leave the library empty.
void removePrefabs(Project& project, const LoadedLibrary& loaded,
                   const std::set<std::string>& names);

/// Those that the rock files still hold, and that restorePrefabs would bring back.
std::vector<std::string> removedPrefabs(const Project& project, const LoadedRockFiles& rockFiles);
void restorePrefabs(Project& project, const LoadedRockFiles& rockFiles);

/// Hand edits and zones follow. Throws an Error for a name that is empty or taken.
void renameAssembly(Project& project, const LoadedLibrary& loaded, const std::string& name,
                    const std::string& wanted);

/// Writes all the project's rocks and their settings to `file`, and leaves the project referring
/// to that alone. Throws an Error that names the file, and then has changed nothing.
void saveAsLibrary(Project& project, const LoadedRockFiles& rockFiles, const Path& file);

} // namespace scarp
