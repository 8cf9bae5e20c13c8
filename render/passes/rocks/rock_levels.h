#pragma once

#include "core/geometry/mesh.h"

#include <span>
#include <vector>

namespace scarp {

/// A mesh at ever less detail. Every level indexes the mesh's own vertices.
struct RockLevels {
    struct Level {
        std::size_t firstIndex;
        std::size_t indexCount;
        float error;                              ///< Metres between this level and the mesh.
        std::vector<std::size_t> countOfMaterial; ///< Of its indices, which are sorted by material.
    };

    /// `materialOfTriangle` is as a Prefab has it.
    explicit RockLevels(const Mesh& mesh, std::span<const std::uint16_t> materialOfTriangle = {});

    /// The coarsest level that errs by no more than `tolerance`.
    std::size_t levelWithin(float tolerance) const;

    std::vector<unsigned> indices;
    std::vector<Level> levels; ///< The mesh itself comes first.
    bool isSolid = false;      ///< Closed and wound outwards, so that its back faces never show.
    bool isFaceted = false;    ///< Has hard edges, whose normals mean nothing on a coarser level.
};

} // namespace scarp
