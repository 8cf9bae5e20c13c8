#pragma once

#include <QStringDecoder>

#include <string_view>

namespace scarp {

/// For a text file that starts with `head`: UTF-8, UTF-16 or UTF-32, by its byte order mark or by
/// how it spells `usualFirst`.
inline QStringDecoder decoderFor(std::string_view head, char16_t usualFirst) {
    return QStringDecoder(
        QStringConverter::encodingForData({head.data(), std::ssize(head)}, usualFirst)
            .value_or(QStringConverter::Utf8));
}

} // namespace scarp
