#pragma once

#include "core/base/cancel.h"
#include "core/geometry/oriented_box.h"
#include "core/pipeline/results.h"
#include "core/pipeline/scene.h"

#include <vector>

namespace scarp {

/// What generated rocks must give way to.
struct Obstacles {
    /// Generated rocks that would hide one of these, or be hidden by it, go; others close up.
    std::vector<Placement> fixed;

    /// The boxes of deleted rocks. The ground in the heart of each stays bare.
    std::vector<OrientedBox> cleared;

    /// Rocks that have been taken out, whose ground is to be dressed again.
    std::vector<Placement> vacated;

    /// Rocks that only count as cover: none gives way to them, and they give way to none.
    std::vector<Placement> kept;
};

/// `generated`, less those that are in the way, with new rocks in the gaps; in no order, and
/// without any of the obstacles' own. Only rocks that touch an obstacle go, and none moves. Gaps
/// are filled by the rules of the seat stage in `results`, if there was one and it fills gaps.
std::vector<Placement> makeRoom(const Scene& scene, const Results& results,
                                std::vector<Placement> generated, const Obstacles& obstacles,
                                const CancelFlag& cancel);

} // namespace scarp
