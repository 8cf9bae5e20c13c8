#include "ui/dialogs/import/terrain_preview.h"

#include "core/io/terrain/terrain_description.h"
#include "ui/base/failure.h"

#include <cmath>

namespace scarp::ui {
namespace {

constexpr int previewPixels = 600;

QRgb colourOf(const OverviewPixel& patch, const WorldOverview& overview) {
    if (patch.cells == 0) {
        return qRgba(0, 0, 0, 0);
    }
    const float level = (patch.height / patch.cells - overview.lowest) /
                        std::max(overview.highest - overview.lowest, 1e-6F);
    const Vec3 ground = Vec3(112, 130, 108) + level * Vec3(100, 80, 84);
    const Vec3 tinted = ground + patch.steepCells / patch.cells * (Vec3(255, 140, 50) - ground);
    const float sun = normalOf(patch.gradient / patch.cells).dot(Vec3(-0.5F, 0.707F, -0.5F));
    const Vec3 lit = (tinted * (0.45F + 0.65F * std::max(sun, 0.0F))).cwiseMin(255.0F);
    return qRgb(qRound(lit.x()), qRound(lit.y()), qRound(lit.z()));
}

void shade(TerrainPreview& preview) {
    const Grid<OverviewPixel>& patches = preview.overview.pixels;
    preview.picture = QImage(patches.columns(), patches.rows(), QImage::Format_ARGB32);
    double cells = 0;
    double steepCells = 0;
    for (int row = 0; row < patches.rows(); ++row) {
        for (int column = 0; column < patches.columns(); ++column) {
            const OverviewPixel& patch = patches.at(column, row);
            preview.picture.setPixel(column, row, colourOf(patch, preview.overview));
            cells += patch.cells;
            steepCells += patch.steepCells;
        }
    }
    preview.steepShare = steepCells / std::max(cells, 1.0);
}

} // namespace

TerrainPreview previewTerrain(const Path& file, const HeightmapOptions& options,
                              const CancelFlag& cancel) {
    const CancelScope scope(cancel);
    TerrainPreview preview;
    preview.error = failureOf([&] {
        preview.world = std::make_shared<const WorldTerrain>(file, options);
        preview.overview = overviewOf(*preview.world, previewPixels, cancel);
        shade(preview);
        if (const TerrainDescription* description = preview.world->description()) {
            preview.engine = description->engine;
            preview.origin = preview.overview.read.used.origin;
        }
    });
    cancel.throwIfCancelled();
    return preview;
}

} // namespace scarp::ui
