#pragma once

#include <optional>
#include <string>
#include <string_view>

// What the names of nodes and files say about their meshes.
namespace scarp {

struct LodName {
    std::string base; ///< In lower case, without the tag.
    std::optional<int> level;
};

/// Understands Rock_LOD1, rock-lod_1, RockLod1, LOD_1 and the like.
LodName splitLodName(std::string_view name);

bool isCollisionName(std::string_view name);

} // namespace scarp
