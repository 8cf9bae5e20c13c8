#include "ui/tools/editing/gizmo_drag.h"

#include "core/placement/edits/hand_seating.h"
#include "ui/base/qt_text.h"
#include "ui/tools/editing/picking.h"

namespace scarp::ui {
namespace {

/// A step of 0 is none.
float snapped(float value, float step) {
    return step > 0 ? std::round(value / step) * step : value;
}

QString readoutText(float value) {
    return numberText(std::round(value * 100) / 100 + 0.0, 4);
}

} // namespace

GizmoDrag::GizmoDrag(Scene scene, std::vector<Placement> rocks, const Gizmo& gizmo, Handle handle,
                     const Pointer& start)
    : scene_(std::move(scene)), before_(std::move(rocks)), after_(before_), gizmo_(gizmo),
      carried_(gizmo), handle_(handle), start_(start) {}

void GizmoDrag::moveTo(const Pointer& pointer, const std::optional<SnapSteps>& snap) {
    const SnapSteps steps = snap.value_or(SnapSteps{0, 0, 0});
    if (gizmo_.mode == GizmoMode::Rotate) {
        turn(pointer, radians(steps.degrees));
    } else if (gizmo_.mode == GizmoMode::Scale) {
        resize(pointer, steps.percent / 100);
    } else if (handle_.kind == Handle::Kind::Free) {
        slide(pointer, steps.metres);
    } else {
        shift(pointer, steps.metres);
    }
}

void GizmoDrag::change(bool changes, const std::function<void(Placement&)>& each) {
    hasChanged_ = changes;
    after_ = before_;
    if (changes) {
        std::ranges::for_each(after_, each);
    }
}

// None where the plane runs off to the horizon, so that no rock is flung there.
std::optional<Vec3> GizmoDrag::onPlane(const Ray& ray, const Vec3& normal) const {
    const float distance = (gizmo_.pivot - ray.origin).dot(normal) / ray.direction.dot(normal);
    const bool isNear = distance > 0 && distance < 20 * (gizmo_.pivot - ray.origin).norm();
    return isNear ? std::optional<Vec3>(ray.origin + distance * ray.direction) : std::nullopt;
}

void GizmoDrag::shift(const Pointer& pointer, float step) {
    const Vec3 axis = gizmo_.axes.col(handle_.axis);
    const Vec3& sight = start_.ray.direction;
    const bool isAlong = handle_.kind == Handle::Kind::Axis;
    const Vec3 normal = isAlong ? Vec3(sight - axis * axis.dot(sight)) : axis;
    const auto from = onPlane(start_.ray, normal);
    const auto to = onPlane(pointer.ray, normal);
    if (!from || !to) {
        return;
    }
    Vec3 way = gizmo_.axes.transpose() * (*to - *from);
    for (int index = 0; index < 3; ++index) {
        way[index] = (index == handle_.axis) == isAlong ? snapped(way[index], step) : 0;
    }
    way = gizmo_.axes * way;
    change(!way.isZero(), [&](Placement& rock) { rock.position += way; });
    carried_.pivot = gizmo_.pivot + way;
    readout_ = tr("%1 m").arg(readoutText(way.norm()));
}

void GizmoDrag::slide(const Pointer& pointer, float step) {
    const Heightfield& terrain = *scene_.terrain;
    const float radius = boundsOfRocks(*scene_.library, before_).sizes().maxCoeff() / 2;
    const Vec3 from = groundBehind(terrain, gizmo_.pivot, radius);
    const auto pixel = start_.camera.pixelOf(from);
    const Ray ray =
        pointer.camera.rayThrough(pixel.value_or(start_.pixel) + pointer.pixel - start_.pixel);
    std::optional<Vec3> to = terrain.hit(ray.origin, ray.direction);
    if (to && step > 0) {
        const Vec2 way =
            onMap(*to - from).unaryExpr([&](float part) { return snapped(part, step); });
        to = way.isZero() ? from : terrain.onGround(onMap(from) + way);
    }
    if (!to || to->hasNaN()) {
        return;
    }
    change(pointer.pixel != start_.pixel && to != from,
           [&](Placement& rock) { rock = slid(scene_, rock, from, *to, radius); });
    carried_.pivot = boundsOfRocks(*scene_.library, after_).center();
    readout_ = tr("%1 m").arg(readoutText((*to - from).norm()));
}

void GizmoDrag::turn(const Pointer& pointer, float step) {
    const Camera& camera = start_.camera;
    const Vec3 toEye = (camera.eye() - gizmo_.pivot).normalized();
    const Vec3 axis =
        handle_.kind == Handle::Kind::Free ? toEye : Vec3(gizmo_.axes.col(handle_.axis));
    const auto from = onPlane(start_.ray, axis);
    const auto to = onPlane(pointer.ray, axis);
    float angle = 0;
    if (std::abs(axis.dot(toEye)) < 0.3F || !from) {
        // A ring seen edge on is rolled like a wheel.
        const Vec3 rolling = axis.cross(toEye).normalized();
        const Vec2 along(rolling.dot(camera.right()), -rolling.dot(camera.up()));
        angle = (pointer.pixel - start_.pixel).dot(along) / Gizmo::radius;
    } else if (to) {
        const Vec3 first = *from - gizmo_.pivot;
        const Vec3 second = *to - gizmo_.pivot;
        angle = std::atan2(first.cross(second).dot(axis), first.dot(second));
    } else {
        return;
    }
    angle = snapped(angle, step);
    const Quat turn(Eigen::AngleAxisf(angle, axis));
    change(std::abs(angle) > 1e-5F, [&](Placement& rock) {
        rock.position = gizmo_.pivot + turn * (rock.position - gizmo_.pivot);
        rock.rotation = (turn * rock.rotation).normalized();
    });
    readout_ = readoutText(angle / radians(1)) + QChar(0xb0);
}

void GizmoDrag::resize(const Pointer& pointer, float step) {
    constexpr float smallest = 0.05F;
    const Vec2 way = pointer.pixel - start_.pixel;
    const QPolygonF line = gizmo_.outlineOf(handle_, start_.camera);
    const bool isEven = handle_.kind == Handle::Kind::Free || line.size() != 2;
    float factor = std::exp((way.x() - way.y()) / (2 * Gizmo::radius));
    if (!isEven) {
        const QPointF along = line.back() - line.front();
        factor = 1 + way.dot(Vec2(along.x(), along.y()).normalized()) / Gizmo::radius;
    }
    factor = std::clamp(1 + snapped(factor - 1, step), smallest, 1 / smallest);
    Vec3 factors = Vec3::Constant(isEven ? factor : 1);
    factors[handle_.axis] = factor;
    const Mat3 stretch = gizmo_.axes * factors.asDiagonal() * gizmo_.axes.transpose();
    change(factor != 1, [&](Placement& rock) {
        rock.position = gizmo_.pivot + stretch * (rock.position - gizmo_.pivot);
        rock.scale = rock.scale.cwiseProduct(factors);
    });
    readout_ = percentText(factor);
}

} // namespace scarp::ui
