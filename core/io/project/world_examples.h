#pragma once

#include "core/io/terrain/world_terrain.h"
#include "core/model/layers/learning.h"

namespace scarp {

/// The examples that a layer would draw if the whole world were one map. It reads all the ground
/// that strokes or masks may mark, window by window.
GroundExamples examplesOfWorld(const WorldTerrain& world, const Learning& learning);

} // namespace scarp
