#include "core/sites/ground_lines.h"

#include "core/base/inline_calls.h"
#include "core/base/parallel.h"
#include <algorithm>

namespace scarp {
namespace {

/// The cosine between uphill and the way into the cliff. Below it the line is a cliff's end.
constexpr float leastSquareness = 0.3F;
constexpr float intoFirstCell = 0.6F; ///< Cells from a line to ground that is surely the cliff's.

/// The stretches of a line whose points all pass a test of their index.
template <class Keeps>
std::vector<Contour> stretchesWhere(const Contour& line, const Keeps& keeps) {
    std::vector<Contour> stretches(1);
    for (std::size_t index = 0; index < line.points.size(); ++index) {
        if (keeps(index)) {
            stretches.back().points.push_back(line.points[index]);
        } else {
            stretches.emplace_back();
        }
    }
    if (line.isClosed && stretches.size() == 1) {
        stretches.front().isClosed = true;
    } else if (line.isClosed) {
        const std::vector<Vec2> first = std::exchange(stretches.front().points, {});
        stretches.back().points.insert(stretches.back().points.end(), first.begin(), first.end());
    }
    std::erase_if(stretches, [](const Contour& stretch) { return stretch.points.size() < 2; });
    return stretches;
}

/// Whether steep ground goes on from a place, to the least height from the altitude `start`:
/// upwards if `way` is 1, or downwards.
SCARP_INLINE_CALLS bool isHighEnough(const Heightfield& terrain, Vec2 place, float start, float way,
                                     const CliffLineRules& rules) {
    const float steepRise = std::tan(rules.slope);
    for (int step = 0; step < mostCliffSteps; ++step) {
        const GroundPoint ground = terrain.groundAt(place);
        if (std::abs(ground.height - start) >= rules.leastHeight) {
            return true;
        }
        if (step > 1 && !(ground.gradient.norm() > steepRise)) {
            return false;
        }
        place += ground.gradient.normalized() * (way * terrain.cellSize());
    }
    return false;
}

} // namespace

std::vector<Contour> waterLines(const Heightfield& terrain, float level, const CancelFlag& cancel) {
    std::vector<Contour> lines = traceContours(terrain.heights(), level, cancel, terrain.offset());
    for (Contour& line : lines) {
        for (Vec2& point : line.points) {
            point *= terrain.cellSize();
        }
    }
    return lines;
}

std::vector<Contour> cliffLines(const Heightfield& terrain, const CliffLineRules& rules,
                                const CancelFlag& cancel) {
    Grid<float> rises(terrain.columns() - 1, terrain.rows() - 1);
    parallelFor(rises.rows(), cancel, [&](std::size_t index) {
        const auto row = static_cast<int>(index);
        for (int column = 0; column < rises.columns(); ++column) {
            rises.at(column, row) = terrain.gradient(Cell::at(column, row)).norm();
        }
    });
    std::vector<Contour> borders =
        traceContours(rises, std::tan(rules.slope), cancel, terrain.offset());
    const float way = rules.end == CliffEnd::Toe ? 1 : -1;
    return parallelConcat(borders.size(), cancel, [&](std::size_t border) {
        std::vector<Vec2>& points = borders[border].points;
        for (Vec2& point : points) {
            point = (point.array() + 0.5F) * terrain.cellSize();
        }
        return stretchesWhere(borders[border], [&](std::size_t index) {
            constexpr std::size_t reach = 2;
            const Vec2 along = points[std::min(index + reach, points.size() - 1)] -
                               points[index - std::min(index, reach)];
            const Vec2 intoCliff = leftOf(along).normalized();
            const Vec2 inside = points[index] + intoCliff * (intoFirstCell * terrain.cellSize());
            const Vec2 uphill = terrain.groundAt(inside).gradient.normalized();
            return way * uphill.dot(intoCliff) > leastSquareness &&
                   isHighEnough(terrain, inside, terrain.heightAt(points[index]), way, rules);
        });
    });
}

std::vector<EdgeLine> drapedLines(const Contour& line, const Heightfield& terrain, float spacing) {
    // Leg by leg, so that moving one end of a line leaves the rest of it as it was.
    Contour fine{{}, line.isClosed};
    for (std::size_t leg = 0; leg < line.points.size(); ++leg) {
        const Vec2& from = line.points[leg];
        const bool isEnd = leg + 1 == line.points.size() && !line.isClosed;
        const Vec2 way =
            isEnd ? Vec2::Zero().eval() : line.points[(leg + 1) % line.points.size()] - from;
        const int steps = isEnd ? 1 : static_cast<int>(std::ceil(way.norm() / spacing));
        if (!terrain.extent().intersects(Eigen::AlignedBox2f(from).extend(from + way))) {
            fine.points.push_back(from); // Far from a world's middle, most legs are off the map.
            continue;
        }
        for (int step = 0; step < steps; ++step) {
            fine.points.emplace_back(from +
                                     way * (static_cast<float>(step) / static_cast<float>(steps)));
        }
    }
    const Eigen::AlignedBox2f map = terrain.extent();
    std::vector<EdgeLine> lines;
    for (const Contour& stretch : stretchesWhere(fine, [&](std::size_t index) {
             return map.contains(fine.points[index]) &&
                    !std::isnan(terrain.heightAt(fine.points[index]));
         })) {
        EdgeLine& draped = lines.emplace_back();
        draped.closed = stretch.isClosed;
        for (const Vec2& point : stretch.points) {
            draped.cells.push_back(terrain.cellAt(point));
            draped.vertices.push_back({terrain.onGround(point),
                                       hashOf(hashReal(terrain.datumPlace().x() + point.x()),
                                              hashReal(terrain.datumPlace().y() + point.y())),
                                       static_cast<int>(draped.cells.size())});
        }
    }
    return lines;
}

Region regionUnder(const EdgeLine& line, const Heightfield& terrain) {
    std::vector<std::pair<std::uint16_t, std::uint16_t>> cells(line.cells.size());
    std::ranges::transform(line.cells, cells.begin(),
                           [](Cell cell) { return std::pair(cell.row, cell.column); });
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    std::vector<RowSpan> spans;
    for (const auto& [row, column] : cells) {
        if (spans.empty() || spans.back().row != row || spans.back().end != column) {
            spans.push_back({row, column, column, 0});
        }
        ++spans.back().end;
    }
    return {std::move(spans), terrain};
}

float lengthOf(const Contour& line) {
    float length = line.isClosed ? (line.points.back() - line.points.front()).norm() : 0;
    for (std::size_t index = 1; index < line.points.size(); ++index) {
        length += (line.points[index] - line.points[index - 1]).norm();
    }
    return length;
}

} // namespace scarp
