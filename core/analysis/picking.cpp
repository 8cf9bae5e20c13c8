#include "core/analysis/picking.h"

namespace scarp {
namespace {

constexpr float missed = std::numeric_limits<float>::infinity();

/// Metres along the ray to the nearest triangle, from either side.
float distanceToRock(const Prefab& prefab, const Placement& rock, const Vec3& origin,
                     const Vec3& direction) {
    const Bounds& box = prefab.shape.bounds();
    const float radius = box.sizes().cwiseProduct(rock.scale).norm() / 2;
    if ((rock.place(box.center()) - origin).cross(direction).norm() > radius) {
        return missed;
    }
    const Quat back = rock.rotation.conjugate();
    const Vec3 from = (back * (origin - rock.position)).cwiseQuotient(rock.scale);
    const Vec3 along = (back * direction).cwiseQuotient(rock.scale);
    const std::vector<Vec3>& corners = prefab.mesh.positions;
    float nearest = missed;
    for (const auto& [first, second, third] : prefab.mesh.triangles) {
        Mat3 sides;
        sides << corners[second] - corners[first], corners[third] - corners[first], -along;
        // Two shares of the sides, then the distance. A ray in the triangle's plane gives NaN.
        const Vec3 hit = sides.inverse() * (from - corners[first]);
        if ((hit.array() >= 0).all() && hit.x() + hit.y() <= 1) {
            nearest = std::min(nearest, hit.z());
        }
    }
    return nearest;
}

} // namespace

const Placement* rockAlong(const Scene& scene, const IndexedRocks& rocks, const Vec3& origin,
                           const Vec3& direction) {
    const std::optional<Vec3> ground = scene.terrain->hit(origin, direction);
    float nearest = ground ? (*ground - origin).norm() : missed;
    const Placement* met = nullptr;
    for (const int index : rocks.index().along(origin, direction, nearest)) {
        const Placement& rock = rocks.rocks()[index];
        const Prefab& prefab = *scene.library->at(rock.prefab);
        if (const float distance = distanceToRock(prefab, rock, origin, direction);
            distance < nearest) {
            nearest = distance;
            met = &rock;
        }
    }
    return met;
}

} // namespace scarp
