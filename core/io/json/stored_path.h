#pragma once

#include "core/base/path_text.h"
#include "core/io/json/json_node.h"

#include <string>
#include <string_view>

// Paths inside a saved file, which survive a move of its folder and a change of platform.
namespace scarp {

/// As JSON: relative to the folder of `owner`, with forward slashes; absolute only on another
/// drive, and null if it is empty. Throws an Error for a name that is not Unicode.
std::string encodePath(const Path& path, const Path& owner);

/// Takes either slash. The file need not exist.
Path decodePath(const JsonNode& node, const Path& owner);

} // namespace scarp
