#include "core/placement/seating/shell_pose.h"

namespace scarp {
namespace {

constexpr float rimDepth = 0.003F;  ///< Of the side of a square as large as the face.
constexpr float leastRising = 0.2F; ///< Metres over the ground, per metre that the rim moves out.
constexpr int restingRounds = 3;
constexpr std::array shellShares{1.0F, 0.7F, 0.5F, 0.35F, 0.25F};

} // namespace

float depthOfRim(const RockVolume& shell, const Vec3& out, const Heightfield& terrain) {
    float depth = std::numeric_limits<float>::max();
    for (const Vec3& unit : shell.shape->rim()) {
        const Vec3 point = shell.worldOf(unit);
        const GroundPoint ground = terrain.groundAt(onMap(point));
        const float rising = std::max(leastRising, out.y() - ground.gradient.dot(onMap(out)));
        // In this order, the NaN of a hole is left out.
        depth = std::min(depth, (ground.height - point.y()) / rising);
    }
    return depth == std::numeric_limits<float>::max() ? 0 : depth;
}

void restOnRim(RockVolume& shell, const Pose& pose, const Heightfield& terrain) {
    const Vec3 out = pose.axes.col(2);
    const float wanted = rimDepth * std::sqrt(pose.size.head<2>().prod());
    for (int round = 0; round < restingRounds; ++round) {
        const float spare = depthOfRim(shell, out, terrain) - wanted;
        shell.centre += out * std::clamp(spare, -pose.size.z(), pose.size.z());
        if (std::abs(spare) < wanted / 2) {
            break;
        }
    }
}

std::vector<Pose> shellPosesWithin(const Pose& pose, const OrientedPrefab& shell) {
    const Vec2 stretched = pose.size.cwiseQuotient(shell.naturalSize()).head<2>();
    const float least = stretched.minCoeff();
    std::vector<Pose> poses;
    for (const float share : shellShares) {
        for (const Vec2& face : {stretched, Vec2(least, least)}) {
            const Vec3 scale(face.x(), face.y(), least * shell.stretchLimit());
            poses.push_back(shell.inRange(
                {pose.centre, share * scale.cwiseProduct(shell.naturalSize()), pose.axes}));
        }
    }
    return poses;
}

} // namespace scarp
