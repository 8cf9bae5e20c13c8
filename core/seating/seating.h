#pragma once

#include "core/seating/fitter.h"

#include <vector>

namespace scarp {

struct SeatRules {
    Stance stance;
    FitRules fit;
    float coverage = 1;  ///< The share of the face to dress.
    int margin = 0;      ///< Cells beyond the steep ground that rocks may cover freely.
    float leastGain = 0; ///< Square metres of face that a rock must add to stay.
    bool refine = true;
    bool fill = true;
};

/// Fits the matched rocks to the ground, removes those that add nothing and fills the gaps.
/// Within a pass no rock sees another's move, so neither thread count nor a distant edit matters.
std::vector<Placement> seatRocks(const Scene& scene, const Results& results, const SeatRules& rules,
                                 const CancelFlag& cancel);

} // namespace scarp
