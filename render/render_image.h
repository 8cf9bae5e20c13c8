#pragma once

#include "render/renderer.h"

#include <QImage>

namespace scarp {

constexpr int largestImageSide = 8192; ///< Pixels.

struct RenderedImage {
    QImage image;
    FrameStatistics statistics;
};

/// Draws into an image as large as the camera's viewport times `pixelRatio`. The renderer's context
/// must be current.
RenderedImage renderImage(Renderer& renderer, const Camera& camera, double pixelRatio = 1,
                          const CancelFlag& cancel = CancelFlag::never());

} // namespace scarp
