#include "core/placement/matching/pose.h"

namespace scarp {
namespace {

constexpr float deepestSide = 1.4F; ///< Rock sizes: a larger face adds no more depth.

constexpr float smallestLength = 0.3F; ///< Rock sizes.
constexpr float smallestHeight = 0.2F; ///< Rock sizes.

/// How far a rock on a sheer wall stands out of it, as a share of its smaller side.
constexpr float protrusion = 0.25F;

} // namespace

Pose envelopeOf(const Site& site, const PoseRules& poseRules, float rockSize) {
    const OrientedBox& face = site.box;
    const Vec3 out = face.axes.col(2);
    const float tilt = std::atan2(out.y(), onMap(out).norm());
    // Upright on a slope, a rock juts out in proportion to its size; large ones must lie flatter.
    const float lean = site.role == Site::Role::Mass ? std::sqrt(poseRules.lean) : poseRules.lean;
    Pose pose{face.centre};
    const Vec3 ahead =
        onMap(out).norm() > 0 ? Vec3(out.x(), 0, out.z()).normalized() : Vec3::UnitZ();
    const Vec3 along = Vec3::UnitY().cross(ahead);
    const Vec3 front = std::cos(lean * tilt) * ahead + std::sin(lean * tilt) * Vec3::UnitY();
    pose.axes << along, front.cross(along), front;
    pose.axes = poseRules.dip * pose.axes;
    if (const Vec2& dip = site.formation.dip; !dip.isZero()) {
        pose.axes =
            turnAbout(Vec3(dip.y(), 0, -dip.x()).normalized(), std::atan(dip.norm())) * pose.axes;
    }
    const Mat3 faceInPose = pose.axes.transpose() * face.axes;
    const float overlap =
        site.role == Site::Role::Mass ? std::sqrt(poseRules.overlap) : poseRules.overlap;
    pose.size = overlap * (faceInPose * face.size.asDiagonal()).rowwise().norm();
    pose.size.x() = std::max(pose.size.x(), smallestLength * rockSize);
    pose.size.y() = std::max(pose.size.y(), smallestHeight * rockSize);
    const float smaller = std::min({pose.size.x(), pose.size.y(), deepestSide * rockSize});
    pose.size.z() = std::max(pose.size.z(), 2 * protrusion * smaller);
    return pose;
}

} // namespace scarp
