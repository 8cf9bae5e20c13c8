#pragma once

#include "core/io/files/input_file.h"

namespace scarp {

enum class FileKind { Unknown, Png, Tiff, Exr, EsriGrid, Fbx, Obj, Gltf, Glb };

/// By content; failing that, by extension for the text formats, which have no signature.
/// Throws an Error for a file that is plainly in some format that Scarp does not read.
FileKind kindOf(InputFile& file);

/// What a file of this name should hold.
FileKind kindByExtension(const Path& file);

bool isMesh(FileKind kind);

} // namespace scarp
