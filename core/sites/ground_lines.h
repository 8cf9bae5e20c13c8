#pragma once

#include "core/geometry/contours.h"
#include "core/sites/edge_line.h"

namespace scarp {

// Lines that stones can follow, in metres on the map.

std::vector<Contour> waterLines(const Heightfield& terrain, float level, const CancelFlag& cancel);

/// Cells that are followed up or down from a cliff's line, to find how high the cliff is.
constexpr int mostCliffSteps = 256;

enum class CliffEnd { Lip, Toe };

struct CliffLineRules {
    CliffEnd end;
    float slope;       ///< Radians.
    float leastHeight; ///< Metres.
};

std::vector<Contour> cliffLines(const Heightfield& terrain, const CliffLineRules& rules,
                                const CancelFlag& cancel);

/// The parts of a line that have ground under them, with vertices at most `spacing` metres apart.
/// Each vertex carries the cell under it.
std::vector<EdgeLine> drapedLines(const Contour& line, const Heightfield& terrain, float spacing);

/// The cells under a line.
Region regionUnder(const EdgeLine& line, const Heightfield& terrain);

float lengthOf(const Contour& line);

/// What a line stands for.
struct LineKind {
    float halfWidth = 0;    ///< Metres to either side that are road.
    bool isOfCliff = false; ///< The cliff's own rocks may lie over it.
};

} // namespace scarp
