#pragma once

#include "core/placement/seating/sample_set.h"
#include "core/sites/products.h"

#include <vector>

namespace scarp {

struct Gap {
    Site site;
    float area; ///< Bare square metres.
};

/// Each patch of `bare` samples, up to `radius` metres each way, that is the barest round it and
/// has `leastArea` square metres or more. Two of them may have the same id.
std::vector<Gap> findGaps(const SampleSet& ground, const std::vector<int>& bare, float radius,
                          float leastArea, Hash seed, const CancelFlag& cancel);

} // namespace scarp
