#pragma once

#include <string>
#include <string_view>

namespace scarp {

/// A buffer view of a glTF file, as EXT_meshopt_compression describes it.
struct MeshoptView {
    std::string_view bytes;
    std::size_t count;
    std::size_t stride;
    std::string mode;
    std::string filter;
};

/// Throws an Error with the cause.
std::string decodeMeshoptView(const MeshoptView& view);

} // namespace scarp
