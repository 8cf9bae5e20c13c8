#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the names of nodes and files say about their meshes.
namespace scarp {

struct LodName {
    std::string base;         ///< In lower case, without the tag.
    std::optional<int> level; ///< The lower, the finer.
    bool isSure = true;       ///< "Wall_low" may be a low wall.
};

/// Understands Rock_LOD1, rock-lod_1, RockLod1, LOD_1 and the like.
LodName splitLodName(std::string_view name);

/// Also understands Rock_HQ, Rock_SQ, Rock_LQ, Rock_High, Rock_Mid, Rock_Low and the like.
LodName splitLevelName(std::string_view name);

bool isCollisionName(std::string_view name);

/// A collision mesh by any engine's rule, an occluder, or another that is never drawn.
bool isHelperName(std::string_view name);

/// In lower case.
std::vector<std::string> wordsOfName(std::string_view name);

/// Without those that give a level, a resolution or a format.
std::vector<std::string> subjectWordsOf(std::string_view name);

} // namespace scarp
