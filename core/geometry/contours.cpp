#include "core/geometry/contours.h"

#include "core/base/parallel.h"
#include <algorithm>

namespace scarp {
namespace {

/// The side between a sample and the next one: twice its index, and 1 more if that is below it.
using GridSide = std::int64_t;
/// A line's way through one square.
struct ContourStep {
    GridSide in;
    GridSide out;
    int column;
    int outwards; ///< Which side of the square `out` is: clockwise, from 0 for the top.
};

/// How the lines run through each square of a row: in by one side, and out by another.
std::vector<ContourStep> crossingsOfRow(const Grid<float>& values, float level, int row) {
    std::vector<ContourStep> crossings;
    for (int column = 0; column + 1 < values.columns(); ++column) {
        // Clockwise from the top left, and each side follows its corner.
        const std::array corners{values.at(column, row), values.at(column + 1, row),
                                 values.at(column + 1, row + 1), values.at(column, row + 1)};
        const auto isHigh = [&](int corner) { return corners[corner % 4] > level; };
        if (isHigh(0) == isHigh(1) && isHigh(0) == isHigh(2) && isHigh(0) == isHigh(3)) {
            continue;
        }
        const float mean = (corners[0] + corners[1] + corners[2] + corners[3]) / 4;
        const GridSide top = 2 * (GridSide{row} * values.columns() + column);
        const std::array sides{top, top + 3, top + 2 * GridSide{values.columns()}, top + 1};
        for (int in = 0; in < 4 && !std::isnan(mean); ++in) {
            if (isHigh(in) || !isHigh(in + 1)) {
                continue;
            }
            const int turn = mean > level ? 3 : 1; // It matters only in a saddle.
            int out = in + turn;
            while (!isHigh(out) || isHigh(out + 1)) {
                out += turn;
            }
            crossings.push_back({sides[in], sides[out % 4], column, out % 4});
        }
    }
    return crossings;
}

Vec2 pointOnSide(const Grid<float>& values, float level, GridSide side,
                 const Eigen::Vector2i& offset) {
    const Eigen::Vector2i from(static_cast<int>(side / 2 % values.columns()),
                               static_cast<int>(side / 2 / values.columns()));
    const Eigen::Vector2i way = Eigen::Vector2i::Unit(side % 2);
    const float first = values.at(from.x(), from.y());
    const float second = values.at(from.x() + way.x(), from.y() + way.y());
    return (offset + from).cast<float>() + way.cast<float>() * ((level - first) / (second - first));
}

constexpr std::ptrdiff_t noContourStep = -1;

/// A step, in the list of all of them.
struct ContourLink {
    Vec2 in;
    Vec2 out;
    std::ptrdiff_t next;
};

std::vector<ContourLink> linksOfContours(const Grid<float>& values, float level,
                                         const Eigen::Vector2i& first, const CancelFlag& cancel) {
    const auto rows = parallelMap(values.rows() - 1, cancel, [&](std::size_t row) {
        return crossingsOfRow(values, level, static_cast<int>(row));
    });
    std::vector<std::ptrdiff_t> starts{0};
    for (const std::vector<ContourStep>& row : rows) {
        starts.push_back(starts.back() + std::ssize(row));
    }
    const auto stepAfter = [&](const ContourStep& step, std::size_t row) {
        constexpr std::array across{0, 1, 0, -1};
        row += across.at((step.outwards + 3) % 4);
        if (row >= rows.size()) {
            return noContourStep;
        }
        const auto inSquare = std::ranges::equal_range(
            rows[row], step.column + across.at(step.outwards), {}, &ContourStep::column);
        const auto found = std::ranges::find(inSquare, step.out, &ContourStep::in);
        return found != inSquare.end() ? starts[row] + (found - rows[row].begin()) : noContourStep;
    };
    std::vector<ContourLink> links(starts.back());
    parallelFor(rows.size(), cancel, [&](std::size_t row) {
        std::ranges::transform(rows[row], links.begin() + starts[row],
                               [&](const ContourStep& step) {
                                   return ContourLink{pointOnSide(values, level, step.in, first),
                                                      pointOnSide(values, level, step.out, first),
                                                      stepAfter(step, row)};
                               });
    });
    return links;
}

} // namespace

std::vector<Contour> traceContours(const Grid<float>& values, float level, const CancelFlag& cancel,
                                   const Eigen::Vector2i& first) {
    const std::vector<ContourLink> links = linksOfContours(values, level, first, cancel);
    std::vector<bool> isReached(links.size(), false);
    for (const ContourLink& link : links) {
        if (link.next != noContourStep) {
            isReached[link.next] = true;
        }
    }
    std::vector<bool> isTraced(links.size(), false);
    std::vector<Contour> contours;
    for (const bool isClosed : {false, true}) {
        for (std::ptrdiff_t start = 0; start < std::ssize(links); ++start) {
            if (isTraced[start] || (!isClosed && isReached[start])) {
                continue;
            }
            cancel.throwIfCancelled();
            Contour& contour = contours.emplace_back(Contour{{}, isClosed});
            for (std::ptrdiff_t at = start; at != noContourStep && !isTraced[at];
                 at = links[at].next) {
                isTraced[at] = true;
                contour.points.push_back(links[at].in);
                if (links[at].next == noContourStep) {
                    contour.points.push_back(links[at].out);
                }
            }
        }
    }
    return contours;
}

} // namespace scarp
