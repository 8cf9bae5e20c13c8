#include "ui/dialogs/import/terrain_preview.h"

#include "core/io/terrain/terrain_description.h"
#include "ui/base/failure.h"

#include <cmath>

namespace scarp::ui {
namespace {

constexpr int previewPixels = 600;

/// Sums over the cells under one pixel.
struct Patch {
    float cells = 0;
    float steepCells = 0;
    float height = 0;
    Vec2 gradient = Vec2::Zero();
};

QRgb colourOf(const Patch& patch, const Bounds& bounds) {
    if (patch.cells == 0) {
        return qRgba(0, 0, 0, 0);
    }
    const float level =
        (patch.height / patch.cells - bounds.min().y()) / std::max(bounds.sizes().y(), 1e-6F);
    const Vec3 ground = Vec3(112, 130, 108) + level * Vec3(100, 80, 84);
    const Vec3 tinted = ground + patch.steepCells / patch.cells * (Vec3(255, 140, 50) - ground);
    const float sun = normalOf(patch.gradient / patch.cells).dot(Vec3(-0.5F, 0.707F, -0.5F));
    const Vec3 lit = (tinted * (0.45F + 0.65F * std::max(sun, 0.0F))).cwiseMin(255.0F);
    return qRgb(qRound(lit.x()), qRound(lit.y()), qRound(lit.z()));
}

void shade(TerrainPreview& preview) {
    const Heightfield& terrain = *preview.loaded.terrain;
    const int columns = terrain.columns() - 1;
    const int rows = terrain.rows() - 1;
    const int stride = (std::max(columns, rows) - 1) / previewPixels + 1;
    const float steepRise = std::tan(radians(previewSlope));
    Grid<Patch> patches((columns - 1) / stride + 1, (rows - 1) / stride + 1);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Cell cell{static_cast<std::uint16_t>(column), static_cast<std::uint16_t>(row)};
            const Vec2 gradient = terrain.gradient(cell);
            if (std::isnan(gradient.x())) {
                continue;
            }
            Patch& patch = patches.at(column / stride, row / stride);
            patch.cells += 1;
            patch.height += terrain.heights().at(column, row);
            patch.gradient += gradient;
            if (gradient.squaredNorm() > steepRise * steepRise) {
                patch.steepCells += 1;
                preview.steepArea += terrain.surfaceArea(cell);
            }
        }
    }

    preview.picture = QImage(patches.columns(), patches.rows(), QImage::Format_ARGB32);
    double cells = 0;
    double steepCells = 0;
    for (int row = 0; row < patches.rows(); ++row) {
        for (int column = 0; column < patches.columns(); ++column) {
            const Patch& patch = patches.at(column, row);
            preview.picture.setPixel(column, row, colourOf(patch, terrain.bounds()));
            cells += patch.cells;
            steepCells += patch.steepCells;
        }
    }
    preview.steepShare = steepCells / std::max(cells, 1.0);
}

} // namespace

TerrainPreview previewTerrain(const Path& file, const HeightmapOptions& options) {
    TerrainPreview preview;
    preview.error = failureOf([&] {
        preview.loaded = loadHeightmap(file, options);
        shade(preview);
        if (isDescribedTerrain(file)) {
            preview.engine = readTerrainDescription(file).engine;
            preview.origin = preview.loaded.used.origin;
        }
    });
    return preview;
}

} // namespace scarp::ui
