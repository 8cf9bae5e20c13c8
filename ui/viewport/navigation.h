#pragma once

#include "render/view/camera.h"

#include <Qt>

#include <optional>
#include <set>

namespace scarp::ui {

/// One drag of the camera about the point that was under the cursor when it began.
class CameraDrag {
public:
    enum class Kind { Orbit, Pan, Zoom, Look };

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

/// Keeps a camera at eye height while keys move it over the ground.
class Walk {
public:
    /// Stands `camera` at `place`, facing the way it did.
    Walk(Camera& camera, const Heightfield& terrain, const Vec2& place);

    /// Puts the camera back where it was before the walk.
    void end(Camera& camera) const;

    static bool usesKey(int key);

    /// False for a key that is not for walking.
    bool press(int key);
    void release(int key) { keys_.erase(key); }
    void halt() { keys_.clear(); }
    bool isMoving() const { return !keys_.empty(); }

    /// Goes the way that the held keys point.
    void advance(Camera& camera, const Heightfield& terrain, float metres) const;

    /// `metres` is to the right and ahead. With none, it only finds the ground again.
    static void step(Camera& camera, const Heightfield& terrain, const Vec2& metres);

private:
    Camera before_;
    std::set<int> keys_;
};

} // namespace scarp::ui
