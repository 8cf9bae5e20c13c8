#include "core/base/colour.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace scarp {

float linearFromSrgb(float value) {
    return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
}

float srgbFromLinear(float value) {
    return value <= 0.0031308F ? value * 12.92F : 1.055F * std::pow(value, 1 / 2.4F) - 0.055F;
}

Colour colourFromHsv(float hue, float saturation, float value, float alpha) {
    const auto byte = [](float share) {
        return static_cast<std::uint8_t>(std::lround(255 * share));
    };
    const auto channel = [&](float peak) {
        const float away = std::abs(std::remainder(hue - peak, 1.0F));
        return byte(value * (1 - saturation * std::clamp(6 * away - 1, 0.0F, 1.0F)));
    };
    return {channel(0), channel(1.0F / 3), channel(2.0F / 3), byte(alpha)};
}

Colour colourAlong(const ColourRamp& ramp, double stops) {
    stops = std::clamp(stops, 0.0, 4.0);
    const int index = std::min(static_cast<int>(stops), 3);
    const auto mixed = [&](std::uint8_t Colour::*channel) {
        return static_cast<std::uint8_t>(
            std::lround(std::lerp(ramp[index].*channel, ramp[index + 1].*channel, stops - index)));
    };
    return {mixed(&Colour::red), mixed(&Colour::green), mixed(&Colour::blue)};
}

Colour colourOfId(Hash id) {
    Random random(id);
    const float hue = random.uniform();
    const float saturation = random.between(0.5F, 0.9F);
    return colourFromHsv(hue, saturation, random.between(0.75F, 1));
}

Colour colourOfPrefab(int index) {
    return colourFromHsv(0.06F + static_cast<float>(index) * (2 - std::numbers::phi_v<float>), 0.6F,
                         index % 2 == 0 ? 0.95F : 0.8F);
}

} // namespace scarp
