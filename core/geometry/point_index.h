#pragma once

#include "core/geometry/vec.h"

#include <algorithm>
#include <limits>
#include <vector>

namespace scarp {

/// Finds points by their place on the map. Buckets are fixed to the world, so the order in which a
/// search meets points does not change when distant points come or go.
class PointIndex {
public:
    PointIndex() = default;
    PointIndex(const std::vector<Vec3>& points, float bucketSize);

    /// Visits the index of every point within `reach` along each axis, and some just beyond.
    template <class Visit>
    void forAround(const Vec3& centre, const Vec3& reach, const Visit& visit) const {
        const Eigen::Vector2i low = (bucketOf(onMap(centre - reach)) - first_).cwiseMax(0);
        const Eigen::Vector2i high = bucketOf(onMap(centre + reach)) - first_;
        const int lowest = levelOf(centre.y() - reach.y());
        const int highest = levelOf(centre.y() + reach.y());
        const int lastRow = std::min(high.y(), static_cast<int>(rowStarts_.size()) - 2);
        for (int row = low.y(); row <= lastRow; ++row) {
            const auto end = entries_.begin() + rowStarts_[row + 1];
            auto entry = std::lower_bound(entries_.begin() + rowStarts_[row], end,
                                          Entry{low.x(), lowest, 0});
            while (entry != end && entry->column <= high.x()) {
                if (entry->level >= lowest && entry->level <= highest) {
                    visit((entry++)->point);
                } else {
                    const int column = entry->column + (entry->level > highest ? 1 : 0);
                    entry = std::lower_bound(entry, end, Entry{column, lowest, 0});
                }
            }
        }
    }

    /// The same along x and z, at any altitude.
    template <class Visit>
    void forNear(const Vec3& centre, const Vec2& reach, const Visit& visit) const {
        forAround({centre.x(), 0, centre.z()},
                  {reach.x(), std::numeric_limits<float>::infinity(), reach.y()}, visit);
    }

    template <class Visit>
    void forNear(const Vec3& centre, float reach, const Visit& visit) const {
        forNear(centre, Vec2(reach, reach), visit);
    }

private:
    struct Entry {
        int column;
        int level;
        int point;
        auto operator<=>(const Entry&) const = default;
    };

    /// A sheer wall stacks its points in few buckets, which levels of altitude divide again.
    int levelOf(float y) const {
        constexpr float bucketsPerLevel = 8;
        return static_cast<int>(
            std::min(1e9F, std::max(-1e9F, std::floor(y / (bucketsPerLevel * bucketSize_)))));
    }

    Eigen::Vector2i bucketOf(const Vec2& point) const {
        return (point / bucketSize_).array().floor().max(-1e9F).min(1e9F).cast<int>();
    }

    float bucketSize_ = 1;
    Eigen::Vector2i first_ = Eigen::Vector2i::Zero();
    std::vector<int> rowStarts_;
    std::vector<Entry> entries_; ///< Sorted within each row.
};

} // namespace scarp
