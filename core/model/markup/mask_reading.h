#pragma once

#include <compare>
#include <string>

namespace scarp {

/// Which pixels of a picture mark the ground.
struct MaskReading {
    static constexpr const char* guessedChannel = "auto";
    /// The mean of the colours, where the picture is more opaque than not.
    static constexpr const char* greyChannel = "grey";

    std::string channel = guessedChannel; ///< Or the name of one of the picture's.
    double threshold = 50; ///< Per cent of the full value. What lies above it is marked.
    bool invert = false;

    auto operator<=>(const MaskReading&) const = default;
};

} // namespace scarp
