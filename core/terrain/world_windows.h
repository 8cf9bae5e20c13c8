#pragma once

#include "core/terrain/world_place.h"

#include <array>
#include <functional>
#include <vector>

namespace scarp {

// A world that is too large to hold is worked on in windows.

/// Windows meet at multiples of this many cells.
constexpr int windowStep = 256;

/// In doubles, as a world's count may pass any integer's.
inline double cellCountOf(const WorldBox& box) {
    return cellCountsOf(box).cast<double>().prod();
}

/// Whether no line between windows runs through it.
bool isWithinOneStep(const WorldBox& box);

/// Cut across its longer side, at such a line. It must not be within one step.
std::array<WorldBox, 2> halvesOf(const WorldBox& box);

/// Windows of at most `mostCells` that make up the box, less those that are not wanted. A box that
/// is not wanted must have no part that is.
std::vector<WorldBox> windowsOf(const WorldBox& box, double mostCells,
                                const std::function<bool(const WorldBox&)>& isWanted);

/// One of `count` boxes, from 0, that make up the box and are about alike in size. It may be empty.
WorldBox partOf(const WorldBox& box, int index, int count);

} // namespace scarp
