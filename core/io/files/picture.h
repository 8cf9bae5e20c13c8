#pragma once

#include "core/geometry/material.h"
#include "core/io/files/file_kind.h"

class QImage;

namespace scarp {

constexpr int maxPictureMegabytes = 128;

/// The whole of a picture at 8 bits a channel, or more. Throws an Error with the cause.
QImage decodePicture(std::string_view bytes, FileKind kind);

/// Empty for a null picture.
std::string encodePng(const QImage& image);

/// A PNG or a JPEG stays as it is. Throws an Error with the cause.
EncodedImage asPngOrJpeg(std::string bytes, FileKind kind);

inline bool isPng(std::string_view bytes) {
    return bytes.starts_with("\x89PNG");
}

} // namespace scarp
