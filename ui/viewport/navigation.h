#pragma once

#include "render/camera.h"

#include <Qt>

#include <optional>

namespace scarp::ui {

/// One drag of the camera about the point that was under the cursor when it began.
class CameraDrag {
public:
    enum class Kind { Orbit, Pan, Zoom };

    /// By the plain mouse's, Maya's and Blender's bindings, which do not clash.
    static std::optional<Kind> kindFor(Qt::MouseButton button, Qt::KeyboardModifiers modifiers);

    CameraDrag(Kind kind, Vec3 pivot, Vec2 pixel)
        : kind_(kind), pivot_(std::move(pivot)), pixel_(std::move(pixel)) {}

    void moveTo(const Vec2& pixel, Camera& camera);

private:
    Kind kind_;
    Vec3 pivot_;
    Vec2 pixel_;
};

} // namespace scarp::ui
