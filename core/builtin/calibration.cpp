#include "core/builtin/calibration.h"

namespace scarp {
namespace {

constexpr float calibrationPlain = 2; ///< Metres.

/// A pyramid whose sides reach the plain at these metres towards -X, +X, -Z and +Z.
float peakHeight(const Vec2& point, const Vec3& summit, const std::array<float, 4>& reach) {
    const Vec2 offset = point - onMap(summit);
    const float down = std::max({-offset.x() / reach[0], offset.x() / reach[1],
                                 -offset.y() / reach[2], offset.y() / reach[3]});
    return summit.y() + std::min(down, 1.0F) * (calibrationPlain - summit.y());
}

Heightfield makeCalibrationTerrain() {
    const auto [high, low] = calibrationSummits();
    Grid<float> heights(calibrationSide, calibrationSide);
    for (int row = 0; row < calibrationSide; ++row) {
        for (int column = 0; column < calibrationSide; ++column) {
            const Vec2 point(column, row);
            heights.at(column, row) = std::max(peakHeight(point, high, {34, 11, 22, 9}),
                                               peakHeight(point, low, {6, 14, 10, 6}));
        }
    }
    return {std::move(heights), 1};
}

/// Adds a pyramid on the rectangle that reaches `across` and `along` from `base`, either way.
/// Their cross product must point to the tip.
void addSpike(Mesh& mesh, const Vec3& base, const Vec3& across, const Vec3& along,
              const Vec3& tip) {
    const auto addFace = [&](const Vec3& first, const Vec3& second, const Vec3& third) {
        const auto start = static_cast<std::uint32_t>(mesh.positions.size());
        mesh.positions.insert(mesh.positions.end(), {first, second, third});
        mesh.triangles.push_back({start, start + 1, start + 2});
        mesh.normals.insert(mesh.normals.end(), 3,
                            mesh.areaNormal(mesh.triangles.back()).normalized());
    };
    const std::array<Vec3, 4> corners{base + across + along, base - across + along,
                                      base - across - along, base + across - along};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        addFace(corners.at(index), corners.at((index + 1) % corners.size()), tip);
    }
    addFace(corners[2], corners[1], corners[0]);
    addFace(corners[0], corners[3], corners[2]);
}

/// A shaft up +Y, an arm along +X and a thorn along +Z, shaped to fit the placement.
Mesh makeCalibrationRock() {
    const Placement rock = calibrationPlacement();
    const auto inRock = [&](const Vec3& point) -> Vec3 {
        return (rock.rotation.inverse() * (point - rock.position)).cwiseQuotient(rock.scale);
    };
    const auto [high, low] = calibrationSummits();
    Mesh mesh;
    addSpike(mesh, Vec3::Zero(), {0, 0, 6}, {2.4F, 0, 0}, inRock(high));
    addSpike(mesh, {0, 6.5F, 0}, {0, 1.2F, 0}, {0, 0, 2.8F}, inRock(low));
    addSpike(mesh, {0, 3, 0}, {1.2F, 0, 0}, {0, 0.9F, 0}, {0, 4, 18});
    return mesh;
}

} // namespace

std::array<Vec3, 2> calibrationSummits() {
    return {Vec3(44, 26, 76), Vec3(60, 15, 66)};
}

std::shared_ptr<const Heightfield> calibrationTerrain() {
    static const auto terrain = std::make_shared<const Heightfield>(makeCalibrationTerrain());
    return terrain;
}

std::shared_ptr<const Library> calibrationRocks() {
    static const auto library =
        std::make_shared<const Library>(Library{std::make_shared<const Prefab>(
            "calibration_rock", "builtin:calibration_rock", makeCalibrationRock())});
    return library;
}

Placement calibrationPlacement() {
    const Vec3 foot(58, calibrationPlain, 88);
    const auto [high, low] = calibrationSummits();
    Mat3 axes;
    axes.col(1) = (high - foot).normalized();
    axes.col(2) = (low - foot).cross(axes.col(1)).normalized();
    axes.col(0) = axes.col(1).cross(axes.col(2));
    return {hashText("calibration"), 0, foot, Quat(axes).normalized(), {1.5F, 2, 0.5F}};
}

} // namespace scarp
