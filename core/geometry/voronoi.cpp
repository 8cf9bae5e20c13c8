#include "core/geometry/voronoi.h"

#include <limits>

namespace scarp {

// Each unit cube holds one random point, and the nearest of the eight round the place wins.
Hash voronoiPart(const Vec3& place, Hash seed) {
    const Vec3 first = (place.array() - 0.5F).floor();
    Hash nearest = 0;
    float least = std::numeric_limits<float>::infinity();
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 cube =
            first + Eigen::Vector3i(corner & 1, corner >> 1 & 1, corner >> 2).cast<float>();
        const auto index = cube.cast<std::int64_t>().eval();
        const Hash id = hashOf(seed, index.x(), index.y(), index.z());
        const Vec3 point = cube + Vec3(unitFloat(id), unitFloat(id << 20U), unitFloat(id << 40U));
        if (const float distance = (point - place).squaredNorm(); distance < least) {
            least = distance;
            nearest = id;
        }
    }
    return nearest;
}

} // namespace scarp
