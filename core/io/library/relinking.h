#pragma once

#include "core/io/library/library_file.h"

#include <map>

namespace scarp {

/// A missing file or folder, and where the artist has found it.
struct Relinking {
    Path lost;
    Path found;

    /// Where `path` is now, if it is the lost one, lies in it, or is missing and has moved with it.
    void follow(Path& path) const;

    /// Moves the settings of files, and their textures. A rock is named after its file, so the
    /// settings of one that was renamed move too, unless another of `rocks` has that name.
    void follow(LibrarySettings& settings, const std::vector<Path>& rocks) const;

    /// Those of the libraries among `rocks` that this changes, as they would be. Writes nothing.
    std::map<Path, LibraryFile> changedLibraries(const std::vector<Path>& rocks) const;
};

} // namespace scarp
