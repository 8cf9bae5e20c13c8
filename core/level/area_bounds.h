#pragma once

#include "core/pipeline/scene.h"

namespace scarp {

/// The terrain's bounds, less the halo round its area.
inline Bounds boundsOfArea(const Scene& scene) {
    const Heightfield& terrain = *scene.terrain;
    if (!scene.area) {
        return terrain.bounds();
    }
    const Eigen::AlignedBox2f area = metresOf(*scene.area, terrain.exactCellSize())
                                         .translate(-terrain.datumPlace())
                                         .cast<float>();
    return {Vec3(area.min().x(), terrain.bounds().min().y(), area.min().y()),
            Vec3(area.max().x(), terrain.bounds().max().y(), area.max().y())};
}

} // namespace scarp
