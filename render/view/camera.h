#pragma once

#include "core/terrain/heightfield.h"

#include <optional>

namespace scarp {

constexpr float eyeHeight = 1.7F; ///< Metres.

struct Ray {
    Vec3 origin;
    Vec3 direction; ///< Of length 1.
};

/// A perspective camera that never rolls. Angles are in radians. Pixels are those of mouse events:
/// from the top left corner, before any high-DPI scaling.
class Camera {
public:
    const Vec2& viewport() const { return viewport_; }
    void setViewport(int width, int height);

    const Vec3& eye() const { return eye_; }

    /// The point that the camera looks at, distance() ahead of the eye.
    Vec3 target() const { return eye_ + forward() * distance_; }
    float distance() const { return distance_; }

    /// As on a compass: 0 looks along -Z, to the top of the heightmap, and a quarter turn along +X.
    float yaw() const { return yaw_; }

    /// Below the horizon: 0 is level and a quarter turn is straight down.
    float pitch() const { return pitch_; }

    Vec3 forward() const;
    Vec3 right() const;
    Vec3 up() const { return right().cross(forward()); }

    void lookAt(const Vec3& target, float distance, float yaw, float pitch);
    void lookFrom(const Vec3& eye, const Vec3& target);

    /// Swings round `pivot`, which stays on its pixel. About eye(), this turns the head.
    void orbit(const Vec3& pivot, float yawChange, float pitchChange);

    /// Slides sideways so that `grabbed` moves by `pixels` in the image.
    void pan(const Vec3& grabbed, const Vec2& pixels);

    /// Multiplies the distance to `point`, which stays on its pixel: under 1 goes nearer.
    void zoom(const Vec3& point, float factor);

    /// Fills the image with `bounds`, without turning.
    void frame(const Bounds& bounds);

    /// The whole of `bounds` from the air, at the angle a terrain opens with.
    void viewFromAir(const Bounds& bounds);

    /// Straight down on `bounds`, the same way up as the heightmap.
    void viewFromTop(const Bounds& bounds);

    /// Stands on the ground at `place` and looks at `target`.
    void viewFromGround(const Heightfield& terrain, const Vec2& place, const Vec3& target);

    Ray rayThrough(const Vec2& pixel) const;

    /// None for a point behind the camera.
    std::optional<Vec2> pixelOf(const Vec3& point) const;

    /// The ground under `pixel`; where there is none, the point there as far ahead as target().
    Vec3 pointUnder(const Heightfield& terrain, const Vec2& pixel) const;

    /// How many pixels a metre spans, one metre ahead.
    float focalLength() const;

    /// From the world, less eye(), to OpenGL's clip space. Leaving out the eye's position keeps
    /// precision on large maps.
    Eigen::Matrix4f clipFromEye(float nearDepth, float farDepth) const;

    bool operator==(const Camera&) const = default;

private:
    void turnTo(float yaw, float pitch);
    Mat3 axes() const;

    Vec2 viewport_{1280, 720};
    Vec3 eye_{0, 0, 100};
    float distance_ = 100;
    float yaw_ = 0;
    float pitch_ = 0;
};

} // namespace scarp
