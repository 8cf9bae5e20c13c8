#include "ui/tools/painting/draping.h"

#include "core/model/markup/markup_edits.h"
#include "core/model/markup/road_course.h"

#include <QPainter>

namespace scarp::ui {

std::optional<QPointF> Draper::pixelOf(const Vec2& place) const {
    constexpr float farOffScreen = 20000; // Pixels. A line to beyond this is slow to draw.
    const Vec3 point = terrain.onGround(place);
    if (point.hasNaN() || !terrain.extent().contains(place)) {
        return std::nullopt;
    }
    const auto pixel = camera.pixelOf(point);
    return pixel && pixel->cwiseAbs().maxCoeff() < farOffScreen
               ? std::optional(QPointF(pixel->x(), pixel->y()))
               : std::nullopt;
}

QPainterPath Draper::line(std::span<const Vec2> places) const {
    QPainterPath path;
    bool isDown = false;
    const auto visit = [&](const Vec2& place) {
        const auto pixel = pixelOf(place);
        if (pixel && isDown) {
            path.lineTo(*pixel);
        } else if (pixel) {
            path.moveTo(*pixel);
        }
        isDown = pixel.has_value();
    };
    for (std::size_t index = 1; index < places.size(); ++index) {
        const Vec2& from = places[index - 1];
        const Vec2 way = places[index] - from;
        const float stride =
            std::max(terrain.cellSize(), 4 * metresPerPixel(terrain.onGround(from)));
        const int steps = static_cast<int>(std::clamp(way.norm() / stride, 1.0F, 256.0F));
        for (int step = index == 1 ? 0 : 1; step <= steps; ++step) {
            visit(from + way * (static_cast<float>(step) / static_cast<float>(steps)));
        }
    }
    return path;
}

QPainterPath Draper::ring(const Vec2& centre, float radius) const {
    constexpr int corners = 96;
    std::vector<Vec2> places;
    for (int corner = 0; corner <= corners; ++corner) {
        const float angle = 2 * pi * static_cast<float>(corner) / corners;
        places.emplace_back(centre + radius * Vec2(std::cos(angle), std::sin(angle)));
    }
    return line(places);
}

QPainterPath Draper::line(const Road& road) const {
    return line(placesOf(courseOf(road)));
}

std::vector<Vec2> Draper::placesOf(std::span<const MapPoint> points) const {
    std::vector<Vec2> places;
    places.reserve(points.size());
    for (const MapPoint& point : points) {
        places.push_back(metresOf(terrain, point));
    }
    return places;
}

float Draper::metresPerPixel(const Vec3& point) const {
    return (point - camera.eye()).norm() / camera.focalLength();
}

void drawRimmed(QPainter& painter, const QPainterPath& path, const QColor& colour, double width) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(path, QPen(QColor(0, 0, 0, 150), width + 2));
    painter.strokePath(path, QPen(colour, width));
}

} // namespace scarp::ui
