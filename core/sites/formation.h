#pragma once

#include "core/base/hash.h"
#include "core/geometry/vec.h"
#include "core/sites/beds.h"

#include <vector>

namespace scarp {

/// On a scale from 0, in the depth of a gully, to 1, on the boldest buttress.
constexpr float usualProminence = 0.5F;

/// A stretch of cliff whose rocks belong together. The defaults change nothing.
struct Formation {
    Hash id = 0;                ///< 0 for none.
    Hash familyDraw = 0;        ///< Picks among the families of the library.
    float coverageDraw = 0;     ///< From 0 to 1. It is dressed while the coverage is above this.
    float areaFactor = 1;       ///< Of the merge's target area.
    float proportionFactor = 1; ///< Of the merge's proportion.
    Vec2 dip = Vec2::Zero();    ///< The slope of its bedding along x and z.
    Beds beds = {};
};

/// One region, parted into formations.
struct RegionFormations {
    std::vector<Formation> formations;
    std::vector<int> formationOfCell;
    std::vector<float> prominenceOfCell;
    std::vector<bool> isBare; ///< Per cell: whether it is on the floor of a wide gully.
};

} // namespace scarp
