#include "core/io/meshes/gltf_json.h"

#include "core/io/files/little_endian.h"

namespace scarp {

/// After a glb's signature, version and length come chunks of length, type and data.
GltfChunks chunksOfGltf(std::string_view bytes, FileKind kind) {
    if (kind != FileKind::Glb) {
        return {bytes, {}};
    }
    constexpr std::uint32_t headerBytes = 12;
    takeBytes(bytes, 8);
    const auto length = takeLittleEndian<std::uint32_t>(bytes);
    std::string_view rest = takeBytes(bytes, std::max(length, headerBytes) - headerBytes);
    GltfChunks chunks;
    while (rest.size() >= 8) {
        const auto size = takeLittleEndian<std::uint32_t>(rest);
        const std::string_view type = takeBytes(rest, 4);
        const std::string_view data = takeBytes(rest, size);
        if (type == "JSON") {
            chunks.json = data.substr(0, data.find_last_of('}') + 1);
        } else if (type.starts_with("BIN")) {
            chunks.binary = data;
        }
    }
    return chunks;
}

} // namespace scarp
