#pragma once

#include "core/pipeline/overlay.h"
#include "render/passes/rocks/rock_levels.h"

namespace scarp {

/// A prefab, ready for the graphics card.
struct RockModel {
    struct Vertex {
        std::array<float, 3> position;
        std::array<float, 3> normal;
        std::array<float, 2> uv;
        std::array<float, 3> colour; ///< sRGB.
    };

    explicit RockModel(std::shared_ptr<const Prefab> source);

    std::shared_ptr<const Prefab> prefab;
    RockLevels detail;

    // RockPass takes these, and the indices of `detail`, when it uploads the model.
    std::vector<Vertex> vertices;
};

} // namespace scarp
