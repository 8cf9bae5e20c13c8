#pragma once

#include "core/io/files/file_kind.h"
#include "core/io/json/json_node.h"

namespace scarp {

/// For the JSON of a glTF file, which any program may have written.
constexpr JsonLimits gltfJsonLimits{.values = 10'000'000, .depth = 1024};

struct GltfChunks {
    std::string_view json;
    std::string_view binary; ///< Of a glb.
};

/// Throws an Error for a glb that is cut short.
GltfChunks chunksOfGltf(std::string_view bytes, FileKind kind);

} // namespace scarp
