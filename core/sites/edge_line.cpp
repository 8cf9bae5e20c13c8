#include "core/sites/edge_line.h"

#include "core/geometry/point_index.h"

#include <tuple>

namespace scarp {
namespace {

constexpr int noLine = -1;

/// Per line, the line that continues it.
std::vector<int> successors(const std::vector<EdgeLine>& lines, const Heightfield& terrain,
                            float gap) {
    std::vector<Vec3> starts;
    starts.reserve(lines.size());
    for (const EdgeLine& line : lines) {
        starts.push_back(line.at(0));
    }
    const PointIndex index(starts, gap);
    const auto faceApart = [&](const EdgeLine& first, const EdgeLine& second) {
        return !first.cells.empty() && !second.cells.empty() &&
               terrain.gradient(first.cells.back()).dot(terrain.gradient(second.cells.front())) < 0;
    };

    using Meeting = std::tuple<float, Hash, int>; // Distance, a tie-break, and the other line.
    std::vector<Meeting> next(lines.size(), {gap, 0, noLine});
    std::vector<Meeting> previous = next;
    for (int from = 0; from < std::ssize(lines); ++from) {
        const EdgeLine& line = lines[from];
        const Vec3& end = line.vertices.back().position;
        index.forNear(end, gap, [&](int to) {
            const bool couldBeRing = static_cast<float>(line.size()) * terrain.cellSize() > 4 * gap;

            if (line.closed || lines[to].closed || faceApart(line, lines[to]) ||
                (to == from && !couldBeRing)) {
                return;
            }
            const float distance = (starts[to] - end).norm();
            const Hash tie = hashOf(line.vertices.back().place, lines[to].vertices.front().place);
            next[from] = std::min(next[from], {distance, tie, to});
            previous[to] = std::min(previous[to], {distance, tie, from});
        });
    }
    std::vector<int> successor(lines.size(), noLine);
    for (int from = 0; from < std::ssize(lines); ++from) {
        const int to = std::get<int>(next[from]);
        if (to != noLine && std::get<int>(previous[to]) == from) {
            successor[from] = to;
        }
    }
    return successor;
}

void appendLine(EdgeLine& line, const EdgeLine& more) {
    for (EdgeVertex vertex : more.vertices) {
        vertex.cellsEnd += static_cast<int>(line.cells.size());
        line.vertices.push_back(vertex);
    }
    line.cells.insert(line.cells.end(), more.cells.begin(), more.cells.end());
}

} // namespace

std::vector<EdgeLine> joinLines(std::vector<EdgeLine> lines, const Heightfield& terrain,
                                float gap) {
    if (lines.empty() || gap <= 0) {
        return lines;
    }
    const std::vector<int> successor = successors(lines, terrain, gap);
    std::vector<bool> continuesAnother(lines.size(), false);
    for (const int line : successor) {
        if (line != noLine) {
            continuesAnother[line] = true;
        }
    }
    std::vector<EdgeLine> joined;
    std::vector<bool> taken(lines.size(), false);
    // Chains go first, from their starts; what is left then lies on rings.
    for (const bool rings : {false, true}) {
        for (int first = 0; first < std::ssize(lines); ++first) {
            if (taken[first] || (continuesAnother[first] && !rings)) {
                continue;
            }
            EdgeLine& line = joined.emplace_back(std::move(lines[first]));
            line.closed = line.closed || rings;
            taken[first] = true;
            for (int at = successor[first]; at != noLine && !taken[at]; at = successor[at]) {
                appendLine(line, lines[at]);
                taken[at] = true;
            }
        }
    }
    return joined;
}

void smoothLine(EdgeLine& line, int radius) {
    std::vector<Vec3> smoothed(line.vertices.size(), Vec3::Zero());
    for (int vertex = 0; vertex < line.size(); ++vertex) {
        const int reach = line.closed ? std::min(radius, line.size() / 8)
                                      : std::min({radius, vertex, line.size() - 1 - vertex});
        for (int offset = -reach; offset <= reach; ++offset) {
            smoothed[vertex] +=
                line.at(vertex + offset) * static_cast<float>(reach + 1 - std::abs(offset));
        }
        smoothed[vertex] /= static_cast<float>((reach + 1) * (reach + 1));
    }
    for (int vertex = 0; vertex < line.size(); ++vertex) {
        line.vertices[vertex].position = smoothed[vertex];
    }
}

} // namespace scarp
