#pragma once

#include "core/geometry/grid.h"

#include <optional>

namespace scarp {

/// Samples. No value has a say in the smoothing of one that is farther away.
constexpr int stepSmoothingReach = 256;

/// Turns the stairs of a terrain with 256 levels back into slopes. Each value must be a whole
/// number of `level`s, from 0 to 255 of them, or NaN. No value moves by more than half a level,
/// and values beside a jump of two levels or more, which is real, do not move at all.
/// `stepSlope` is the rise over run of one level across one cell.
void smoothSteps(Grid<float>& values, float level, double stepSlope);

/// The size of one level, if these 16-bit values are 8-bit ones that were widened.
std::optional<float> widenedLevel(const Grid<float>& values);

} // namespace scarp
