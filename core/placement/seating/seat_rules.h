#pragma once

#include "core/placement/matching/pose.h"

namespace scarp {

struct FitRules {
    float sink = 0;       ///< The least share of a rock's surface that should be underground.
    float rise = 0;       ///< Metres that a rock may stand above the lip.
    float bulge = 0;      ///< Metres that it may stand out of the face.
    float protrusion = 0; ///< Metres that it should stand out at least.
};

struct SeatRules {
    PoseRules poseRules;
    FitRules fit;
    float rockSize = 1;  ///< Metres.
    float coverage = 1;  ///< The share of the face to dress.
    int margin = 0;      ///< Cells beyond the steep ground that rocks may cover freely.
    int clearance = 0;   ///< Cells round excluded ground on which no rock may show either.
    float leastGain = 0; ///< Square metres of face that a rock must add to stay.
    bool refine = true;
    bool fill = true;
};

} // namespace scarp
