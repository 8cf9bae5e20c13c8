#include "ui/tools/editing/picking.h"

#include "core/base/parallel.h"
#include "core/placement/edits/resolved_edit.h"

namespace scarp::ui {

std::optional<std::set<Hash>> rocksWithin(const Scene& scene, std::span<const Placement> rocks,
                                          const Camera& camera, const QRectF& area,
                                          std::size_t most) {
    // Once, as Camera::pixelOf would turn the camera's axes anew for each of a map's rocks.
    const Eigen::Matrix4f clip = camera.clipFromEye(1, 2);
    const Vec2 middle = camera.viewport() / 2;
    std::vector<const Placement*> framed;
    for (const Placement& rock : rocks) {
        const Eigen::Vector4f seen =
            clip * (boxOf(*scene.library, rock).centre - camera.eye()).homogeneous();
        const Vec2 offset = Vec2(seen.x(), -seen.y()).cwiseProduct(middle) / seen.w();
        if (seen.w() > 0 && area.contains(pointOf(middle + offset))) {
            framed.push_back(&rock);
        }
    }
    if (framed.size() > most) {
        return std::nullopt;
    }
    const auto isInSight = parallelMap(framed.size(), CancelFlag::never(), [&](std::size_t index) {
        // A rock's middle is often underground, so the ground just before it does not hide it.
        const RockBox box = boxOf(*scene.library, *framed[index]);
        const Vec3 sight = box.centre - camera.eye();
        const auto ground = scene.terrain->hit(camera.eye(), sight.normalized());
        // Not a bool, as threads cannot share a vector of those.
        return static_cast<int>(!ground || (*ground - camera.eye()).norm() >
                                               sight.norm() - box.size.norm() / 2);
    });
    std::set<Hash> ids;
    for (std::size_t index = 0; index < framed.size(); ++index) {
        if (isInSight[index] != 0) {
            ids.insert(framed[index]->id);
        }
    }
    return ids;
}

Bounds boundsOfRocks(const Library& library, std::span<const Placement> rocks) {
    Bounds bounds;
    for (const Placement& rock : rocks) {
        const OrientedBox box = boxOf(library, rock).oriented();
        bounds.extend(Bounds(box.centre - box.reach(), box.centre + box.reach()));
    }
    return bounds;
}

} // namespace scarp::ui
