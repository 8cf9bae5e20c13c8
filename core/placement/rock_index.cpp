#include "core/placement/rock_index.h"

#include "core/base/parallel.h"
#include "core/placement/rocks.h"
#include "core/terrain/tiles.h"

#include <algorithm>

namespace scarp {

RockIndex::RockIndex(const Library& library, std::span<const Placement> rocks, double rockSize) {
    std::vector<Vec3> centres;
    centres.reserve(rocks.size());
    volumes_.reserve(rocks.size());
    for (const Placement& rock : rocks) {
        const RockVolume& volume = volumes_.emplace_back(*library[rock.prefab], rock);
        const Vec3 reach = volume.reach();
        centres.push_back(volume.centre);
        widestReach_ = widestReach_.cwiseMax(onMap(reach));
        bounds_.extend(Bounds(volume.centre - reach, volume.centre + reach));
    }
    index_ = PointIndex(centres, static_cast<float>(2 * rockSize));
}

bool RockIndex::contains(const Vec3& point) const {
    bool isInside = false;
    forTouching(Eigen::AlignedBox2f(onMap(point)),
                [&](int rock) { isInside = isInside || volumes_[rock].contains(point); });
    return isInside;
}

void RockIndex::forEachByRows(const Heightfield& terrain, float slack, const CancelFlag& cancel,
                              const std::function<void(const RockVolume&, int, int)>& visit) const {
    parallelFor(tilesOver(terrain.rows()), cancel, [&](std::size_t band) {
        const int top = static_cast<int>(band) * tileSide;
        const int end = std::min(top + tileSide, terrain.rows());
        const Vec2 low = terrain.placeOfSample(0, top);
        const Vec2 high = terrain.placeOfSample(terrain.columns(), end);
        forTouching({low.array() - slack, high.array() + slack}, [&](int rock) {
            cancel.throwIfCancelled();
            visit(volumes_[rock], top, end);
        });
    });
}

std::vector<int> RockIndex::along(const Vec3& origin, const Vec3& direction, float length) const {
    constexpr float mostSteps = 1024;
    std::vector<int> found;
    const auto [near, far] = clippedRay(bounds_, origin, direction, length);
    if (volumes_.empty() || !(near <= far)) {
        return found;
    }
    const float steps = std::min(std::ceil((far - near) / widestReach_.maxCoeff()) + 1, mostSteps);
    const Vec3 stride = direction * ((far - near) / steps);
    for (int step = 0; step < static_cast<int>(steps); ++step) {
        const Vec3 from = origin + near * direction + static_cast<float>(step) * stride;
        forTouching(Eigen::AlignedBox2f(onMap(from)).extend(onMap(from + stride)),
                    [&](int rock) { found.push_back(rock); });
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

const RockIndex& IndexedRocks::index() const {
    std::call_once(isIndexed_, [this] { index_.emplace(*library_, rocks(), rockSize_); });
    return *index_;
}

void IndexedRocks::addToTileHashes(Grid<Hash>& hashes, const Heightfield& terrain) const {
    for (int rock = 0; rock < std::ssize(rocks()); ++rock) {
        const Eigen::AlignedBox2f extent = index().volume(rock).extent();
        const Cell low = terrain.cellAt(extent.min());
        const Cell high = terrain.cellAt(extent.max());
        const Hash pose = hashOfPose(rocks()[rock]);
        for (int down = low.row / tileSide; down <= high.row / tileSide; ++down) {
            for (int across = low.column / tileSide; across <= high.column / tileSide; ++across) {
                hashes.at(across, down) += pose;
            }
        }
    }
}

} // namespace scarp
