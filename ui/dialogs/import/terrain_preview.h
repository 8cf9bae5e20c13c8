#pragma once

#include "core/io/terrain/heightmap.h"
#include "core/model/engine.h"

#include <QImage>

namespace scarp::ui {

constexpr double previewSlope = 40; ///< Degrees: steeper ground is tinted and counted.

struct TerrainPreview {
    LoadedHeightmap loaded;
    QImage picture;                 ///< Shaded, from above, with row 0 at the top.
    double steepShare = 0;          ///< Of the map area that is not a hole.
    double steepArea = 0;           ///< Square metres of surface.
    QString error;                  ///< If set, the rest is not.
    Engine engine = Engine::None;   ///< That wrote the terrain's description, if it has one.
    std::array<double, 3> origin{}; ///< Of such a terrain.
};

/// Slow for a large file, and safe on any thread.
TerrainPreview previewTerrain(const Path& file, const HeightmapOptions& options);

} // namespace scarp::ui
