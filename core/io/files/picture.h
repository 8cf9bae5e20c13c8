#pragma once

#include "core/io/files/file_kind.h"

class QImage;

namespace scarp {

constexpr int maxPictureMegabytes = 128;

/// The whole of a picture at 8 bits a channel, or more. Throws an Error with the cause.
QImage decodePicture(std::string_view bytes, FileKind kind);

} // namespace scarp
