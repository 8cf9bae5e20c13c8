#pragma once

#include "core/pipeline/scene.h"
#include "render/view/camera.h"

#include <QRectF>

#include <set>

namespace scarp::ui {

inline QPointF pointOf(const Vec2& pixel) {
    return {pixel.x(), pixel.y()};
}

/// The rocks whose middles are in `area`, less those behind a hill. None if there are over `most`.
std::optional<std::set<Hash>> rocksWithin(const Scene& scene, std::span<const Placement> rocks,
                                          const Camera& camera, const QRectF& area,
                                          std::size_t most);

/// Round the boxes of all of them.
Bounds boundsOfRocks(const Library& library, std::span<const Placement> rocks);

} // namespace scarp::ui
