#pragma once

#include "core/base/colour.h"
#include "core/model/markup/markup.h"

#include <cmath>

namespace scarp {

/// How marked ground is shown. Zones count from 1, and their hues keep clear of red and green.
inline Colour colourOfPaint(Paint paint, int zone = 0) {
    constexpr float goldenShare = 0.618F;
    switch (paint) {
    case Paint::Exclude:
        return {240, 60, 50};
    case Paint::Include:
        return {70, 235, 90};
    case Paint::Zone:
        return colourFromHsv(
            0.48F + 0.42F * std::fmod(0.25F + goldenShare * static_cast<float>(zone - 1), 1.0F),
            0.75F, 1);
    default:
        return {255, 255, 255};
    }
}

} // namespace scarp
