#pragma once

#include "core/pipeline/scene.h"

#include <span>

namespace scarp {

/// Per cell of a row, 1 where rock is wanted: ground steeper than `slope` degrees, with what the
/// artist includes and without what they exclude.
void markWantedRow(const Scene& scene, double slope, int row, std::span<std::uint8_t> wanted);

} // namespace scarp
