#pragma once

#include "core/base/hash.h"

#include <cstdint>

namespace scarp {

/// sRGB, with straight alpha.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;
    bool operator==(const Colour&) const = default;
};

/// Hue in turns; the rest from 0 to 1.
Colour colourFromHsv(float hue, float saturation, float value, float alpha = 1);

/// A bright colour that stays with an item for as long as its id does.
Colour colourOfId(Hash id);

/// Far apart for neighbouring indices.
Colour colourOfPrefab(int index);

} // namespace scarp
