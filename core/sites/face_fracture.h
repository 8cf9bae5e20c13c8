#pragma once

#include "core/sites/partition.h"
#include <functional>

namespace scarp {

struct FractureRules {
    float size = 1;    ///< Metres across a patch.
    float creases = 0; ///< From 0 to 1: how strongly borders are drawn to ridges and gullies.
    std::function<Hash(const Vec3&)> seedAt;
    float leastHeight = 0; ///< Metres over the face. A lower piece stays one patch.
};

/// Divides each piece into connected patches. A cell's patch depends only on ground within a few
/// patch sizes of it.
Partition fractureFaces(const Region& region, const Partition& partition,
                        const Heightfield& terrain, const FractureRules& rules,
                        const CancelFlag& cancel);

} // namespace scarp
