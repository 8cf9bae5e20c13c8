#include "render/passes/overlay/line_tree.h"

#include "core/base/parallel.h"

#include <memory_resource>
#include <ranges>
#include <unordered_map>
#include <unordered_set>

namespace scarp {
namespace {

constexpr float boxEdgeWidth = 1.3F; ///< Pixels.

using SquarePointer = std::shared_ptr<const LineSquare>;

void addStroke(LineSquare& square, const LineStroke& stroke) {
    if (stroke.from.allFinite() && stroke.to.allFinite()) {
        square.strokes.push_back(stroke);
        square.bounds.extend(stroke.from).extend(stroke.to);
    }
}

void addEdges(LineSquare& square, const OrientedBox& box, Colour colour) {
    for (int edge = 0; edge < 12; ++edge) {
        const int axis = edge / 4;
        Vec3 middle = Vec3::Zero();
        middle[(axis + 1) % 3] = edge % 2 == 0 ? -1 : 1;
        middle[(axis + 2) % 3] = edge % 4 < 2 ? -1 : 1;
        addStroke(square,
                  {box.pointAt(middle - Vec3::Unit(axis)), box.pointAt(middle + Vec3::Unit(axis)),
                   colour, boxEdgeWidth, 0, box.size.maxCoeff()});
    }
}

void addLine(LineSquare& square, const Overlay::Line& line, float cellSize) {
    // A straight line between two points of the ground cuts through what lies between.
    const float sunk = 2 * cellSize + 0.15F * (line.to - line.from).norm();
    addStroke(square, {line.from, line.to, line.colour, line.width, sunk, 4 * sunk});
}

/// The square of `last` at this index, if it was made from the same.
SquarePointer keptSquare(const LineTree::Level* last, std::size_t index, Hash hash) {
    const SquarePointer old = last != nullptr ? last->values()[index] : nullptr;
    return old && old->hash == hash ? old : nullptr;
}

LineTree::Level finestLevel(const MapSquares& map, const Overlay& overlay,
                            const LineTree::Level* last, const CancelFlag& cancel) {
    static_assert(sizeof(Overlay::Box) == 64 && sizeof(Overlay::Line) == 32, "Padding is hashed.");
    struct Contents {
        Hash hash = 0;
        std::vector<std::uint32_t> boxes;
        std::vector<std::uint32_t> lines;
    };
    std::vector<Contents> contents(map.count());
    const auto noted = [&](const auto& item, const Vec3& place) -> Contents& {
        cancel.throwIfCancelled();
        Contents& square = contents[map.indexOf(place)];
        square.hash = hashOf(square.hash + hashBytes(std::as_bytes(std::span(&item, 1))));
        return square;
    };
    for (std::uint32_t index = 0; index < overlay.boxes.size(); ++index) {
        noted(overlay.boxes[index], overlay.boxes[index].box.centre).boxes.push_back(index);
    }
    for (std::uint32_t index = 0; index < overlay.lines.size(); ++index) {
        noted(overlay.lines[index], overlay.lines[index].from).lines.push_back(index);
    }

    LineTree::Level level(map.columns, map.rows);
    parallelFor(contents.size(), cancel, [&](std::size_t index) {
        const auto& [hash, boxes, lines] = contents[index];
        level.values()[index] = keptSquare(last, index, hash);
        if (level.values()[index] || hash == 0) {
            return;
        }
        LineSquare square{hash, {}, {}};
        square.strokes.reserve(12 * boxes.size() + lines.size());
        for (const std::uint32_t box : boxes) {
            addEdges(square, overlay.boxes[box].box, overlay.boxes[box].colour);
        }
        for (const std::uint32_t line : lines) {
            addLine(square, overlay.lines[line], map.cellSize);
        }
        level.values()[index] = std::make_shared<const LineSquare>(std::move(square));
    });
    return level;
}

/// Joins all ends that lie in one cube of a lattice, and keeps one stroke between any two cubes. A
/// line that fits into a cube stays only if nothing else marks that place.
std::vector<LineStroke> simplified(const std::vector<const LineSquare*>& parts, float grain) {
    struct Node {
        Vec3 place;
        bool isMarked = false;
    };
    const auto cubeOf = [grain](const Vec3& point) {
        const Eigen::Vector3i cube =
            (point / grain).array().floor().max(-1e9F).min(1e9F).cast<int>();
        return hashOf(cube.x(), cube.y(), cube.z());
    };
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_map<Hash, Node> knots(&memory);
    std::pmr::unordered_set<Hash> pairs(&memory);
    std::vector<std::pair<const LineStroke*, Node*>> specks;
    std::vector<LineStroke> kept;
    // Backwards, as later strokes lie on top.
    for (const LineSquare* part : parts) {
        for (const LineStroke& stroke : std::views::reverse(part->strokes)) {
            const Hash first = cubeOf(stroke.from);
            const Hash second = cubeOf(stroke.to);
            Node& from = knots.try_emplace(first, Node{stroke.from}).first->second;
            if (first == second) {
                specks.emplace_back(&stroke, &from);
            } else if (pairs.insert(first + second).second) {
                Node& to = knots.try_emplace(second, Node{stroke.to}).first->second;
                from.isMarked = to.isMarked = true;
                kept.push_back({from.place, to.place, stroke.colour, stroke.width,
                                std::max(stroke.shownDepth, grain), stroke.ghostedDepth});
            }
        }
    }
    for (const auto& [stroke, knot] : specks) {
        if (!std::exchange(knot->isMarked, true)) {
            kept.push_back(*stroke);
        }
    }
    return {kept.rbegin(), kept.rend()};
}

LineTree::Level levelAbove(const LineTree::Level& below, float grain, const LineTree::Level* last,
                           const CancelFlag& cancel) {
    LineTree::Level level((below.columns() + 1) / 2, (below.rows() + 1) / 2);
    parallelFor(level.values().size(), cancel, [&](std::size_t index) {
        LineSquare square;
        std::vector<const LineSquare*> parts;
        for (int child = 0; child < 4; ++child) {
            const int column = static_cast<int>(index) % level.columns() * 2 + child % 2;
            const int row = static_cast<int>(index) / level.columns() * 2 + child / 2;
            if (below.contains(column, row) && below.at(column, row)) {
                parts.push_back(below.at(column, row).get());
                square.hash = hashOf(square.hash, parts.back()->hash);
                square.bounds.extend(parts.back()->bounds);
            }
        }
        level.values()[index] = keptSquare(last, index, square.hash);
        if (!level.values()[index] && !parts.empty()) {
            square.strokes = simplified(parts, grain);
            level.values()[index] = std::make_shared<const LineSquare>(std::move(square));
        }
    });
    return level;
}

} // namespace

LineTree::LineTree(const Inputs& inputs, const LineTree* last, const CancelFlag& cancel)
    : cellSize(inputs.map.cellSize) {
    if (!inputs.overlay) {
        return;
    }
    const auto lastLevel = [&] {
        return last != nullptr && !last->levels.empty() ? &last->levels[levels.size()] : nullptr;
    };
    levels.push_back(finestLevel(inputs.map, *inputs.overlay, lastLevel(), cancel));
    while (levels.back().values().size() > 1) {
        levels.push_back(levelAbove(levels.back(), grainOf(static_cast<int>(levels.size())),
                                    lastLevel(), cancel));
    }
}

} // namespace scarp
