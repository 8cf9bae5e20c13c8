#pragma once

#include "core/placement/matching/matcher.h"
#include "core/placement/rock_index.h"
#include "core/placement/seating/cell_class_map.h"

#include <vector>

namespace scarp {

/// How stones fall in one zone.
struct RubbleRules {
    float amount = 0;     ///< Stones per rock size of a tall cliff's foot.
    float size = 0;       ///< Metres along the larger stones.
    float reach = 0;      ///< Metres from the foot.
    float gather = 0;     ///< From 0, evenly along every foot, to 1, in heaps under tall faces.
    float steepSlope = 0; ///< Radians. No stone stays on steeper ground.
    float coverage = 1;   ///< Formations that it leaves bare shed nothing.
    float maxScale = noScaleLimit;
    Hash seed = 0;
};

/// What stones must keep clear of, and what picks their family.
struct StoneSurroundings {
    const Scene& scene;
    const RockIndex& rocks;
    CellClasses cellClasses;
    const Matcher& matcher;
};

/// The stones below one region. `formations` may be null.
std::vector<Placement> scatterStones(const Region& region, const RegionFormations* formations,
                                     const StoneSurroundings& surroundings,
                                     const RubbleRules& rules, const CancelFlag& cancel);

} // namespace scarp
