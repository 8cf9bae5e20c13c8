#pragma once

#include "core/geometry/vec.h"

#include <algorithm>
#include <vector>

namespace scarp {

/// Finds points by their place on the map. Buckets are fixed to the world, so the order in which a
/// search meets points does not change when distant points come or go.
class PointIndex {
public:
    PointIndex() = default;
    PointIndex(const std::vector<Vec3>& points, float bucketSize);

    /// Visits the index of every point within `reach` along x and z, and some just beyond.
    template <class Visit>
    void forNear(const Vec3& centre, const Vec2& reach, const Visit& visit) const {
        const Eigen::Vector2i low = (bucketOf(onMap(centre) - reach) - first_).cwiseMax(0);
        const Eigen::Vector2i high = bucketOf(onMap(centre) + reach) - first_;
        const int lastRow = std::min(high.y(), static_cast<int>(rowStarts_.size()) - 2);
        for (int row = low.y(); row <= lastRow; ++row) {
            const auto end = entries_.begin() + rowStarts_[row + 1];
            auto entry =
                std::lower_bound(entries_.begin() + rowStarts_[row], end, std::pair(low.x(), 0));
            for (; entry != end && entry->first <= high.x(); ++entry) {
                visit(entry->second);
            }
        }
    }

    template <class Visit>
    void forNear(const Vec3& centre, float reach, const Visit& visit) const {
        forNear(centre, Vec2(reach, reach), visit);
    }

private:
    Eigen::Vector2i bucketOf(const Vec2& point) const {
        return (point / bucketSize_).array().floor().max(-1e9F).min(1e9F).cast<int>();
    }

    float bucketSize_ = 1;
    Eigen::Vector2i first_ = Eigen::Vector2i::Zero();
    std::vector<int> rowStarts_;
    std::vector<std::pair<int, int>> entries_; ///< Bucket column and point, sorted within each row.
};

} // namespace scarp
