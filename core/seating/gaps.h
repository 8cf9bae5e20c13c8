#pragma once

#include "core/pipeline/products.h"
#include "core/seating/ground.h"

#include <vector>

namespace scarp {

/// A site for each patch of `bare` samples, up to `radius` metres across each way, that is the
/// barest round it and worth a rock. A site's region is its samples' group.
std::vector<Site> findGaps(const Ground& ground, const std::vector<int>& bare, float radius,
                           float leastArea, Hash seed, const CancelFlag& cancel);

/// The least area that earns a rock in `group`, where `onCliff` is that on a cliff.
float worthARock(float onCliff, int group);

} // namespace scarp
