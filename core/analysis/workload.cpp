#include "core/analysis/workload.h"

namespace scarp {
namespace {

constexpr int workloadStride = 7;         ///< Cells between those that are looked at.
constexpr float workloadSteepness = 0.7F; ///< Rise per metre: 35 degrees.

// Measured with the default preset.
constexpr double bytesPerSteepCell = 280;
constexpr double bytesPerRock = 2000;

} // namespace

double estimatedWorkBytes(const Scene& scene, const Level& level) {
    const Heightfield& terrain = *scene.terrain;
    double cells = 0;
    double surface = 0;
    for (int row = 0; row < terrain.rows() - 1; row += workloadStride) {
        for (int column = 0; column < terrain.columns() - 1; column += workloadStride) {
            const Cell cell = Cell::at(column, row);
            const float rise = terrain.gradient(cell).norm();
            const bool isIncluded =
                scene.markupRaster && scene.markupRaster->at(cell).rule == CellRule::Include;
            if ((rise > workloadSteepness || (isIncluded && rise >= 0)) && scene.isInArea(cell)) {
                cells += workloadStride * workloadStride;
                surface += workloadStride * workloadStride * terrain.surfaceArea(cell);
            }
        }
    }
    double bytes = 0;
    for (const Layer& layer : level.layers) {
        if (layer.dressesFaces()) {
            bytes += cells * bytesPerSteepCell +
                     surface / (layer.rockSize * layer.rockSize) * bytesPerRock;
        }
    }
    return bytes;
}

} // namespace scarp
