#pragma once

#include "core/io/terrain/stored_heights.h"

namespace scarp {

/// Turns stored values into metres by the chosen convention, and no-data into NaN. Adds to the
/// options used and to the warnings.
void convertToMetres(StoredHeights& heights, const HeightmapOptions& options, double cellSize);

} // namespace scarp
