#include "core/geometry/voronoi.h"

#include "core/base/inline_calls.h"

#include <array>
#include <limits>

namespace scarp {

// Each unit cube holds one random point, and the nearest of the eight round the place wins.
SCARP_INLINE_CALLS Hash voronoiPart(const Vec3& place, Hash seed) {
    const Vec3 first = (place.array() - 0.5F).floor();
    const auto index = first.cast<std::int64_t>().eval();
    // One axis at a time, which takes half the hashing.
    std::array<Hash, 8> ids{hashOf(seed)};
    for (int axis = 0; axis < 3; ++axis) {
        for (int corner = 0; corner < 1 << axis; ++corner) {
            ids[corner + (1 << axis)] = hashOf(ids[corner] + static_cast<Hash>(index[axis] + 1));
            ids[corner] = hashOf(ids[corner] + static_cast<Hash>(index[axis]));
        }
    }
    Hash nearest = 0;
    float least = std::numeric_limits<float>::infinity();
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 cube =
            first + Eigen::Vector3i(corner & 1, corner >> 1 & 1, corner >> 2).cast<float>();
        const Hash id = ids[corner];
        const Vec3 point = cube + Vec3(unitFloat(id), unitFloat(id << 20U), unitFloat(id << 40U));
        const float distance = (point - place).squaredNorm();
        nearest = distance < least ? id : nearest;
        least = std::min(least, distance);
    }
    return nearest;
}

} // namespace scarp
