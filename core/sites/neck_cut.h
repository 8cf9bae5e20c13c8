#pragma once

#include "core/sites/partition.h"

#include <cstdint>
#include <limits>
#include <vector>

namespace scarp {

/// Per cell, 1 where its centre lies more than `step` cells inside its piece's border.
/// A thresholded Euclidean distance transform: linear in the cells, whatever the step.
std::vector<std::uint8_t> coreCells(const Region& region, const Partition& partition, float step);

/// How many separate cores the pieces shrink to.
int countCores(const Region& region, const Partition& partition, float step);

struct CutStep {
    float step; ///< Cells.

    /// Cores that must grow more than this many cells beyond the step to meet stay one piece.
    float reach = std::numeric_limits<float>::infinity();
};

/// For each step in turn: shrinks each piece by the step, grows the cores back, and cuts where
/// they meet.
Partition cutAtNecks(const Region& region, Partition partition, std::span<const CutStep> cutSteps,
                     const CancelFlag& cancel);

} // namespace scarp
