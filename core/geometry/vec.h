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

constexpr float radians(double degrees) {
    return static_cast<float>(degrees * std::numbers::pi / 180);
}

inline Vec2 onMap(const Vec3& point) {
    return {point.x(), point.z()};
}

inline Mat3 turnAbout(const Vec3& axis, float angle) {
    return Eigen::AngleAxisf(angle, axis).toRotationMatrix();
}

} // namespace scarp
