#pragma once

#include "core/model/markup/guides.h"
#include "core/model/obstacle_field.h"
#include "core/pipeline/scene.h"

namespace scarp {

/// What is seen besides the shape of the terrain and the rocks.
struct Scenery {
    std::shared_ptr<const ObstacleField> obstacles = nullptr; ///< Or none.
    std::optional<float> waterLevel = {};                     ///< Metres.

    EncodedImage colourMap = nullptr; ///< Of the ground; or none.

    bool operator==(const Scenery&) const = default;

    static Scenery of(const Scene& scene) {
        return {scene.obstacles, scene.guides ? scene.guides->waterLevel : std::nullopt,
                scene.colourMap};
    }
};

} // namespace scarp
