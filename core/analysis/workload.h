#pragma once

#include "core/level/level.h"
#include "core/pipeline/scene.h"

namespace scarp {

/// A quick guess at the bytes that dressing a scene's area takes, besides its terrain.
double estimatedWorkBytes(const Scene& scene, const Level& level);

} // namespace scarp
