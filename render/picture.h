#pragma once

#include "render/renderer.h"

#include <QImage>

namespace scarp {

constexpr int largestPictureSide = 8192; ///< Pixels.

struct RenderedPicture {
    QImage image;
    FrameStatistics statistics;
};

/// Draws into an image as large as the camera's viewport times `pixelRatio`. The renderer's context
/// must be current.
RenderedPicture takePicture(Renderer& renderer, const Camera& camera, double pixelRatio = 1);

} // namespace scarp
