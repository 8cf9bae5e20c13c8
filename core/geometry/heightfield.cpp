#include "core/geometry/heightfield.h"

#include <cmath>
#include <limits>

namespace scarp {

Heightfield::Heightfield(Grid<float> heights, double cellSize)
    : heights_(std::move(heights)), cellSize_(static_cast<float>(cellSize)),
      perMetre_(1 / cellSize_), lastColumn_(static_cast<float>(columns() - 1)),
      lastRow_(static_cast<float>(rows() - 1)),
      contentHash_(
          hashOf(hashBytes(std::as_bytes(heights_.values())), columns(), hashReal(cellSize))) {
    float lowest = std::numeric_limits<float>::max();
    float highest = std::numeric_limits<float>::lowest();
    for (const float height : heights_.values()) {
        if (std::isnan(height)) {
            ++holes_;
        } else {
            lowest = std::min(lowest, height);
            highest = std::max(highest, height);
        }
    }
    if (lowest > highest) {
        lowest = highest = 0;
    }
    bounds_ = {Vec3(0, lowest, 0), Vec3(lastColumn_ * cellSize_, highest, lastRow_ * cellSize_)};
}

std::optional<Vec3> Heightfield::hit(const Vec3& origin, const Vec3& direction) const {
    float enter = 0;
    float leave = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
        const float margin = axis == 1 ? cellSize_ : 0;
        const float low = (bounds_.min()[axis] - margin - origin[axis]) / direction[axis];
        const float high = (bounds_.max()[axis] + margin - origin[axis]) / direction[axis];
        enter = std::max(enter, std::min(low, high));
        leave = std::min(leave, std::max(low, high));
    }
    if (!(enter < leave)) {
        return std::nullopt;
    }
    const auto steps =
        static_cast<int>(std::clamp(4 * (leave - enter) * perMetre_, 1.0F, 100000.0F));
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / static_cast<float>(steps);
        const Vec3 point = origin + direction * std::lerp(enter, leave, share);
        if (point.y() <= heightAt(onMap(point))) {
            return point;
        }
    }
    return std::nullopt;
}

} // namespace scarp
