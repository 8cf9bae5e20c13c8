#pragma once

#include "core/geometry/vec.h"

#include <memory>
#include <optional>
#include <string>

namespace scarp {

/// The bytes of a PNG or a JPEG file, which every reader takes; or null.
using EncodedImage = std::shared_ptr<const std::string>;

/// The look of a part of a mesh. Its maps are laid on by the mesh's UVs.
struct Material {
    EncodedImage colourMap = nullptr;
    EncodedImage normalMap = nullptr;    ///< In tangent space; green is up, as in OpenGL.
    EncodedImage roughnessMap = nullptr; ///< In its green channel.
    std::optional<Vec3> colour = {};     ///< Linear. It tints the colour map.
    bool isRoughnessPacked = false;      ///< The other channels of that map hold something else.

    bool hasColour() const { return colourMap || colour; }

    bool operator==(const Material&) const = default;
};

} // namespace scarp
