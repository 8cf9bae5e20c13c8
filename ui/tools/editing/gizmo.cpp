#include "ui/tools/editing/gizmo.h"

#include "ui/tools/editing/picking.h"
#include "ui/viewport/hud.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace scarp::ui {
namespace {

// In pixels.
constexpr double gripSlack = 8;
constexpr float hubRadius = 10;

constexpr QColor litHandle(0xff, 0xe0, 0x60);
constexpr QColor gripShadow(0x10, 0x12, 0x16, 0xb0);

/// Where handles overlap, the earlier is taken.
constexpr std::array<Handle, 7> allGrips{{{Handle::Kind::Free, 0},
                                          {Handle::Kind::Plane, 0},
                                          {Handle::Kind::Plane, 1},
                                          {Handle::Kind::Plane, 2},
                                          {Handle::Kind::Axis, 0},
                                          {Handle::Kind::Axis, 1},
                                          {Handle::Kind::Axis, 2}}};

QPolygonF projected(const std::vector<Vec3>& points, const Camera& camera) {
    QPolygonF pixels;
    for (const Vec3& point : points) {
        const auto pixel = camera.pixelOf(point);
        if (!pixel) {
            return {};
        }
        pixels.append(pointOf(*pixel));
    }
    return pixels;
}

/// From `middle + first`, through `half` radians to either side.
std::vector<Vec3> arcOf(const Vec3& middle, const Vec3& first, const Vec3& axis, float half) {
    constexpr int steps = 24;
    std::vector<Vec3> points;
    for (int step = -steps; step <= steps; ++step) {
        points.emplace_back(middle +
                            turnAbout(axis, half * static_cast<float>(step) / steps) * first);
    }
    return points;
}

double distanceToOutline(const QPolygonF& outline, const QPointF& point) {
    double nearest = std::numeric_limits<double>::max();
    for (qsizetype index = 1; index < outline.size(); ++index) {
        const QPointF along = outline[index] - outline[index - 1];
        const double share = QPointF::dotProduct(point - outline[index - 1], along) /
                             std::max(1e-9, QPointF::dotProduct(along, along));
        const QPointF closest = outline[index - 1] + along * std::clamp(share, 0.0, 1.0);
        nearest = std::min(nearest, QLineF(closest, point).length());
    }
    return nearest;
}

bool isSolidGrip(GizmoMode mode, const Handle& handle) {
    return mode != GizmoMode::Rotate && handle.kind != Handle::Kind::Axis;
}

QPolygonF tipOfAxis(GizmoMode mode, const QPolygonF& line) {
    const QLineF unit = QLineF(line.front(), line.back()).unitVector();
    const QPointF along(unit.dx(), unit.dy());
    const QPointF across(-unit.dy(), unit.dx());
    const QPointF end = line.back();
    if (mode == GizmoMode::Move) {
        return {{end + 5 * along, end - 9 * along + 5 * across, end - 9 * along - 5 * across}};
    }
    return QRectF(end - QPointF(5, 5), QSizeF(10, 10));
}

} // namespace

float Gizmo::length(const Camera& camera) const {
    return radius * (pivot - camera.eye()).dot(camera.forward()) / camera.focalLength();
}

QPolygonF Gizmo::outlineOf(const Handle& handle, const Camera& camera) const {
    const float reach = length(camera);
    const Vec3 toEye = (camera.eye() - pivot).normalized();
    const Vec3 axis = axes.col(handle.axis);
    const float facing = std::abs(axis.dot(toEye));
    std::vector<Vec3> points;
    if (handle.kind == Handle::Kind::Free) {
        const float size = mode == GizmoMode::Rotate ? 1.2F : hubRadius / radius;
        points = arcOf(pivot, camera.right() * reach * size, camera.forward(), pi);
    } else if (handle.kind == Handle::Kind::Plane) {
        if (mode == GizmoMode::Move && facing > 0.2F) {
            const Vec3 one = axes.col((handle.axis + 1) % 3) * reach;
            const Vec3 other = axes.col((handle.axis + 2) % 3) * reach;
            for (const auto& [first, second] : {std::pair{0.3F, 0.3F},
                                                {0.55F, 0.3F},
                                                {0.55F, 0.55F},
                                                {0.3F, 0.55F},
                                                {0.3F, 0.3F}}) {
                points.emplace_back(pivot + first * one + second * other);
            }
        }
    } else if (mode == GizmoMode::Rotate) {
        // The far half of a ring would only be in the way.
        const bool isWhole = facing > 0.9F;
        const Vec3 nearest =
            isWhole ? axis.unitOrthogonal() : (toEye - axis * axis.dot(toEye)).normalized();
        points = arcOf(pivot, nearest * reach, axis, isWhole ? pi : 0.55F * pi);
    } else if (facing < 0.97F && !(mode == GizmoMode::Scale && scalesEvenly)) {
        points = {pivot + 0.2F * reach * axis, pivot + reach * axis};
    }
    return reach > 0 ? projected(points, camera) : QPolygonF();
}

std::optional<Handle> Gizmo::handleAt(const Vec2& pixel, const Camera& camera) const {
    std::optional<Handle> found;
    double nearest = gripSlack;
    for (const Handle& handle : allGrips) {
        const QPolygonF outline = outlineOf(handle, camera);
        if (isSolidGrip(mode, handle) && outline.containsPoint(pointOf(pixel), Qt::OddEvenFill)) {
            return handle;
        }
        if (const double distance = distanceToOutline(outline, pointOf(pixel));
            distance < nearest) {
            nearest = distance;
            found = handle;
        }
    }
    return found;
}

void Gizmo::paint(QPainter& painter, const Camera& camera, const std::optional<Handle>& lit,
                  bool isHeld) const {
    for (const Handle& handle : allGrips) {
        const QPolygonF outline = outlineOf(handle, camera);
        if (outline.isEmpty() || (isHeld && handle != lit)) {
            continue;
        }
        const QColor own =
            handle.kind == Handle::Kind::Free ? theme::text : axisColours[handle.axis];
        const QColor colour = handle == lit ? litHandle : own;
        const double width = handle.kind == Handle::Kind::Axis ? 2.5 : 1.5;
        painter.setPen(QPen(gripShadow, width + 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(outline);
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        if (isSolidGrip(mode, handle)) {
            painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 110));
            painter.drawPolygon(outline);
            continue;
        }
        painter.drawPolyline(outline);
        if (mode != GizmoMode::Rotate) {
            painter.setPen(QPen(gripShadow, 1));
            painter.setBrush(colour);
            painter.drawPolygon(tipOfAxis(mode, outline));
        }
    }
}

} // namespace scarp::ui
