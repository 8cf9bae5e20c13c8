#pragma once

#include "core/io/files/file_kind.h"
#include "core/io/meshes/uv_mapping.h"

#include <map>

namespace scarp {

/// A glTF file as Assimp reads it rightly: its vertices are floats, and none is compressed by
/// meshopt.
struct PlainGltf {
    std::string json;
    std::map<std::string, std::string> buffers;  ///< By the name that the JSON has for each.
    std::map<std::string, UvMapping> uvMappings; ///< By material, each of which is named anew.
};

/// Of bytes that checkMeshBytes has passed. Throws an Error with the cause.
PlainGltf plainGltf(std::string_view bytes, FileKind kind, const Path& folder);

} // namespace scarp
