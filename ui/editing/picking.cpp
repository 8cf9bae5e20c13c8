#include "ui/editing/picking.h"

#include "core/edits/standing.h"

namespace scarp::ui {

std::optional<std::set<Hash>> rocksWithin(const Scene& scene, std::span<const Placement> rocks,
                                          const Camera& camera, const QRectF& area,
                                          std::size_t most) {
    std::vector<const Placement*> framed;
    for (const Placement& rock : rocks) {
        const auto pixel = camera.pixelOf(boxOf(*scene.library, rock).centre);
        if (pixel && area.contains(pointOf(*pixel))) {
            framed.push_back(&rock);
        }
    }
    if (framed.size() > most) {
        return std::nullopt;
    }
    std::set<Hash> ids;
    for (const Placement* rock : framed) {
        // A rock's middle is often underground, so the ground just before it does not hide it.
        const RockBox box = boxOf(*scene.library, *rock);
        const Vec3 sight = box.centre - camera.eye();
        const auto ground = scene.terrain->hit(camera.eye(), sight.normalized());
        if (!ground || (*ground - camera.eye()).norm() > sight.norm() - box.size.norm() / 2) {
            ids.insert(rock->id);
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
