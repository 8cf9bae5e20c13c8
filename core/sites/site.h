#pragma once

#include "core/geometry/oriented_box.h"
#include "core/sites/edge_line.h"
#include "core/sites/formation.h"

#include <cstdint>
#include <vector>

namespace scarp {

/// One region's pieces, sorted into strips and blocks.
struct StripFlags {
    std::vector<std::uint8_t> isStrip; ///< Per piece.
};

/// Consecutive vertices of an edge line, and the ground below them: a segment or a run.
struct LineSegment {
    Hash id = 0;
    int begin = 0; ///< Vertex indices, which may wrap round a closed line.
    int end = 0;
    float length = 0; ///< Metres along the line.
    Moments ground;   ///< Never empty.
};

/// One edge line, divided end to end.
struct Chain {
    std::vector<LineSegment> segments;
};

/// A patch of face that wants one rock.
struct Site {
    enum class Role { Face, Mass, Filler, Backing, Dropped };

    Hash id = 0;
    OrientedBox box;
    Role role = Role::Face;
    std::vector<Cell> bareCells = {}; ///< Of a dropped site: the ground that is to get no rock.
    Formation formation = {};
};

} // namespace scarp
