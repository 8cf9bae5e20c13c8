#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace scarp {

using Path = std::filesystem::path;

/// UTF-8 with forward slashes, on every platform.
inline std::string pathText(const Path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

inline Path pathFromText(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

} // namespace scarp
