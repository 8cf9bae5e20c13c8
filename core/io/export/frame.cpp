#include "core/io/export/frame.h"

#include <cmath>

namespace scarp {
namespace {

template <class Vector, std::size_t Size>
Vector reordered(const Vector& vector, const std::array<int, Size>& order) {
    Vector result;
    for (int axis = 0; axis < static_cast<int>(Size); ++axis) {
        const auto component = vector[std::abs(order[axis]) - 1];
        result[axis] = order[axis] < 0 ? 0 - component : component; // Never -0.
    }
    return result;
}

template <std::size_t Size>
std::array<int, Size> reversedOrder(const std::array<int, Size>& order) {
    std::array<int, Size> back{};
    for (int axis = 0; axis < static_cast<int>(Size); ++axis) {
        back[std::abs(order[axis]) - 1] = order[axis] < 0 ? -(axis + 1) : axis + 1;
    }
    return back;
}

/// Multiplying by 100 leaves noise in the last digits, which a person would see.
double withoutNoise(double number) {
    constexpr double steps = 1e7;
    return std::round(number * steps) / steps;
}

/// Normalising a unit quaternion again can change its last digits, and a rock that was locked from
/// an export would count as moved. A length that is a hair off 1 nearly always undoes that.
Quat rotationThatExportsAs(const Quat& written) {
    constexpr int mostSteps = 256;
    constexpr double step = 1.5e-8; // A part of a float's last digit.
    for (int steps = 0; steps <= mostSteps; ++steps) {
        for (const double length : {1 + steps * step, 1 - steps * step}) {
            if (Quat tried(
                    Eigen::Vector4f((written.coeffs().cast<double>() * length).cast<float>()));
                tried.normalized().coeffs() == written.coeffs()) {
                return tried;
            }
        }
    }
    return written.normalized();
}

} // namespace

Frame Frame::of(Engine engine) {
    switch (engine) {
    case Engine::Unity:
        return {.position = {1, 2, -3},
                .rotation = {-3, 4, -1, 2},
                .halfTurnRotation = {{-1, -2, 3, 4}},
                .mesh = {{-1, 2, 3}},
                .fromLastRow = true};
    case Engine::Unreal:
        return {.position = {1, 3, 2},
                .rotation = {-1, -3, -2, 4},
                .scale = {1, 3, 2},
                .unitsPerMetre = 100};
    case Engine::Blender:
        return {.position = {1, -3, 2}, .rotation = {1, -3, 2, 4}, .scale = {1, 3, 2}};
    case Engine::None:
    case Engine::Godot:
        break;
    }
    return {};
}

Frame Frame::ofScene(Engine engine, bool locators) {
    if (engine != Engine::Unity) {
        return {};
    }
    Frame turned{.position = {-1, 2, -3}, .rotation = {3, 4, -1, -2}, .fromLastRow = true};
    if (locators) {
        turned.halfTurnRotation = {-1, 2, -3, 4};
    }
    return turned;
}

bool Frame::isLeftHanded() const {
    const Vec3 x = reordered<Vec3>(Vec3::UnitX(), position);
    const Vec3 y = reordered<Vec3>(Vec3::UnitY(), position);
    return x.cross(y).dot(reordered<Vec3>(Vec3::UnitZ(), position)) < 0;
}

double Frame::inUnits(double metres) const {
    return unitsPerMetre == 1 ? metres : withoutNoise(metres * unitsPerMetre);
}

Eigen::Vector3d Frame::vertexOf(const Vec3& vertex, bool halfTurn) const {
    return reordered(vertex, mesh && !halfTurn ? *mesh : position).cast<double>() * unitsPerMetre;
}

Eigen::Vector3d Frame::terrainPosition(const std::array<double, 3>& origin) const {
    return reordered(Eigen::Vector3d(inUnits(origin[0]), inUnits(origin[1]), inUnits(origin[2])),
                     position);
}

std::array<double, 3> Frame::originOf(const Eigen::Vector3d& terrainPosition) const {
    Eigen::Vector3d origin = reordered(terrainPosition, reversedOrder(position));
    if (unitsPerMetre != 1) {
        origin = (origin / unitsPerMetre).unaryExpr(&withoutNoise);
    }
    return {origin.x(), origin.y(), origin.z()};
}

FrameMap::FrameMap(const Frame& frame, const Heightfield& terrain,
                   const std::array<double, 3>& origin)
    : frame_(frame), offset_(terrain.datumAt(origin).data()), cellSize_(terrain.exactCellSize()) {
    if (frame.fromLastRow) {
        offset_.z() -= lengthOfOriginTile(terrain);
    }
}

Eigen::Vector3d FrameMap::offsetOf(const Datum& datum) const {
    return offset_ + Eigen::Vector3d(datum[0], 0, datum[1]) * (datumSpacing * cellSize_);
}

Eigen::Vector3d FrameMap::positionOf(const Vec3& onTerrain, const Datum& datum) const {
    constexpr double stepsPerMetre = 10000;
    const Eigen::Vector3d steps =
        ((offsetOf(datum) + onTerrain.cast<double>()) * stepsPerMetre).array().round();
    return reordered(steps, frame_.position) / (stepsPerMetre / frame_.unitsPerMetre);
}

Eigen::Vector3d FrameMap::placeOf(const Eigen::Vector3d& position) const {
    return reordered(position, reversedOrder(frame_.position)) / frame_.unitsPerMetre - offset_;
}

const std::array<int, 4>& FrameMap::rotationOrder(bool halfTurn) const {
    return halfTurn && frame_.halfTurnRotation ? *frame_.halfTurnRotation : frame_.rotation;
}

FramedPose FrameMap::poseOf(const Placement& rock, bool halfTurn) const {
    const Eigen::Vector4f rotation = rock.rotation.normalized().coeffs();
    return {positionOf(rock.position, rock.datum), reordered(rotation, rotationOrder(halfTurn)),
            reordered(rock.scale, frame_.scale)};
}

Placement FrameMap::rockAt(const FramedPose& pose, bool halfTurn) const {
    const Eigen::Vector3d place = placeOf(pose.position);
    const Datum datum = datumNearest(
        cellsOf(Eigen::AlignedBox2d(Eigen::Vector2d(place.x(), place.z())), cellSize_).min());
    const Quat rotation(reordered(pose.rotation, reversedOrder(rotationOrder(halfTurn))));
    return {.position = (place - (offsetOf(datum) - offset_)).cast<float>(),
            .rotation = rotationThatExportsAs(rotation),
            .scale = reordered(pose.scale, reversedOrder(frame_.scale)),
            .datum = datum};
}

} // namespace scarp
