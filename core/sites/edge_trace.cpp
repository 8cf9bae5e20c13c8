#include "core/sites/edge_line.h"

#include "core/base/inline_calls.h"

#include <utility>

namespace scarp {
namespace {

/// A side is upper where it faces uphill by at least this cosine, averaged with its neighbours
/// so that a staircase of cells counts as the slanting line it stands for.
constexpr float leastUphill = 0.35F;
constexpr float leastUphillOfCut = 0.8F;

struct BorderSide {
    int cell;
    int side;
};

/// A cell's vertex.
struct Hook {
    int line = -1;
    int vertex = 0;
};

/// Per cell or piece of the region. Tracers share it, and each writes only for its own pieces.
struct TraceNotes {
    std::vector<Hook> hooks;
    std::vector<std::uint8_t> sidesSeen;
    std::vector<std::uint8_t> hasLine;
};

class EdgeTracer {
public:
    EdgeTracer(const Region& region, const Partition& partition, const Heightfield& terrain,
               TraceNotes& notes)
        : region_(region), partition_(partition), terrain_(terrain), hooks_(notes.hooks),
          sidesSeen_(notes.sidesSeen), hasLine_(notes.hasLine) {}

    void traceBordersOf(int cell) {
        for (int side = 0; side < 4; ++side) {
            if (!inside(cell, side) && (sidesSeen_[cell] >> side & 1) == 0) {
                addUpperSides(loopFrom({cell, side}));
            }
        }
    }

    /// A cone's only border is its foot, yet it needs a vertex to carry its cells.
    void ensureLine(int cell) {
        if (hasLine_[partition_.pieceOfCell[cell]] == 0) {
            lines_.emplace_back();
            addVertex({cell, North});
        }
    }

    std::vector<EdgeLine> linesWith(const std::vector<int>& cells) && {
        hookInnerCells(cells);
        for (const int cell : cells) {
            ++lines_[hooks_[cell].line].vertices[hooks_[cell].vertex].cellsEnd;
        }
        for (EdgeLine& line : lines_) {
            int total = 0;
            for (EdgeVertex& vertex : line.vertices) {
                total += std::exchange(vertex.cellsEnd, total);
            }
            line.cells.resize(total);
        }
        for (const int cell : cells) {
            EdgeLine& line = lines_[hooks_[cell].line];
            line.cells[line.vertices[hooks_[cell].vertex].cellsEnd++] = region_.cells[cell];
        }
        return std::move(lines_);
    }

private:
    bool inside(int cell, int side) const {
        return partition_.together(cell, region_.neighbours[cell][side]);
    }

    std::vector<BorderSide> loopFrom(BorderSide at) {
        std::vector<BorderSide> loop;
        while ((sidesSeen_[at.cell] >> at.side & 1) == 0) {
            sidesSeen_[at.cell] |= 1 << at.side;
            loop.push_back(at);
            const int ahead = turned(at.side, 1);
            const int next = region_.neighbours[at.cell][ahead];
            if (!inside(at.cell, ahead)) {
                at.side = ahead;
            } else if (inside(next, at.side)) {
                at = {region_.neighbours[next][at.side], turned(at.side, 3)};
            } else {
                at.cell = next;
            }
        }
        return loop;
    }

    /// The piece beyond a side, where a cut parts the two and no row does; else -1.
    int pieceAcrossCut(BorderSide at) const {
        const int other = region_.neighbours[at.cell][at.side];
        const auto rowOf = [&](int cell) {
            return partition_.pieces[partition_.pieceOfCell[cell]].row;
        };
        return other != noCell && rowOf(other) == rowOf(at.cell) ? partition_.pieceOfCell[other]
                                                                 : -1;
    }

    /// Per side, the cosine between its outward direction and uphill. A cut is judged as a whole,
    /// or each jog in one that runs down the face would count as a scrap of upper edge.
    std::vector<float> uphillAlong(const std::vector<BorderSide>& loop) const {
        const std::size_t count = loop.size();
        std::vector<float> uphill;
        std::vector<int> beyond;
        for (const BorderSide at : loop) {
            uphill.push_back(
                terrain_.gradient(region_.cells[at.cell]).normalized().dot(outwardOf(at.side)));
            beyond.push_back(pieceAcrossCut(at));
        }
        for (std::size_t first = 0; first < count; ++first) {
            if (beyond[first] < 0 || beyond[first] == beyond[(first + count - 1) % count]) {
                continue;
            }
            std::size_t end = first;
            float rise = 0;
            Vec2 facing = Vec2::Zero();
            for (; beyond[end % count] == beyond[first]; ++end) {
                rise += uphill[end % count];
                facing += outwardOf(loop[end % count].side);
            }
            for (std::size_t side = first; side < end && rise < leastUphillOfCut * facing.norm();
                 ++side) {
                uphill[side % count] = 0;
            }
        }
        return uphill;
    }

    void addUpperSides(const std::vector<BorderSide>& loop) {
        const int count = static_cast<int>(loop.size());
        const std::vector<float> uphill = uphillAlong(loop);
        const auto isUpper = [&](int index) {
            return uphill[(index + count - 1) % count] + 2 * uphill[index % count] +
                       uphill[(index + 1) % count] >
                   4 * leastUphill;
        };
        int start = 0;
        while (start < count && isUpper(start)) {
            ++start;
        }
        for (int index = start; index < start + count; ++index) {
            if (isUpper(index)) {
                if (index == start || !isUpper(index - 1)) {
                    lines_.emplace_back().closed = start == count;
                }
                addVertex(loop[index % count]);
            }
        }
    }

    void addVertex(BorderSide at) {
        const Cell cell = region_.cells[at.cell];
        Vec3 middle = Vec3::Zero();
        for (const Eigen::Vector2i& end : sideEnds(cell, at.side)) {
            const Vec2 point = terrain_.placeOfSample(end.x(), end.y());
            middle += Vec3(point.x(), terrain_.heights().at(end.x(), end.y()), point.y()) / 2;
        }
        // Of a cell's two upper sides the same one wins, wherever tracing began.
        Hook& hook = hooks_[at.cell];
        const Hash place = hashOf(region_.placeOf(at.cell), at.side);
        EdgeLine& line = lines_.back();
        line.vertices.push_back({middle, place, 0});
        if (hook.line < 0 || place < lines_[hook.line].vertices[hook.vertex].place) {
            hook = {static_cast<int>(lines_.size()) - 1, line.size() - 1};
        }
        hasLine_[partition_.pieceOfCell[at.cell]] = 1;
    }

    /// Slides along the line to the vertex that lies most nearly up the fall line from the cell.
    Hook slidAbove(Hook hook, Cell cell) const {
        const EdgeLine& line = lines_[hook.line];
        const Vec2 centre = onMap(terrain_.centre(cell));
        const Vec2 uphill = terrain_.gradient(cell).normalized();
        const Vec2 contour(-uphill.y(), uphill.x());
        const auto distance = [&](int vertex) {
            const Vec2 offset = onMap(line.at(vertex)) - centre;
            return offset.norm() + std::abs(offset.dot(contour));
        };
        for (const int direction : {1, -1}) {
            for (int moves = 0;
                 moves < 2 && distance(hook.vertex + direction) < distance(hook.vertex); ++moves) {
                hook.vertex = line.wrapped(hook.vertex + direction);
            }
        }
        return hook;
    }

    SCARP_INLINE_CALLS void hookInnerCells(const std::vector<int>& cells) {
        std::vector<int> queue;
        queue.reserve(cells.size());
        for (const int cell : cells) {
            if (hooks_[cell].line >= 0) {
                queue.push_back(cell);
            }
        }
        for (std::size_t done = 0; done < queue.size(); ++done) {
            const int cell = queue[done];
            for (const int other : region_.neighbours[cell]) {
                if (partition_.together(cell, other) && hooks_[other].line < 0) {
                    hooks_[other] = slidAbove(hooks_[cell], region_.cells[other]);
                    queue.push_back(other);
                }
            }
        }
    }

    const Region& region_;
    const Partition& partition_;
    const Heightfield& terrain_;
    std::vector<EdgeLine> lines_;
    std::vector<Hook>& hooks_;
    std::vector<std::uint8_t>& sidesSeen_;
    std::vector<std::uint8_t>& hasLine_;
};

} // namespace

std::vector<EdgeLine> traceUpperEdges(const Region& region, const Partition& partition,
                                      const std::vector<std::uint8_t>& isStrip,
                                      const Heightfield& terrain, const CancelFlag& cancel) {
    TraceNotes notes{std::vector<Hook>(region.cells.size()),
                     std::vector<std::uint8_t>(region.cells.size(), 0),
                     std::vector<std::uint8_t>(partition.pieces.size(), 0)};
    auto batches = batchesOf(partition);
    std::vector<EdgeLine> lines = parallelConcat(batches.size(), cancel, [&](std::size_t batch) {
        std::vector<int>& cells = batches[batch];
        std::erase_if(cells, [&](int cell) { return isStrip[partition.pieceOfCell[cell]] == 0; });
        EdgeTracer tracer(region, partition, terrain, notes);
        for (const int cell : cells) {
            tracer.traceBordersOf(cell);
        }
        for (const int cell : cells) {
            tracer.ensureLine(cell);
        }
        return std::move(tracer).linesWith(cells);
    });
    // Where one batch ends must not show, as distant ground decides it.
    std::ranges::sort(lines, {}, [](const EdgeLine& line) { return line.vertices.front().place; });
    return lines;
}

} // namespace scarp
