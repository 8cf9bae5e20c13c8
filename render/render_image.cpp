#include "render/render_image.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "render/gl/objects.h"

#include <epoxy/gl.h>

namespace scarp {

RenderedImage renderImage(Renderer& renderer, const Camera& camera, double pixelRatio,
                          const CancelFlag& cancel) {
    const int width = std::max(1, qRound(camera.viewport().x() * pixelRatio));
    const int height = std::max(1, qRound(camera.viewport().y() * pixelRatio));
    const int largest = std::min(largestImageSide, gl::largestTextureSide());
    if (std::max(width, height) > largest) {
        throw Error(
            Message::tr("A picture can be at most %1 pixels a side.", {std::to_string(largest)}));
    }
    const gl::OuterTarget outer;
    const gl::Texture texture(gl::Texture::Format::Colour, gl::Texture::Filter::Nearest, width,
                              height);
    const gl::Target target{&texture};
    target.bind();
    const FrameStatistics statistics = renderer.draw(camera, width, height, cancel);
    QImage image(width, height, QImage::Format_RGBX8888);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
    return {std::move(image).mirrored(), statistics};
}

} // namespace scarp
