#pragma once

#include "core/base/cancel.h"
#include "core/terrain/heightfield.h"

#include <cstdint>

namespace scarp {

/// Per cell, 1 where it is steeper than `slope` degrees. With a `smoothing` radius in cells, the
/// slope is averaged first. A cell beside a hole is never steep.
Grid<std::uint8_t> steepCells(const Heightfield& terrain, double slope, int smoothing,
                              const CancelFlag& cancel);

/// One row of that, without smoothing.
void markSteepRow(const Heightfield& terrain, double slope, int row, std::span<std::uint8_t> steep);

} // namespace scarp
