#pragma once

#include "core/io/terrain/world_overview.h"
#include "core/model/engine.h"

#include <QImage>

namespace scarp::ui {

struct TerrainPreview {
    std::shared_ptr<const WorldTerrain> world;
    WorldOverview overview;
    QImage picture;                 ///< Shaded, from above, with row 0 at the top.
    double steepShare = 0;          ///< Of the map area that is not a hole.
    QString error;                  ///< If set, the rest is not.
    Engine engine = Engine::None;   ///< That wrote the terrain's description, if it has one.
    std::array<double, 3> origin{}; ///< Of such a terrain.
};

/// Slow for a large file, and safe on any thread.
TerrainPreview previewTerrain(const Path& file, const HeightmapOptions& options,
                              const CancelFlag& cancel);

} // namespace scarp::ui
