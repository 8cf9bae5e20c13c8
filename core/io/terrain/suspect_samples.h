#pragma once

#include "core/io/terrain/stored_heights.h"

// Stored values that may be no heights at all. `cell` is the cell size, in the unit of those
// values. Each gives a warning, or none.
namespace scarp {

/// Zeros that reach the map's edge, and from which the ground leaps up nearly everywhere. The sea
/// has a shore.
std::optional<std::string> findZeroBorder(const Grid<float>& values, double cell);

/// Single samples far above or below all their neighbours.
std::optional<std::string> findWildSamples(const StoredHeights& heights, double cell);

} // namespace scarp
