#pragma once

#include "core/geometry/prefab.h"
#include "core/terrain/heightfield.h"

#include <array>
#include <memory>

// One rock that leans on two peaks. Any mirror, half turn, swap of axes or wrong unit on the way
// into an engine takes a point of the rock off its summit.
namespace scarp {

constexpr int calibrationSide = 129; ///< Samples, 1 m apart.
constexpr float calibrationTop = 32; ///< Metres: above every height.

/// Where the rock's two points touch the ground: the high summit, then the low one.
std::array<Vec3, 2> calibrationSummits();

/// Each is made once.
std::shared_ptr<const Heightfield> calibrationTerrain();
std::shared_ptr<const Library> calibrationRocks();

Placement calibrationPlacement();

} // namespace scarp
