#pragma once

#include "core/base/path_text.h"
#include "core/model/library/library_settings.h"

namespace scarp {

constexpr std::string_view libraryExtension = "scarplib";

/// Rocks that several projects share. Paths are absolute here, and relative to the file in it.
struct LibraryFile {
    std::vector<Path> rocks; ///< Mesh files and folders.
    LibrarySettings settings;

    bool operator==(const LibraryFile&) const = default;
};

/// By its extension, or by its first lines if it was saved under another.
bool isLibraryFile(const Path& file);

/// Reads no mesh. Throws an Error that names the file and the cause.
LibraryFile loadLibraryFile(const Path& file);

void saveLibraryFile(const LibraryFile& library, const Path& file);

/// The bytes of a library that is stored at `file`, and back.
std::string encodeLibraryFile(const LibraryFile& library, const Path& file);
LibraryFile decodeLibraryFile(std::string_view bytes, const Path& file);

} // namespace scarp
