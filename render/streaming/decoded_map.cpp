#include "render/streaming/decoded_map.h"

#include <utility>

namespace scarp {

DecodedMap::DecodedMap(const std::string& bytes, int largestSide)
    : image_(QImage::fromData(QByteArrayView(bytes))) {
    if (!image_.isNull()) {
        image_ = image_
                     .scaled(image_.size().boundedTo({largestSide, largestSide}),
                             Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                     .convertToFormat(QImage::Format_RGBA8888)
                     .mirrored();
    }
}

std::unique_ptr<gl::Texture> DecodedMap::upload(FrameBudget& budget) {
    const QImage image = std::exchange(image_, {});
    if (image.isNull()) {
        return nullptr;
    }
    budget.noteUpload(image.sizeInBytes());
    return std::make_unique<gl::Texture>(gl::Texture::Format::Colour, gl::Texture::Filter::Tiled,
                                         image.width(), image.height(), image.constBits());
}

} // namespace scarp
