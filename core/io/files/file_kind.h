#pragma once

#include "core/io/files/input_file.h"

#include <optional>
#include <vector>

namespace scarp {

enum class FileKind {
    Unknown,
    // Pictures.
    Png,
    Tiff,
    Exr,
    Jpeg,
    WebP,
    Tga,
    Pgm,
    // Other grids of heights.
    EsriGrid,
    XyzGrid,
    Srtm,
    Terragen,
    // Meshes.
    Fbx,
    Obj,
    Gltf,
    Glb,
    Ply,
    Collada,
    Stl
};

/// By content; failing that, by extension for the formats that have no signature.
/// Throws an Error for a file that is plainly in some format that Scarp does not read.
FileKind kindOf(InputFile& file);

/// What a file of this name should hold.
FileKind kindByExtension(const Path& file);

bool isPicture(FileKind kind);
bool isMesh(FileKind kind);

/// In lower case and without dots.
std::vector<std::string> extensionsOf(bool (*isWanted)(FileKind));

/// The name of the format, such as "USD", if the file is named as a mesh that Scarp does not read.
std::optional<std::string_view> foreignMeshFormatOf(const Path& file);

} // namespace scarp
