#include "core/level/locked_ground.h"

#include "core/geometry/grid_distance.h"
#include "core/model/markup/markup_edits.h"

namespace scarp {
namespace {

/// Marks the cells whose middles lie within an outline.
void fillOutline(Grid<std::uint8_t>& cells, const Heightfield& terrain,
                 std::span<const MapPoint> outline) {
    std::vector<std::vector<float>> crossings(cells.rows());
    const auto firstFrom = [&](float place, int axis) {
        const double count = axis == 0 ? cells.columns() : cells.rows();
        return static_cast<int>(
            std::clamp(std::ceil(place - 0.5) - terrain.offset()[axis], 0.0, count));
    };
    for (std::size_t point = 0; point < outline.size(); ++point) {
        const Vec2 from = metresOf(terrain, outline[point]) / terrain.cellSize();
        const Vec2 to =
            metresOf(terrain, outline[(point + 1) % outline.size()]) / terrain.cellSize();
        for (int row = firstFrom(std::min(from.y(), to.y()), 1);
             row < firstFrom(std::max(from.y(), to.y()), 1); ++row) {
            const float middle = static_cast<float>(terrain.offset().y() + row) + 0.5F;
            crossings[row].push_back(
                std::lerp(from.x(), to.x(), (middle - from.y()) / (to.y() - from.y())));
        }
    }
    for (int row = 0; row < cells.rows(); ++row) {
        std::ranges::sort(crossings[row]);
        for (std::size_t in = 0; in + 1 < crossings[row].size(); in += 2) {
            std::fill(cells.row(row).begin() + firstFrom(crossings[row][in], 0),
                      cells.row(row).begin() + firstFrom(crossings[row][in + 1], 0), 1);
        }
    }
}

} // namespace

LockedGround::LockedGround(const Heightfield& terrain, std::span<const Polyline> outlines,
                           const CancelFlag& cancel) {
    if (outlines.empty()) {
        return;
    }
    Grid<std::uint8_t> inside(terrain.columns() - 1, terrain.rows() - 1);
    for (const Polyline& outline : outlines) {
        fillOutline(inside, terrain, outline.points());
    }
    depths_ = distancesTo(inside, 0, cancel);
}

float LockedGround::depthOf(const Scene& scene, const Placement& rock) const {
    const Cell cell = scene.terrain->cellAt(
        onMap(rock.place((*scene.library)[rock.prefab]->shape.bounds().center())));
    return depths_.empty() ? 0 : depths_.at(cell.column, cell.row) * scene.terrain->cellSize();
}

} // namespace scarp
