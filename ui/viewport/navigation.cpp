#include "ui/viewport/navigation.h"

namespace scarp::ui {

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
    }
}

} // namespace scarp::ui
