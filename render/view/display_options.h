#pragma once

#include "core/geometry/vec.h"
#include "core/model/bookmark.h"

namespace scarp {

enum class RenderQuality {
    Draft,  ///< Coarser meshes and plainer light: for a software renderer on the move.
    Normal, ///< Smoothed edges and shaded crevices.
    Best    ///< Four samples a pixel: for a image at rest or in a file.
};

struct DisplayOptions {
    RenderQuality quality = RenderQuality::Normal;
    bool shadows = true;
    bool textures = true; ///< Off: shaded rocks are all clay, and the ground has no colour map.
    Sun sun = {};

    bool operator==(const DisplayOptions&) const = default;
};

/// A human figure, for scale.
struct Manikin {
    static constexpr float height = 1.8F; ///< Metres.

    Vec3 feet;
    float yaw = 0; ///< Of a camera that sees it from the front.

    bool operator==(const Manikin&) const = default;
};

} // namespace scarp
