#include "core/geometry/point_index.h"

#include <numeric>

namespace scarp {

PointIndex::PointIndex(const std::vector<Vec3>& points, float bucketSize)
    : bucketSize_(bucketSize) {
    if (points.empty()) {
        return;
    }
    Eigen::AlignedBox2i used;
    for (const Vec3& point : points) {
        used.extend(bucketOf(onMap(point)));
    }
    first_ = used.min();
    rowStarts_.assign(used.sizes().y() + 2, 0);
    for (const Vec3& point : points) {
        ++rowStarts_[bucketOf(onMap(point)).y() - first_.y() + 1];
    }
    std::partial_sum(rowStarts_.begin(), rowStarts_.end(), rowStarts_.begin());

    entries_.resize(points.size());
    std::vector<int> next = rowStarts_;
    for (int index = 0; index < std::ssize(points); ++index) {
        const Eigen::Vector2i bucket = bucketOf(onMap(points[index])) - first_;
        entries_[next[bucket.y()]++] = {bucket.x(), levelOf(points[index].y()), index};
    }
    for (std::size_t row = 0; row + 1 < rowStarts_.size(); ++row) {
        std::sort(entries_.begin() + rowStarts_[row], entries_.begin() + rowStarts_[row + 1]);
    }
}

} // namespace scarp
