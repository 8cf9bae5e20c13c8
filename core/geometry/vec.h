#pragma once

#include <Eigen/Core>
#include <Eigen/Geometry>

#include <numbers>

// The frame everywhere: right-handed, Y up, metres.
namespace scarp {

using Vec2 = Eigen::Vector2f; ///< On the map: (x, z).
using Vec3 = Eigen::Vector3f;
using Mat3 = Eigen::Matrix3f;
using Quat = Eigen::Quaternionf;
using Bounds = Eigen::AlignedBox3f;

constexpr float pi = std::numbers::pi_v<float>;

constexpr float degrees(double angle) {
    return static_cast<float>(angle * 180 / std::numbers::pi);
}

constexpr float radians(double degrees) {
    return static_cast<float>(degrees * std::numbers::pi / 180);
}

inline Vec2 onMap(const Vec3& point) {
    return {point.x(), point.z()};
}

/// Where the first `length` units of a ray enter and leave a box. It misses unless first <= second.
inline std::pair<float, float> clippedRay(const Bounds& box, const Vec3& origin,
                                          const Vec3& direction, float length) {
    float near = 0;
    float far = length;
    for (int axis = 0; axis < 3; ++axis) {
        const float speed = direction[axis] == 0 ? 1e-20F : direction[axis];
        near = std::max(near, ((speed > 0 ? box.min() : box.max())[axis] - origin[axis]) / speed);
        far = std::min(far, ((speed > 0 ? box.max() : box.min())[axis] - origin[axis]) / speed);
    }
    return {near, far};
}

inline Mat3 turnAbout(const Vec3& axis, float angle) {
    return Eigen::AngleAxisf(angle, axis).toRotationMatrix();
}

} // namespace scarp
