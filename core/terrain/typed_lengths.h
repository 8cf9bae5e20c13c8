#pragma once

#include "core/terrain/heightfield.h"

namespace scarp {

/// Metres, as it was typed: 1.953, not the double that is nearest to the float.
double typedCellSize(const Heightfield& terrain);

/// Metres from the first row to the last, where Unity has the terrain's position. Of a tile set,
/// those are the origin tile's rows.
double lengthOfOriginTile(const Heightfield& terrain);

} // namespace scarp
