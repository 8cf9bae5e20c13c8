#pragma once

#include "core/geometry/prefab.h"
#include "core/terrain/heightfield.h"

#include <memory>

namespace scarp {

constexpr double exampleRockSize = 8; ///< Metres.

/// Plateaus and cliffs, 513 samples a side. Made once.
std::shared_ptr<const Heightfield> exampleTerrain();

/// Fractured rocks of different proportions, whose sources read "builtin:NAME". Made once.
std::shared_ptr<const Library> builtinRocks();

} // namespace scarp
