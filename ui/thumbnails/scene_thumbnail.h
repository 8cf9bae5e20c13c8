#pragma once

#include "core/pipeline/overlay.h"
#include "core/pipeline/scene.h"

#include <QImage>

// Thumbnails, drawn without OpenGL, so that any thread can make one.
namespace scarp::ui {

/// A look at one spot from a little above, without perspective.
struct Shot {
    Vec3 centre;
    Vec2 outwards; ///< On the map, towards the viewer; of length 1.
    float width;   ///< Metres across the picture.
};

QImage sceneThumbnail(const Scene& scene, const Overlay& overlay, const Shot& shot,
                      const QSize& size);

} // namespace scarp::ui
