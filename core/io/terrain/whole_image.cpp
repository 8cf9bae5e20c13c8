#include "core/base/message.h"
#include "core/io/files/picture.h"
#include "core/io/terrain/image_file.h"

#include <QImage>

namespace scarp {

ImageFile openWholeImage(InputFile& file, FileKind kind) {
    const std::string bytes = file.readAll(maxPictureMegabytes);
    QImage pixels = decodePicture(bytes, kind);
    checkGridSize(pixels.width(), pixels.height(), 1);
    ImageFile image;
    image.columns = pixels.width();
    image.rows = pixels.height();
    if (pixels.format() == QImage::Format_Grayscale8) {
        image.channels = {"Y"};
    } else if (pixels.hasAlphaChannel()) {
        image.channels = {"R", "G", "B", "A"};
        pixels.convertTo(QImage::Format_RGBA8888);
    } else {
        image.channels = {"R", "G", "B"};
        pixels.convertTo(QImage::Format_RGB888);
    }
    const std::string name = kind == FileKind::Jpeg  ? "JPEG"
                             : kind == FileKind::Tga ? "TGA"
                                                     : "WebP";
    image.facts.type = {SampleType::Number::Unsigned, 8};
    image.facts.format = Message::tr("8-bit %1", {name});
    constexpr std::size_t firstChunks = 4096;
    if (kind == FileKind::Jpeg ||
        (kind == FileKind::WebP &&
         bytes.substr(0, firstChunks).find("VP8L") == std::string::npos)) {
        image.facts.warnings.push_back(
            Message::tr("%1 compression lowers the quality of heights: it adds ripples, which may "
                        "be taken for cliffs. A 16-bit PNG is better.",
                        {name}));
    }
    image.decode = [pixels, count = image.columns * image.channels.size()](const PixelSink& sink) {
        std::vector<float> samples(count);
        for (int row = 0; row < pixels.height(); ++row) {
            std::copy_n(pixels.constScanLine(row), count, samples.begin());
            sink({0, row, 1, samples});
        }
    };
    return image;
}

} // namespace scarp
