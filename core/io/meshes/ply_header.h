#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace scarp {

struct PlyProperty {
    std::string name;
    std::size_t bytes = 0; ///< In a binary file. For a list, those of its length.
};

struct PlyElement {
    std::string name;
    std::uint64_t count = 0;
    std::vector<PlyProperty> properties = {};

    /// The least that one of them takes in a binary file.
    std::size_t bytes() const;
};

struct PlyHeader {
    std::string format; ///< "ascii", "binary_little_endian" or "binary_big_endian".
    std::vector<PlyElement> elements;
    std::size_t bytes = 0;
};

/// Throws an Error for a file that is damaged, is cut short or has no faces.
PlyHeader checkedPlyHeader(std::string_view bytes);

} // namespace scarp
