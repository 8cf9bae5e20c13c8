#pragma once

#include "core/sites/partition.h"

#include <cstdint>
#include <span>
#include <vector>

namespace scarp {

struct EdgeVertex {
    Vec3 position;
    Hash place;   ///< Of the cell side it was traced from.
    int cellsEnd; ///< Its cells in the line's list end here, where the next vertex's begin.
};

/// The upper edge of one or more strips. Each vertex carries the strip cells that hang below it,
/// so any stretch of the line knows its own facing and box.
struct EdgeLine {
    std::vector<EdgeVertex> vertices;
    std::vector<Cell> cells;
    bool closed = false;

    int size() const { return static_cast<int>(vertices.size()); }

    /// An index beyond either end wraps round a closed line, and stops at the end of an open one.
    int wrapped(int index) const {
        if (index >= 0 && index < size()) {
            return index;
        }
        return closed ? (index % size() + size()) % size() : std::clamp(index, 0, size() - 1);
    }

    const Vec3& at(int index) const { return vertices[wrapped(index)].position; }

    std::span<const Cell> cellsAt(int index) const {
        index = wrapped(index);
        const int begin = index > 0 ? vertices[index - 1].cellsEnd : 0;
        return std::span(cells).subspan(begin, vertices[index].cellsEnd - begin);
    }

    /// The metres of line that belong to a vertex: half the way to each of its neighbours. Measured
    /// on the map, as on a steep wall the staircase of cells makes the line's height zigzag.
    float lengthAt(int index) const {
        return (onMap(at(index + 1) - at(index)).norm() + onMap(at(index) - at(index - 1)).norm()) /
               2;
    }
};

/// The lines along the upper sides of the pieces that `isStrip` marks. Every cell of those pieces
/// goes to one vertex. All lines run clockwise round their pieces, seen from above.
std::vector<EdgeLine> traceUpperEdges(const Region& region, const Partition& partition,
                                      const std::vector<std::uint8_t>& isStrip,
                                      const Heightfield& terrain, const CancelFlag& cancel);

/// Joins the end of one line to the start of another, or its own, where each is the other's
/// nearest within `gap` metres.
std::vector<EdgeLine> joinLines(std::vector<EdgeLine> lines, const Heightfield& terrain, float gap);

/// Averages each vertex with `radius` others on either side. The ends of an open line stay.
void smoothLine(EdgeLine& line, int radius);

} // namespace scarp
