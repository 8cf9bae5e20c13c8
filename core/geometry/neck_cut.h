#pragma once

#include "core/geometry/partition.h"

#include <cstdint>
#include <limits>
#include <vector>

namespace scarp {

/// Per cell, 1 where its centre lies more than `step` cells inside its piece's border.
/// A thresholded Euclidean distance transform: linear in the cells, whatever the step.
std::vector<std::uint8_t> coreCells(const Region& region, const Partition& partition, float step);

/// How many separate cores the pieces shrink to.
int countCores(const Region& region, const Partition& partition, float step);

/// Shrinks each piece by `step` cells, grows the cores back, and cuts where they meet.
/// Cores that must grow more than `reach` cells beyond the step to meet stay one piece.
Partition cutAtNecks(const Region& region, const Partition& partition, float step,
                     float reach = std::numeric_limits<float>::infinity());

} // namespace scarp
