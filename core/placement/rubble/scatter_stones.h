#pragma once

#include "core/base/message.h"
#include "core/placement/matching/matcher.h"
#include "core/placement/seating/cell_class_map.h"
#include "core/sites/products.h"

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
    CellClasses cellClasses;
    const Matcher& matcher;
};

namespace products {
inline constexpr RegionProduct<std::vector<Placement>> fallenStones{
    {QT_TRANSLATE_NOOP("Message", "fallen stones")}};
} // namespace products

/// Metres from a region to any part of its stones, from the rules' reach and size.
inline float farthestStone(float reach, float size, float rockSize) {
    return reach + 2 * size + rockSize;
}

/// The stones below one region, whatever rocks are there. `formations` may be null.
std::vector<Placement> scatterStones(const Region& region, const RegionFormations* formations,
                                     const StoneSurroundings& surroundings,
                                     const RubbleRules& rules, const CancelFlag& cancel);

} // namespace scarp
