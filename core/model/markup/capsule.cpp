#include "core/model/markup/capsule.h"

#include "core/model/markup/road_course.h"

#include <cmath>
#include <limits>

namespace scarp {
namespace {

/// Cells: no point is further than this from the centre of its cell.
constexpr double halfCellDiagonal = 0.7072;

/// The cells, of `count` in a line, whose centres lie from `low` to `high`.
IndexRun centresWithin(double low, double high, int count) {
    const auto index = [count](double value) {
        return static_cast<int>(std::clamp(value, 0.0, static_cast<double>(count)));
    };
    return {index(std::ceil(low - 0.5)), index(std::floor(high - 0.5) + 1)};
}

} // namespace

Hash Capsule::contentHash() const {
    const auto bits = [](double value) { return std::bit_cast<Hash>(value); };
    return hashOf(bits(from.x()), bits(from.y()), bits(to.x()), bits(to.y()), bits(radius), paint,
                  zone);
}

IndexRun Capsule::rowsAmong(int rows) const {
    return centresWithin(std::min(from.y(), to.y()) - radius, std::max(from.y(), to.y()) + radius,
                         rows);
}

// The shape is convex, so a row holds one run: between the crossings of its two discs and sides.
IndexRun Capsule::columnsIn(int row, int columns) const {
    const double z = row + 0.5;
    double low = std::numeric_limits<double>::max();
    double high = -low;
    const auto cross = [&](double x) {
        low = std::min(low, x);
        high = std::max(high, x);
    };
    for (const Eigen::Vector2d& centre : {from, to}) {
        const double squared = radius * radius - (z - centre.y()) * (z - centre.y());
        if (squared >= 0) {
            cross(centre.x() - std::sqrt(squared));
            cross(centre.x() + std::sqrt(squared));
        }
    }
    if (const Eigen::Vector2d way = to - from; way.y() != 0) {
        const Eigen::Vector2d aside = Eigen::Vector2d(-way.y(), way.x()).normalized() * radius;
        for (const Eigen::Vector2d& start :
             {Eigen::Vector2d(from + aside), Eigen::Vector2d(from - aside)}) {
            const double share = (z - start.y()) / way.y();
            if (share >= 0 && share <= 1) {
                cross(start.x() + share * way.x());
            }
        }
    }
    return centresWithin(low, high, columns);
}

IndexRun Capsule::columnsNear(IndexRun rows, int columns) const {
    const Eigen::Vector2d way = to - from;
    const double reach = radius + 1;
    double one = from.x();
    double other = to.x();
    if (way.y() != 0) {
        const auto xAt = [&](double z) {
            return from.x() + std::clamp((z - from.y()) / way.y(), 0.0, 1.0) * way.x();
        };
        one = xAt(rows.first - reach);
        other = xAt(rows.end + reach);
    }
    return centresWithin(std::min(one, other) - reach, std::max(one, other) + reach, columns);
}

std::vector<Capsule> capsulesOf(const Markup& markup, const Heightfield& terrain) {
    const double cellSize = terrain.exactCellSize();
    std::vector<Capsule> capsules;
    const auto follow = [&](std::span<const MapPoint> points, double radius, Paint paint,
                            std::uint8_t zone) {
        const auto inCells = [&](std::size_t index) {
            // In few enough digits for the subtraction to be exact, wherever the map starts.
            constexpr double steps = 1 << 20;
            const Eigen::Array2d inWorld =
                Eigen::Array2d(points[index].x, points[index].z) / cellSize;
            return Eigen::Vector2d((inWorld * steps).round() / steps -
                                   terrain.place().first.array().cast<double>());
        };
        if (points.size() == 1) {
            capsules.push_back({inCells(0), inCells(0), radius, paint, zone});
        }
        for (std::size_t index = 1; index < points.size(); ++index) {
            capsules.push_back({inCells(index - 1), inCells(index), radius, paint, zone});
        }
    };
    for (const BrushStroke& stroke : markup.strokes) {
        // The finest brush still leaves an unbroken line.
        follow(stroke.polyline.points(), std::max(stroke.width / cellSize / 2, halfCellDiagonal),
               stroke.paint, stroke.zone);
    }
    for (const Road& road : markup.roads) {
        // Every point of a road lies in an excluded cell, however coarse the cells are.
        if (road.isClear) {
            follow(courseOf(road), road.width / terrain.cellSize() / 2 + halfCellDiagonal,
                   Paint::Exclude, 0);
        }
    }
    return capsules;
}

} // namespace scarp
