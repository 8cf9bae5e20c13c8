#pragma once

#include "core/base/hash.h"

#include <algorithm>
#include <cmath>

namespace scarp {

/// Level layers of uneven thickness, which follow from the altitude alone and so run on from cliff
/// to cliff.
struct Beds {
    float thickness = 0; ///< Metres on average; 0 for no beds.
    Hash seed = 0;

    /// Metres of altitude.
    float topOf(int bed) const {
        constexpr float unevenness = 0.7F; // Thicknesses by which a top may lie off its place.
        return thickness * (static_cast<float>(bed) + unevenness * unitFloat(hashOf(seed, bed)));
    }

    int indexAt(float altitude) const {
        const int bed = static_cast<int>(std::floor(std::clamp(altitude / thickness, -1e9F, 1e9F)));
        return altitude > topOf(bed) ? bed + 1 : bed;
    }

    /// From 0 to 1. Hard beds jut out, and soft ones are worn back.
    float hardnessOf(int bed) const { return unitFloat(hashOf(seed, bed, bed)); }
};

} // namespace scarp
