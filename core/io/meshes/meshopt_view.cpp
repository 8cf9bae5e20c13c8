#include "core/io/meshes/meshopt_view.h"

#include "core/base/message.h"
#include "core/io/meshes/mesh_limits.h"

#include <meshoptimizer.h>

namespace scarp {
namespace {

/// The library asserts these, and does not check them.
bool isDecodable(const MeshoptView& view) {
    constexpr std::size_t widestVertex = 256;
    constexpr std::size_t bestRatio = 1024;
    const std::size_t stride = view.stride;
    if (stride == 0 || stride > widestVertex ||
        view.count >
            std::min(view.bytes.size() * bestRatio, std::size_t{maxMeshFileMegabytes} << 20U) /
                stride) {
        return false;
    }
    if (view.mode == "ATTRIBUTES") {
        return stride % 4 == 0 && (view.filter != "OCTAHEDRAL" || stride <= 8);
    }
    return (stride == 2 || stride == 4) && view.filter == "NONE" &&
           (view.mode == "INDICES" || (view.mode == "TRIANGLES" && view.count % 3 == 0));
}

} // namespace

std::string decodeMeshoptView(const MeshoptView& view) {
    if (!isDecodable(view)) {
        throw Error(Message::tr("the glTF is damaged: its meshopt data is wrongly described"));
    }
    int (*decode)(void*, std::size_t, std::size_t, const unsigned char*, std::size_t) =
        meshopt_decodeVertexBuffer;
    if (view.mode == "TRIANGLES") {
        decode = meshopt_decodeIndexBuffer;
    } else if (view.mode == "INDICES") {
        decode = meshopt_decodeIndexSequence;
    }
    std::string bytes(view.count * view.stride, '\0');
    const int fault =
        decode(bytes.data(), view.count, view.stride,
               reinterpret_cast<const unsigned char*>(view.bytes.data()), view.bytes.size());
    constexpr int unknownVersion = -1;
    if (fault == unknownVersion || view.filter == "COLOR") {
        throw Error(Message::tr("its meshopt compression is of a kind that Scarp does not read; "
                                "pack it with EXT_meshopt_compression, or with none"));
    }
    if (fault != 0) {
        throw Error(Message::tr("the glTF is damaged: its meshopt data cannot be unpacked"));
    }
    // The only other filter is for the rotations of animations and instances.
    if (view.filter == "OCTAHEDRAL") {
        meshopt_decodeFilterOct(bytes.data(), view.count, view.stride);
    } else if (view.filter == "EXPONENTIAL") {
        meshopt_decodeFilterExp(bytes.data(), view.count, view.stride);
    }
    return bytes;
}

} // namespace scarp
