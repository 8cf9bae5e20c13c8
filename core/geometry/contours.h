#pragma once

#include "core/base/cancel.h"
#include "core/geometry/grid.h"
#include "core/geometry/vec.h"

namespace scarp {

struct Contour {
    std::vector<Vec2> points;
    bool isClosed = false;
};

/// To the left of a way on the map, seen from above.
inline Vec2 leftOf(const Vec2& way) {
    return {way.y(), -way.x()};
}

/// The lines on which `values` cross `level`, as (column, row) between the samples. The higher
/// values are on their left, and they end at a NaN. The first sample counts as `first`.
std::vector<Contour> traceContours(const Grid<float>& values, float level, const CancelFlag& cancel,
                                   const Eigen::Vector2i& first = {0, 0});

} // namespace scarp
