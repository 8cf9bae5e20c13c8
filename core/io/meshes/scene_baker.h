#pragma once

#include "core/io/meshes/mesh_file.h"
#include "core/io/meshes/uv_mapping.h"

#include <set>

// NOLINTBEGIN(readability-identifier-naming): the names are Assimp's.
struct aiNode;
struct aiScene;
// NOLINTEND(readability-identifier-naming)

namespace scarp {

struct BakingRules {
    std::uint64_t maxTriangles = 0; ///< Of one level of detail.
    bool movesNear = false;         ///< Takes an offset off a mesh that lies far out.
    bool hasLinearColours = false;
    Eigen::Affine3d root = Eigen::Affine3d::Identity(); ///< In place of the root's transform.
    std::vector<UvMapping> uvMappings = {};             ///< By material.
    std::set<std::string> lodGroups = {};               ///< The names of such nodes.
};

Eigen::Affine3d transformOf(const aiNode& node);

/// The objects of the scene, with their transforms applied.
MeshFile bakeScene(const aiScene& scene, const BakingRules& rules);

} // namespace scarp
