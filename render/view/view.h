#pragma once

#include "render/gl/program.h"
#include "render/view/camera.h"

namespace scarp {

/// What one pass sees, and how finely: the camera's view, or the sun's.
class View {
public:
    /// Deep enough for `scene`, in a image of `size` pixels. `clearance` is about how many
    /// metres lie between the eye and the nearest thing.
    View(const Camera& camera, const Bounds& scene, float clearance, const Vec2& size,
         float coarseness);

    /// Parallel rays along the third of `axes`, through `box`, which is measured along those.
    View(const Mat3& axes, const Bounds& box, int side, float coarseness);

    const Vec3& origin() const { return origin_; }
    const Vec2& size() const { return size_; } ///< Pixels.
    bool isFromSun() const { return isFromSun_; }

    /// Takes points relative to origin().
    const Eigen::Matrix4f& clip() const { return clip_; }

    bool sees(const Vec3& centre, const Vec3& reach) const { return isWithin(5, centre, reach); }

    /// As sees(), but also what is nearer than the near plane.
    bool frames(const Vec3& centre, const Vec3& reach) const { return isWithin(4, centre, reach); }

    /// The metres that a shape may be out, `distance` metres from origin(), without it showing.
    float toleranceAt(float distance) const {
        return isFromSun_ ? tolerance_ : tolerance_ * std::max(distance, depths_.x());
    }

    /// A rock with a smaller radius is not worth drawing, `distance` metres from origin().
    float leastRadiusAt(float distance) const { return leastRadius_ * toleranceAt(distance); }
    float leastRadiusPerMetre() const { return leastRadius_ * tolerance_; }

    /// Starts using `program`, and sets the uniforms of common.glsl.
    void apply(const gl::Program& program) const;

private:
    void findPlanes();
    bool isWithin(int planes, const Vec3& centre, const Vec3& reach) const;

    bool isFromSun_;
    Vec3 origin_;
    Vec2 size_;
    float tolerance_;
    float leastRadius_ = 2.5F;     ///< In tolerances.
    Vec2 depths_ = Vec2::Zero();   ///< Near and far.
    Mat3 rays_ = Mat3::Identity(); ///< From (x, y, 1) on the screen to a ray one metre deep.
    Eigen::Matrix4f clip_;
    std::array<Eigen::Vector4f, 5> planes_;
};

} // namespace scarp
