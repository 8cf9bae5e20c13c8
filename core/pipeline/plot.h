#pragma once

#include "core/params/parameter.h"

#include <vector>

namespace scarp {

/// Counts that help in choosing one parameter's value. For a step array there is one per step;
/// for a number they are a histogram, on whose axis the number is a line.
struct Plot {
    std::vector<int> counts;
    std::vector<int> countsBefore = {}; ///< The histogram of the stage's input, on the same bins.

    /// What the bins span, in equal ratios; in metres or square metres for a length or an area.
    /// The first and last also hold all that lies beyond.
    Range axis = {};
};

} // namespace scarp
