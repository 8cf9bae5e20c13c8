#pragma once

#include "core/base/hash.h"

#include <array>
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

using ColourRamp = std::array<Colour, 5>;

/// It grows lighter throughout, so that it reads without colour vision too.
constexpr ColourRamp amountRamp{
    {{50, 35, 130}, {135, 50, 170}, {225, 80, 110}, {250, 160, 50}, {250, 245, 130}}};

/// `stops` runs from 0 at its first colour to 4 at its last.
Colour colourAlong(const ColourRamp& ramp, double stops);

/// One channel, from 0 to 1.
float linearFromSrgb(float value);
float srgbFromLinear(float value);

/// Hue in turns; the rest from 0 to 1.
Colour colourFromHsv(float hue, float saturation, float value, float alpha = 1);

/// A bright colour that stays with an item for as long as its id does.
Colour colourOfId(Hash id);

/// Far apart for neighbouring indices.
Colour colourOfPrefab(int index);

} // namespace scarp
