#include "core/io/files/picture.h"

#include "core/base/message.h"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#include <stb_image.h>

#include <QBuffer>
#include <QImageReader>

namespace scarp {
namespace {

/// Qt reads only the few TGA files that are uncompressed and in colour.
QImage decodeTga(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    constexpr std::size_t headerBytes = 18;
    constexpr int firstCompressedType = 9;
    constexpr std::int64_t longestRun = 128;
    int width = 0;
    int height = 0;
    int channels = 0;
    if (bytes.size() < headerBytes ||
        stbi_info_from_memory(data, size, &width, &height, &channels) == 0) {
        throw Error(Message::tr("the TGA is damaged, or is in another format"));
    }
    // stb makes up the pixels that a file lacks.
    const std::int64_t pixelBytes = std::int64_t{width} * height * ((data[16] + 7) / 8);
    if (pixelBytes / (data[2] >= firstCompressedType ? longestRun : 1) >
        size - std::int64_t{headerBytes}) {
        throw Error(Message::tr("the TGA is damaged: the file is cut short"));
    }
    const int wanted = channels == 2 ? 4 : channels;
    stbi_uc* pixels = stbi_load_from_memory(data, size, &width, &height, &channels, wanted);
    if (pixels == nullptr) {
        throw Error(Message::tr("the TGA is damaged, or is too large"));
    }
    const QImage::Format colour = wanted == 3 ? QImage::Format_RGB888 : QImage::Format_RGBA8888;
    return {pixels,
            width,
            height,
            qsizetype{width} * wanted,
            wanted == 1 ? QImage::Format_Grayscale8 : colour,
            stbi_image_free,
            pixels};
}

} // namespace

QImage decodePicture(std::string_view bytes, FileKind kind) {
    if (kind == FileKind::Tga) {
        return decodeTga(bytes);
    }
    // libjpeg makes up what is missing before the marker that ends the file.
    if (kind == FileKind::Jpeg &&
        bytes.find("\xFF\xD9", bytes.find("\xFF\xDA")) == std::string_view::npos) {
        throw Error(Message::tr("the JPEG is damaged: the file is cut short"));
    }
    QBuffer buffer;
    buffer.setData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    // Qt 6.11 refuses a shorter WebP, and one of a single colour takes 38 bytes.
    constexpr qsizetype shortestWebP = 40;
    if (bytes.starts_with("RIFF") && buffer.size() < shortestWebP) {
        buffer.setData(buffer.data().leftJustified(shortestWebP, '\0'));
    }
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull()) {
        throw Error(Message::tr("the picture is damaged, too large or of an unknown kind (%1)",
                                {reader.errorString().toStdString()}));
    }
    return image;
}

std::string encodePng(const QImage& image) {
    constexpr int quickly = 60; // Qt calls a PNG's lack of compression its quality.
    QBuffer png;
    image.save(&png, "PNG", quickly);
    return png.data().toStdString();
}

EncodedImage asPngOrJpeg(std::string bytes, FileKind kind) {
    if (!isPng(bytes) && !bytes.starts_with("\xFF\xD8\xFF")) {
        bytes = encodePng(decodePicture(bytes, kind).convertToFormat(QImage::Format_RGB888));
    }
    return std::make_shared<const std::string>(std::move(bytes));
}

} // namespace scarp
