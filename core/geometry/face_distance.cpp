#include "core/geometry/face_distance.h"

namespace scarp {
namespace {

/// `order` must list each cell after those that lie `direction` of it (1 uphill, -1 downhill).
std::vector<float> distancesToEnd(const Region& region, const Heightfield& terrain,
                                  const std::vector<int>& order, float direction) {
    // To the cell's far side. Cells not yet reached hold zero, which ends the path there.
    std::vector<float> through(order.size(), 0);
    std::vector<float> toCentre(order.size(), 0);
    for (const int cell : order) {
        const Vec2 heading = direction * terrain.gradient(region.cells[cell]);
        const float spread = heading.cwiseAbs().sum();
        if (spread == 0) {
            continue;
        }
        const auto beyond = [&](int side) {
            const int other = region.neighbours[cell][side];
            return other == noCell ? 0.0F : through[other];
        };
        const float before = (std::abs(heading.x()) * beyond(heading.x() > 0 ? East : West) +
                              std::abs(heading.y()) * beyond(heading.y() > 0 ? South : North)) /
                             spread;
        const float stride =
            terrain.cellSize() * heading.norm() / spread * std::sqrt(1 + heading.squaredNorm());
        through[cell] = before + stride;
        toCentre[cell] = before + stride / 2;
    }
    return toCentre;
}

} // namespace

FaceDistances faceDistances(const Region& region, const Heightfield& terrain) {
    std::vector<std::pair<float, int>> byHeight;
    byHeight.reserve(region.cells.size());
    for (int cell = 0; cell < region.size(); ++cell) {
        byHeight.emplace_back(terrain.centre(region.cells[cell]).y(), cell);
    }
    std::sort(byHeight.begin(), byHeight.end());
    std::vector<int> order(byHeight.size());
    std::transform(byHeight.begin(), byHeight.end(), order.begin(),
                   [](const auto& entry) { return entry.second; });

    FaceDistances distances;
    distances.toToe = distancesToEnd(region, terrain, order, -1);
    std::reverse(order.begin(), order.end());
    distances.toLip = distancesToEnd(region, terrain, order, 1);
    return distances;
}

} // namespace scarp
