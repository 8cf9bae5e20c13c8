#pragma once

#include "core/geometry/point_index.h"
#include "core/placement/rock_volume.h"

namespace scarp {

/// Finds placed rocks by the part of the map that they take up.
class RockIndex {
public:
    RockIndex(const Library& library, std::span<const Placement> rocks, float bucketSize) {
        std::vector<Vec3> centres;
        centres.reserve(rocks.size());
        volumes_.reserve(rocks.size());
        for (const Placement& rock : rocks) {
            const RockVolume& volume = volumes_.emplace_back(*library[rock.prefab], rock);
            centres.push_back(volume.centre);
            widestReach_ = widestReach_.cwiseMax(onMap(volume.reach()));
        }
        index_ = PointIndex(centres, bucketSize);
    }

    const RockVolume& volume(int rock) const { return volumes_[rock]; }

    /// Visits the index of each rock whose extent meets this one.
    template <class Visit>
    void forTouching(const Eigen::AlignedBox2f& extent, const Visit& visit) const {
        const Vec2 middle = extent.center();
        index_.forNear({middle.x(), 0, middle.y()}, Vec2(extent.sizes() / 2 + 1.01F * widestReach_),
                       [&](int rock) {
                           if (volumes_[rock].extent().intersects(extent)) {
                               visit(rock);
                           }
                       });
    }

private:
    std::vector<RockVolume> volumes_;
    Vec2 widestReach_ = Vec2::Zero();
    PointIndex index_;
};

} // namespace scarp
