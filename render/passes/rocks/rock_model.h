#pragma once

#include "core/pipeline/overlay.h"
#include "render/passes/rocks/rock_levels.h"

#include <QImage>

namespace scarp {

/// A prefab, ready for the graphics card.
struct RockModel {
    struct Vertex {
        std::array<float, 3> position;
        std::array<float, 3> normal;
        std::array<float, 2> uv;
        std::array<float, 3> colour; ///< sRGB.
    };

    /// The texture is shrunk to at most `largestSide` pixels.
    RockModel(std::shared_ptr<const Prefab> source, int largestSide);

    std::shared_ptr<const Prefab> prefab;
    RockLevels detail;

    // RockPass takes these, and the indices of `detail`, when it uploads the model.
    std::vector<Vertex> vertices;
    QImage texture; ///< Null if there is none or it cannot be decoded; the rock is then clay.
};

} // namespace scarp
