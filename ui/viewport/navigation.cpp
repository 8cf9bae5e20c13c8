#include "ui/viewport/navigation.h"

#include "core/analysis/walking.h"

namespace scarp::ui {
namespace {

/// To the right and ahead; zero for other keys.
Vec2 headingOf(int key) {
    const auto isEither = [key](Qt::Key letter, Qt::Key arrow) {
        return key == letter || key == arrow ? 1.0F : 0.0F;
    };
    return {isEither(Qt::Key_D, Qt::Key_Right) - isEither(Qt::Key_A, Qt::Key_Left),
            isEither(Qt::Key_W, Qt::Key_Up) - isEither(Qt::Key_S, Qt::Key_Down)};
}

void standAt(Camera& camera, const Heightfield& terrain, const Vec2& place, float pitch) {
    constexpr float sightDistance = 20; // Metres.
    const float yaw = camera.yaw();
    camera.viewFromGround(terrain, place, Vec3::Zero());
    camera.orbit(Vec3(camera.eye()), yaw - camera.yaw(), pitch - camera.pitch());
    camera.lookAt(camera.eye() + camera.forward() * sightDistance, sightDistance, yaw, pitch);
}

} // namespace

std::optional<CameraDrag::Kind> CameraDrag::kindFor(Qt::MouseButton button,
                                                    Qt::KeyboardModifiers modifiers) {
    const bool maya = modifiers.testFlag(Qt::AltModifier);
    if (button == Qt::RightButton) {
        return maya ? Kind::Zoom : Kind::Pan;
    }
    if (button != Qt::LeftButton && button != Qt::MiddleButton) {
        return std::nullopt;
    }
    if (modifiers.testFlag(Qt::ShiftModifier) || (maya && button == Qt::MiddleButton)) {
        return Kind::Pan;
    }
    return modifiers.testFlag(Qt::ControlModifier) ? Kind::Zoom : Kind::Orbit;
}

void CameraDrag::moveTo(const Vec2& pixel, Camera& camera) {
    constexpr float turnPerPixel = radians(0.3);
    constexpr float zoomPerPixel = 0.006F;
    const Vec2 moved = pixel - pixel_;
    pixel_ = pixel;
    switch (kind_) {
    case Kind::Orbit:
        camera.orbit(pivot_, moved.x() * turnPerPixel, moved.y() * turnPerPixel);
        break;
    case Kind::Pan:
        camera.pan(pivot_, moved);
        break;
    case Kind::Zoom: // Right, as in Maya, or up, as in Blender, goes nearer.
        camera.zoom(pivot_, std::exp((moved.y() - moved.x()) * zoomPerPixel));
        break;
    case Kind::Look:
        camera.orbit(Vec3(camera.eye()), moved.x() * turnPerPixel / 2,
                     moved.y() * turnPerPixel / 2);
        break;
    }
}

Walk::Walk(Camera& camera, const Heightfield& terrain, const Vec2& place) : before_(camera) {
    standAt(camera, terrain, place, 0);
}

void Walk::end(Camera& camera) const {
    camera.lookAt(before_.target(), before_.distance(), before_.yaw(), before_.pitch());
}

bool Walk::usesKey(int key) {
    return !headingOf(key).isZero();
}

bool Walk::press(int key) {
    if (!usesKey(key)) {
        return false;
    }
    keys_.insert(key);
    return true;
}

void Walk::advance(Camera& camera, const Heightfield& terrain, float metres) const {
    Vec2 heading = Vec2::Zero();
    for (const int key : keys_) {
        heading += headingOf(key);
    }
    step(camera, terrain, heading.normalized() * metres);
}

void Walk::step(Camera& camera, const Heightfield& terrain, const Vec2& metres) {
    const Vec3 ahead = Vec3::UnitY().cross(camera.right());
    const Vec2 way = onMap(camera.right() * metres.x() + ahead * metres.y());
    standAt(camera, terrain, stepFrom(terrain, onMap(camera.eye()), way), camera.pitch());
}

} // namespace scarp::ui
