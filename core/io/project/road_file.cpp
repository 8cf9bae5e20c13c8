#include "core/io/project/road_file.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/files/input_file.h"
#include "core/io/project/listed_lines.h"
#include "core/io/project/markup_json.h"
#include "core/model/markup/markup_edits.h"

namespace scarp {
namespace {

constexpr std::uint64_t largestRoadFileMegabytes = 256;
constexpr double widestInDegrees = 2; ///< No map's roads span more degrees, nor fewer metres.

Eigen::AlignedBox2d extentOfLines(const ListedLines& listed) {
    Eigen::AlignedBox2d extent;
    for (const ListedLines::Line& line : listed.lines) {
        for (const Eigen::Vector2d& point : line.points) {
            extent.extend(point);
        }
    }
    return extent;
}

/// From a file's coordinates to those of a MapPoint.
Eigen::Affine2d mapFrameOf(const ListedLines& listed, const Eigen::AlignedBox2d& world,
                           const std::array<double, 3>& origin) {
    Eigen::Vector2d corner(origin[0], origin[2]);
    // North is towards -z. On a map that stands at zero, a positive y counts from its bottom edge.
    if (listed.runsNorth && corner.isZero() && world.min().isZero() &&
        extentOfLines(listed).center().y() > 0) {
        corner.y() = -world.max().y();
    }
    return Eigen::Translation2d(-corner) * Eigen::Scaling(1.0, listed.runsNorth ? -1.0 : 1.0);
}

/// The stretches of a line that come onto the map, up to a map's width beyond it.
std::vector<std::vector<MapPoint>> stretchesOnMap(const ListedLines::Line& line,
                                                  const Eigen::Affine2d& toMap,
                                                  const Eigen::AlignedBox2d& world) {
    const Eigen::AlignedBox2d near(world.min() - world.sizes(), world.max() + world.sizes());
    std::vector<std::vector<MapPoint>> stretches(1);
    for (const Eigen::Vector2d& point : line.points) {
        if (const Eigen::Vector2d place = toMap * point; near.contains(place)) {
            stretches.back().push_back({roundedForMarks(place.x()), roundedForMarks(place.y())});
        } else if (!stretches.back().empty()) {
            stretches.emplace_back();
        }
    }
    std::erase_if(stretches, [&](const std::vector<MapPoint>& points) {
        Eigen::AlignedBox2d extent;
        for (const MapPoint& point : points) {
            extent.extend(Eigen::Vector2d(point.x, point.z));
        }
        return points.size() < 2 || !extent.intersects(world);
    });
    return stretches;
}

} // namespace

std::vector<Road> loadRoads(const Path& file, const Heightfield& terrain,
                            const std::array<double, 3>& origin, const Road& model) {
    return namingFile(file, [&] {
        const std::string bytes = InputFile(file).readAll(largestRoadFileMegabytes);
        ListedLines listed =
            extensionOf(file).ends_with("json") ? parseGeoJsonLines(bytes) : parseCsvLines(bytes);
        std::erase_if(listed.lines,
                      [](const ListedLines::Line& line) { return line.points.size() < 2; });
        if (listed.lines.empty()) {
            throw Error(Message::tr("it holds no line of two points or more"));
        }
        const Eigen::AlignedBox2d extent = extentOfLines(listed);
        if (extent.sizes().maxCoeff() < widestInDegrees) {
            throw Error(Message::tr("its coordinates seem to be degrees; save it in metres, in the "
                                    "terrain's projection"));
        }
        const Eigen::AlignedBox2d world = metresOf(terrain.place().whole, terrain.exactCellSize());
        const Eigen::Affine2d toMap = mapFrameOf(listed, world, origin);
        std::vector<Road> roads;
        for (const ListedLines::Line& line : listed.lines) {
            for (std::vector<MapPoint>& points : stretchesOnMap(line, toMap, world)) {
                Road& road = roads.emplace_back(model);
                road.name = line.name.empty()
                                ? pathText(file.stem()) + ' ' + std::to_string(roads.size())
                                : line.name;
                std::erase(road.name, '\0');
                road.width =
                    std::clamp(line.width.value_or(model.width), narrowestRoad, widestRoad);
                road.points = std::move(points);
            }
        }
        if (roads.empty()) {
            throw Error(Message::tr(
                "its lines lie round %1, %2, which is off the map; check their unit and the "
                "terrain's origin",
                {formatRounded(extent.center().x(), 0), formatRounded(extent.center().y(), 0)}));
        }
        return roads;
    });
}

} // namespace scarp
