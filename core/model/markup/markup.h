#pragma once

#include "core/base/path_text.h"
#include "core/model/markup/markup_raster.h"
#include "core/model/markup/mask_reading.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace scarp {

/// Metres from the world's sample (0, 0), so it stays on its ground when tiles are added.
struct MapPoint {
    double x = 0;
    double z = 0;
    bool operator==(const MapPoint&) const = default;
};

/// The points of a stroke. Copies share them, so that every undo step can hold every stroke.
class Polyline {
public:
    Polyline() = default;
    explicit Polyline(std::vector<MapPoint> points)
        : points_(std::make_shared<const std::vector<MapPoint>>(std::move(points))) {}

    std::span<const MapPoint> points() const {
        return points_ ? std::span(*points_) : std::span<const MapPoint>();
    }

    bool operator==(const Polyline& other) const {
        return points_ == other.points_ || std::ranges::equal(points(), other.points());
    }

private:
    std::shared_ptr<const std::vector<MapPoint>> points_;
};

/// What a stroke or a mask does to the ground under it. Only strokes erase, and only other strokes.
enum class Paint : std::uint8_t { Exclude, Include, Zone, Erase, EraseRule, EraseZone };

struct BrushStroke {
    Paint paint = Paint::Exclude;
    std::uint8_t zone = 0; ///< With Paint::Zone: counting from 1 through the zones.
    double width = 0;      ///< The brush's diameter, in metres.
    Polyline polyline;
    bool operator==(const BrushStroke&) const = default;
};

/// A picture that is stretched over the terrain, and paints the ground that it marks.
struct MaskImage {
    Path file;
    Paint paint = Paint::Exclude;
    std::uint8_t zone = 0; ///< As a stroke's.
    MaskReading reading = {};
    bool operator==(const MaskImage&) const = default;
};

constexpr double narrowestRoad = 0.01; ///< Metres.
constexpr double widestRoad = 10000;

struct Road {
    std::string name;
    double width = 8; ///< Metres.
    std::vector<MapPoint> points;
    bool isSmooth = false; ///< A curve through its points.
    bool isClear = true;   ///< If not, it is only a drawn line for edging, and keeps no rock out.
    bool operator==(const Road&) const = default;
};

/// Metres, as the terrain's heights are before its origin is added.
struct HeightLimit {
    std::optional<double> lowest;
    std::optional<double> highest;
    bool operator==(const HeightLimit&) const = default;
};

constexpr std::size_t maxZones = 254; ///< A byte holds these, no zone, and no rocks.

/// Where the artist wants rocks, as they said it. A MarkupRaster is this on the cells of one
/// terrain.
struct Markup {
    std::vector<Zone> zones; ///< Their names differ.
    std::vector<MaskImage> masks;
    HeightLimit heights;
    std::vector<BrushStroke> strokes; ///< Oldest first.
    std::vector<Road> roads;
    std::optional<double> waterLevel = {}; ///< Metres, as for a HeightLimit.
    bool operator==(const Markup&) const = default;
};

} // namespace scarp
