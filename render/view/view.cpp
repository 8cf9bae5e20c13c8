#include "render/view/view.h"

namespace scarp {

View::View(const Camera& camera, const Bounds& scene, float clearance, const Vec2& size,
           float coarseness)
    : isFromSun_(false), origin_(camera.eye()), size_(size),
      tolerance_(coarseness / camera.focalLength()), leastRadius_(1 + 1.5F / coarseness) {
    // Depth is only as precise as the near plane is far away.
    const float farDepth = 1.01F * ((scene.center() - origin_).norm() + scene.sizes().norm() / 2);
    depths_ = {
        std::max({0.4F * scene.exteriorDistance(origin_), 0.08F * clearance, 1e-5F * farDepth}),
        farDepth};
    clip_ = camera.clipFromEye(depths_.x(), depths_.y());
    const Vec2 slopes = camera.viewport() / (2 * camera.focalLength());
    rays_ << camera.right() * slopes.x(), camera.up() * slopes.y(), camera.forward();
    findPlanes();
}

View::View(const Mat3& axes, const Bounds& box, int side, float coarseness)
    : isFromSun_(true), origin_(axes * box.center()), size_(side, side),
      tolerance_(coarseness * box.sizes().head<2>().maxCoeff() / static_cast<float>(side)),
      clip_(Eigen::Matrix4f::Identity()) {
    clip_.topLeftCorner<3, 3>() = (2 * box.sizes().cwiseInverse()).asDiagonal() * axes.transpose();
    findPlanes();
}

void View::findPlanes() {
    for (int index = 0; index < 5; ++index) {
        planes_[index] = clip_.row(3) + (index % 2 == 0 ? 1.0F : -1.0F) * clip_.row(index / 2);
    }
}

bool View::isWithin(int planes, const Vec3& centre, const Vec3& reach) const {
    const Vec3 offset = centre - origin_;
    return std::ranges::all_of(std::span(planes_).first(planes), [&](const Eigen::Vector4f& plane) {
        const Vec3 normal = plane.head<3>();
        return normal.dot(offset) + normal.cwiseAbs().dot(reach) + plane.w() >= 0;
    });
}

void View::apply(const gl::Program& program) const {
    program.use();
    program.set("origin", origin_);
    program.set("clip", clip_);
    program.set("pictureSize", size_);
    program.set("depthRange", depths_);
    program.set("rayRight", Vec3(rays_.col(0)));
    program.set("rayUp", Vec3(rays_.col(1)));
    program.set("rayForward", Vec3(rays_.col(2)));
}

} // namespace scarp
