#include "core/geometry/extreme_vertices.h"

#include <algorithm>

namespace scarp {

std::vector<Vec3> extremeVerticesOf(std::span<const Vec3> vertices) {
    Bounds bounds;
    for (const Vec3& vertex : vertices) {
        bounds.extend(vertex);
    }
    const Vec3 sizes = bounds.sizes().cwiseMax(std::numeric_limits<float>::epsilon());
    std::vector<Vec3> extremes;
    for (int index = 0; index < 27 && !vertices.empty(); ++index) {
        const Eigen::Vector3i way(index % 3 - 1, index / 3 % 3 - 1, index / 9 - 1);
        const Vec3 direction = way.cast<float>().cwiseQuotient(sizes);
        const Vec3& farthest = *std::ranges::max_element(
            vertices, {}, [&](const Vec3& vertex) { return direction.dot(vertex); });
        if (!way.isZero() && std::ranges::count(extremes, farthest) == 0) {
            extremes.push_back(farthest);
        }
    }
    return extremes;
}

} // namespace scarp
