#include "core/sites/face_distance.h"

#include "core/base/parallel.h"
#include "core/base/rising_order.h"

namespace scarp {
namespace {

/// How the fall line crosses a cell.
struct Crossing {
    Vec2 uphill;  ///< The sizes of its two parts add up to 1; or it is zero.
    float stride; ///< Metres over the surface.
};

/// `order` must list each cell after those that lie `direction` of it (1 uphill, -1 downhill).
template <class Order>
std::vector<float> distancesToEnd(const Region& region, const std::vector<Crossing>& crossings,
                                  Order order, float direction) {
    // To the cell's far side, one on so that noCell has a place too. Cells not yet reached hold
    // zero, which ends the path there.
    std::vector<float> through(crossings.size() + 1, 0);
    std::vector<float> toCentre(crossings.size(), 0);
    for (std::size_t done = 0; done < crossings.size(); ++done, ++order) {
        const int cell = *order;
        const Vec2 heading = direction * crossings[cell].uphill;
        const auto beyond = [&](int side) { return through[region.neighbours[cell][side] + 1]; };
        const float before = std::abs(heading.x()) * beyond(West - (heading.x() > 0 ? 2 : 0)) +
                             std::abs(heading.y()) * beyond(North + (heading.y() > 0 ? 2 : 0));
        through[cell + 1] = before + crossings[cell].stride;
        toCentre[cell] = before + crossings[cell].stride / 2;
    }
    return toCentre;
}

FaceDistances measuredFaceDistances(const Region& region, const Heightfield& terrain,
                                    const CancelFlag& cancel) {
    std::vector<float> heights(region.cells.size());
    std::vector<Crossing> crossings(region.cells.size());
    forEachCell(region, cancel, [&](int cell) {
        heights[cell] = terrain.centre(region.cells[cell]).y();
        const Vec2 gradient = terrain.gradient(region.cells[cell]);
        const float spread = gradient.cwiseAbs().sum();
        const Vec2 uphill = spread > 0 ? Vec2(gradient / spread) : Vec2::Zero();
        crossings[cell] = {uphill, terrain.cellSize() * std::sqrt(uphill.squaredNorm() *
                                                                  (1 + gradient.squaredNorm()))};
    });
    const std::vector<int> order = risingOrder(heights);
    FaceDistances distances;
    parallelChunks(2, region.cells.size() > cellsPerTask ? 1 : 2, cancel,
                   [&](std::size_t begin, std::size_t end) {
                       if (begin == 0) {
                           distances.toToe = distancesToEnd(region, crossings, order.begin(), -1);
                       }
                       if (end == 2) {
                           distances.toLip = distancesToEnd(region, crossings, order.rbegin(), 1);
                       }
                   });
    return distances;
}

} // namespace

const FaceDistances& faceDistances(const Region& region, const Heightfield& terrain,
                                   const CancelFlag& cancel) {
    KeptFaceDistances& kept = *region.kept;
    std::unique_lock lock(kept.mutex);
    if (!kept.distances) {
        lock.unlock(); // A thread that waits for a parallel loop may take up other work.
        FaceDistances measured = measuredFaceDistances(region, terrain, cancel);
        lock.lock();
        if (!kept.distances) {
            kept.distances = std::move(measured);
        }
    }
    return *kept.distances;
}

} // namespace scarp
