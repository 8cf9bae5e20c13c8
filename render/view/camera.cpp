#include "render/view/camera.h"

#include <algorithm>
#include <cmath>

namespace scarp {
namespace {

constexpr float verticalFieldOfView = radians(42);

// Metres. Without these, a long turn of the wheel leaves a camera that cannot be moved again.
constexpr float closestZoom = 0.05F;
constexpr float farthestZoom = 1e8F;

} // namespace

void Camera::setViewport(int width, int height) {
    viewport_ = Eigen::Vector2i(width, height).cwiseMax(1).cast<float>();
}

Vec3 Camera::forward() const {
    const float level = std::cos(pitch_);
    return {level * std::sin(yaw_), -std::sin(pitch_), -level * std::cos(yaw_)};
}

Vec3 Camera::right() const {
    return {std::cos(yaw_), 0, std::sin(yaw_)};
}

Mat3 Camera::axes() const {
    Mat3 columns;
    columns << right(), up(), forward();
    return columns;
}

void Camera::turnTo(float yaw, float pitch) {
    yaw_ = std::remainder(yaw, 2 * pi);
    pitch_ = std::clamp(pitch, -pi / 2, pi / 2);
}

void Camera::lookAt(const Vec3& target, float distance, float yaw, float pitch) {
    turnTo(yaw, pitch);
    distance_ = std::clamp(distance, closestZoom, farthestZoom);
    eye_ = target - forward() * distance_;
}

void Camera::lookFrom(const Vec3& eye, const Vec3& target) {
    const Vec3 sight = target - eye;
    const float level = onMap(sight).norm();
    turnTo(level > 0 ? std::atan2(sight.x(), -sight.z()) : yaw_, std::atan2(-sight.y(), level));
    distance_ = std::clamp(sight.norm(), closestZoom, farthestZoom);
    eye_ = eye;
}

void Camera::orbit(const Vec3& pivot, float yawChange, float pitchChange) {
    const Vec3 seen = axes().transpose() * (pivot - eye_);
    turnTo(yaw_ + yawChange, pitch_ + pitchChange);
    eye_ = Vec3(pivot - axes() * seen);
}

void Camera::pan(const Vec3& grabbed, const Vec2& pixels) {
    const float depth = std::max(closestZoom, (grabbed - eye_).dot(forward()));
    eye_ += (up() * pixels.y() - right() * pixels.x()) * (depth / focalLength());
}

void Camera::zoom(const Vec3& point, float factor) {
    const Vec3 away = eye_ - point;
    const float distance = std::clamp(away.norm() * factor, closestZoom, farthestZoom);
    const Vec3 eye = point + (away.norm() > 0 ? away.normalized() : Vec3(-forward())) * distance;
    distance_ = std::max(closestZoom, (point - eye).dot(forward()));
    eye_ = eye;
}

void Camera::frame(const Bounds& bounds) {
    constexpr float filled = 0.94F;
    const Vec2 slopes = viewport_ * (filled / 2 / focalLength());
    // Each side of the view is a plane pushed against the bounds; the eye is where they meet.
    Eigen::AlignedBox2f reach;
    for (int index = 0; index < 8; ++index) {
        const Vec3 corner = bounds.corner(static_cast<Bounds::CornerType>(index));
        const Vec3 seen = axes().transpose() * (corner - bounds.center());
        reach.min() = reach.min().cwiseMin(seen.head<2>() + slopes * seen.z());
        reach.max() = reach.max().cwiseMax(seen.head<2>() - slopes * seen.z());
    }
    const Vec3 shift = right() * reach.center().x() + up() * reach.center().y();
    lookAt(bounds.center() + shift, reach.sizes().cwiseQuotient(2 * slopes).maxCoeff(), yaw_,
           pitch_);
}

void Camera::viewFromAir(const Bounds& bounds) {
    turnTo(radians(-14), radians(35));
    frame(bounds);
}

void Camera::viewFromTop(const Bounds& bounds) {
    turnTo(0, pi / 2);
    frame(bounds);
}

void Camera::viewFromGround(const Heightfield& terrain, const Vec2& place, const Vec3& target) {
    const float ground = terrain.heightAt(place);
    const float feet = std::isnan(ground) ? terrain.bounds().max().y() : ground;
    lookFrom({place.x(), feet + eyeHeight, place.y()}, target);
}

Ray Camera::rayThrough(const Vec2& pixel) const {
    const Vec2 offset = pixel - viewport_ / 2;
    return {eye_, (axes() * Vec3(offset.x(), -offset.y(), focalLength())).normalized()};
}

std::optional<Vec2> Camera::pixelOf(const Vec3& point) const {
    const Vec3 seen = axes().transpose() * (point - eye_);
    if (seen.z() <= 0) {
        return std::nullopt;
    }
    return viewport_ / 2 + Vec2(seen.x(), -seen.y()) * (focalLength() / seen.z());
}

Vec3 Camera::pointUnder(const Heightfield& terrain, const Vec2& pixel) const {
    const Ray ray = rayThrough(pixel);
    return terrain.hit(ray.origin, ray.direction)
        .value_or(eye_ + ray.direction * (distance_ / ray.direction.dot(forward())));
}

float Camera::focalLength() const {
    return viewport_.y() / 2 / std::tan(verticalFieldOfView / 2);
}

Eigen::Matrix4f Camera::clipFromEye(float nearDepth, float farDepth) const {
    const float span = farDepth - nearDepth;
    Eigen::Matrix4f clip = Eigen::Matrix4f::Zero();
    clip.block<1, 3>(0, 0) = right() * (2 * focalLength() / viewport_.x());
    clip.block<1, 3>(1, 0) = up() * (2 * focalLength() / viewport_.y());
    clip.block<1, 3>(2, 0) = forward() * ((farDepth + nearDepth) / span);
    clip(2, 3) = -2 * farDepth * nearDepth / span;
    clip.block<1, 3>(3, 0) = forward();
    return clip;
}

} // namespace scarp
