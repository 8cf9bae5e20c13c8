#pragma once

#include "render/passes/rocks/rock_field.h"

namespace scarp {

/// Fills in the cover of a field that has its squares and models: on the ground under each rock,
/// its colour, and in alpha its radius as terrain.frag reads it. The ground takes that colour where
/// the rock is too small to draw, so a far cliff still looks dressed.
void paintFarCover(RockField& field, const Heightfield& terrain, int largestTextureSide,
                   const RockField* last, const CancelFlag& cancel);

} // namespace scarp
