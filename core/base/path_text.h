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

/// Absolute, without "..", and without a slash at the end.
inline Path absolutePath(const Path& path) {
    std::error_code failure;
    const Path whole = std::filesystem::absolute(path, failure);
    const Path normal = (failure ? path : whole).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

inline Path pathFromText(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

} // namespace scarp
