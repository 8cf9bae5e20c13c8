#pragma once

#include "core/base/cancel.h"
#include "core/pipeline/overlay.h"
#include "render/view/map_squares.h"

namespace scarp {

/// A line as line.vert takes it.
struct LineStroke {
    Vec3 from;
    Vec3 to;
    Colour colour;
    float width;
    float shownDepth;   ///< Metres behind the ground at which it still shows in full.
    float ghostedDepth; ///< And at which it still shows faintly.
};

struct LineSquare {
    Hash hash = 0; ///< Of what it was made from.
    Bounds bounds;
    std::vector<LineStroke> strokes;
};

/// An overlay's lines and the edges of its boxes, in a quadtree over the map. The finest level has
/// them as they are. Each above has those of four squares below, simplified.
struct LineTree {
    struct Inputs {
        MapSquares map;
        std::shared_ptr<const Overlay> overlay; ///< Or none.

        bool operator==(const Inputs&) const = default;
    };

    /// Null where there is no line.
    using Level = Grid<std::shared_ptr<const LineSquare>>;

    /// Shares the squares that are as in `last`, which is of the same map or null.
    LineTree(const Inputs& inputs, const LineTree* last, const CancelFlag& cancel);

    /// Metres within which the ends of lines are joined on a level above the finest.
    float grainOf(int level) const { return std::ldexp(cellSize, level); }

    float cellSize;
    std::vector<Level> levels; ///< The finest first, and one square last; none without an overlay.
};

} // namespace scarp
