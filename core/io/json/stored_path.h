#pragma once

#include "core/base/path_text.h"

#include <string>
#include <string_view>

// Paths inside a saved file, which survive a move of its folder and a change of platform.
namespace scarp {

/// Absolute, without "..", and without a slash at the end.
Path absolutePath(const Path& path);

/// Relative to the folder of `owner`, with forward slashes; absolute only on another drive.
std::string encodePath(const Path& path, const Path& owner);

/// Takes either slash. The file need not exist.
Path decodePath(std::string_view text, const Path& owner);

} // namespace scarp
