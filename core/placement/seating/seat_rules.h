#pragma once

#include "core/placement/matching/pose.h"
#include "core/placement/seating/cell_class_map.h"
#include "core/placement/seating/schedule.h"

namespace scarp {

struct FitRules {
    float sink = 0;       ///< The least share of a rock's surface that should be underground.
    float rise = 0;       ///< Metres that a rock may stand above the lip.
    float bulge = 0;      ///< Metres that it may stand out of the face.
    float protrusion = 0; ///< Metres that it should stand out at least.
    float bedIn = 0; ///< From 0 to 1: how much an underside or a back that shows counts against it.
    std::optional<float> bedTop = std::nullopt; ///< The altitude at which its top is held.
};

struct SeatRules {
    PoseRules poseRules;
    FitRules fit;
    float rockSize = 1; ///< Metres.
    float coverage = 1; ///< The share of the face to dress.
    ZoneDistances distances;
    float leastGain = 0;     ///< Square metres of face that a rock must add to stay.
    bool refine = true;      ///< Whether rocks that add nothing may be dropped.
    bool onlyShells = false; ///< Whether every prefab for the face is open at the back.
    std::vector<SeatingPass> passes = {};
};

} // namespace scarp
