#pragma once

#include "core/model/layers/learning.h"
#include "core/terrain/heightfield.h"

namespace scarp {

/// Cells round a cell within which heights have a say in its features.
constexpr int featureReach = 192;

/// The shape of the ground round each cell of one tile, row after row and tileSide to a row.
/// `scale` is in metres, so that a feature means the same on every map.
std::vector<GroundFeatures> featuresOfTile(const Heightfield& terrain, double scale, int across,
                                           int down);

/// For a first example on this map.
double featureScaleOf(const Heightfield& terrain);

} // namespace scarp
