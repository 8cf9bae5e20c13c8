#include "core/model/markup/markup_edits.h"

#include <cmath>

namespace scarp {
namespace {

template <class Painted>
void dropZoneFrom(std::vector<Painted>& all, std::uint8_t zone) {
    std::erase_if(all, [&](const Painted& painted) { return painted.zone == zone; });
    for (Painted& painted : all) {
        if (painted.zone > zone) {
            --painted.zone;
        }
    }
}

} // namespace

double roundedForMarks(double metres) {
    constexpr double stepsPerMetre = 10000;
    return std::round(metres * stepsPerMetre) / stepsPerMetre + 0; // Never -0.
}

MapPoint mapPointOf(const Heightfield& terrain, const Vec2& metres) {
    const Eigen::Vector2d place =
        terrain.datumPlace() +
        metres.cwiseMax(terrain.extent().min()).cwiseMin(terrain.extent().max()).cast<double>();
    return {roundedForMarks(place.x()), roundedForMarks(place.y())};
}

Vec2 metresOf(const Heightfield& terrain, const MapPoint& point) {
    return (Eigen::Vector2d(point.x, point.z) - terrain.datumPlace()).cast<float>();
}

Vec2 nearestOnLeg(const Vec2& from, const Vec2& to, const Vec2& point) {
    const Vec2 way = to - from;
    const float squared = way.squaredNorm();
    return from + way * (squared > 0 ? std::clamp(way.dot(point - from) / squared, 0.0F, 1.0F) : 0);
}

void PolylineSimplifier::add(const Vec2& point) {
    if (kept_.empty()) {
        kept_.push_back(point);
        return;
    }
    if (point == (since_.empty() ? kept_ : since_).back()) {
        return;
    }
    const auto strays = [&](const Vec2& passed) {
        return (nearestOnLeg(kept_.back(), point, passed) - passed).norm() > tolerance_;
    };
    if (std::ranges::any_of(since_, strays)) {
        kept_.push_back(since_.back());
        since_.clear();
    }
    since_.push_back(point);
}

Polyline PolylineSimplifier::polylineOn(const Heightfield& terrain) const {
    std::vector<MapPoint> points;
    points.reserve(kept_.size() + 1);
    for (const Vec2& point : kept_) {
        points.push_back(mapPointOf(terrain, point));
    }
    if (!since_.empty()) {
        points.push_back(mapPointOf(terrain, since_.back()));
    }
    return Polyline(std::move(points));
}

void removeZone(Markup& markup, std::uint8_t zone) {
    markup.zones.erase(markup.zones.begin() + zone - 1);
    dropZoneFrom(markup.strokes, zone);
    dropZoneFrom(markup.masks, zone);
}

} // namespace scarp
