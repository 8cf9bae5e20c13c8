#pragma once

#include "core/base/error.h"
#include "core/base/path_text.h"
#include "core/io/json_text.h"
#include "core/io/project/json_node.h"

#include <functional>

namespace scarp {

/// A kind of JSON file that Scarp saves and opens again.
struct StoredFormat {
    std::string_view name; ///< Such as "scarp-project".
    int version;           ///< The one written, and the newest that can be read.

    /// The whole file, which starts with the format's name and version.
    std::string encode(json::Members members) const;

    /// Refuses another format, a newer version, and members other than `keys`.
    JsonNode decode(std::string_view bytes, std::vector<std::string> keys) const;
};

/// Passes a file's bytes to `read`, and starts any Error with the file's name.
void readJsonFile(const Path& file, const std::function<void(std::string_view)>& read);

/// Passes a value's text to `parse`, and starts any Error with the value's place.
template <class Parse>
auto parseNode(const JsonNode& node, const Parse& parse, std::string_view itemSeparator = ", ") {
    const std::string text = node.textOrItems(itemSeparator);
    try {
        return parse(text);
    } catch (const Error& error) {
        node.refuse(error.what());
    }
}

} // namespace scarp
