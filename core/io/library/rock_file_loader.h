#pragma once

#include "core/geometry/prefab.h"
#include "core/io/files/source_files.h"
#include "core/io/library/library_file.h"
#include "core/io/meshes/rock_import.h"

namespace scarp {

/// All that a project's rock files hold, before the project has its say.
struct LoadedRockFiles {
    /// The mesh files and folders, and the settings of the library files, as if these were one.
    LibraryFile shared;

    std::shared_ptr<const LoadedRocks> meshes; ///< Never null.

    /// The meshes, then the built-in rocks if they are wanted or there is no mesh. A built-in rock
    /// gives way to a mesh of the same name.
    Library prefabs(bool withBuiltin) const;
};

/// Reads the library files among `rocks`, whose `meshes` are loaded already.
LibraryFile asOneLibrary(const std::vector<Path>& rocks, const LoadedRocks& meshes);

/// Reads files again only once they have changed.
class RockFileLoader {
public:
    /// From mesh files, folders and library files. Gives the same object while none has changed.
    /// `settings` lie over those of the library files. Throws an Error that names the file and the
    /// cause.
    std::shared_ptr<const LoadedRockFiles> read(const std::vector<Path>& rocks,
                                                const MeshFilesSettings& settings = {});

private:
    /// A mesh file or folder counts as a library of that alone.
    using Libraries = std::vector<LibraryFile>;
    using Meshes = std::shared_ptr<const LoadedRocks>;

    CachedLoad<std::vector<Path>, Libraries> libraries_;
    CachedLoad<std::pair<std::vector<Path>, MeshFilesSettings>, Meshes> meshes_;
    CachedLoad<std::pair<Libraries, Meshes>, std::shared_ptr<const LoadedRockFiles>> rockFiles_;
};

} // namespace scarp
