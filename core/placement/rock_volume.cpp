#include "core/placement/rock_volume.h"

#include "core/model/obstacle_field.h"
#include "core/simd/ground_loops.h"
#include "core/terrain/heightfield.h"

namespace scarp {
namespace {

/// The first probe or vertex for which `holds` does.
template <class Holds>
std::optional<Vec3> pointOfSurface(const RockVolume& volume, const Holds& holds) {
    for (const simd::Points* points : {&volume.shape->probePoints(), &volume.shape->vertices()}) {
        for (std::size_t index = 0; index < points->size(); ++index) {
            const simd::Block& block = points->blocks()[index / simd::width];
            const std::size_t lane = index % simd::width;
            Vec3 point = volume.worldOf({block.x[lane], block.y[lane], block.z[lane]});
            if (holds(point)) {
                return point;
            }
        }
    }
    return std::nullopt;
}

} // namespace

RockVolume::RockVolume(const Prefab& prefab, const Placement& placement)
    : RockVolume(prefab.shape, placement.rotation.toRotationMatrix(),
                 prefab.shape.box().size.cwiseProduct(placement.scale),
                 placement.place(prefab.shape.box().centre)) {
    if (shape->isTurned()) {
        toWorld = placement.rotation.toRotationMatrix() * placement.scale.asDiagonal() *
                  shape->box().axes * (shape->box().size / 2).asDiagonal();
        toUnit = toWorld.inverse();
    }
}

bool RockVolume::meets(const Vec3& origin, const Vec3& direction, float length) const {
    constexpr float stride = 0.06F; // Box units: under one voxel.
    const Vec3 from = unitOf(origin);
    const Vec3 along = toUnit * direction;
    const auto [near, far] = clippedRay({-Vec3::Ones(), Vec3::Ones()}, from, along, length);
    if (!(near <= far)) {
        return false;
    }
    const float step = stride / along.norm();
    const int steps = static_cast<int>(std::min((far - near) / step, 64.0F));
    for (int index = 0; index <= steps; ++index) {
        if (shape->solidity(from + along * (near + step * static_cast<float>(index))) >= 0.5F) {
            return true;
        }
    }
    return false;
}

float undergroundShare(const RockVolume& volume, const Heightfield& terrain) {
    const simd::Points& probes = volume.shape->probePoints();
    const int below =
        simd::countUnderground({terrain.heights().values().data(), nullptr, terrain.columns(),
                                terrain.rows(), terrain.offset().x(), terrain.offset().y()},
                               volume.toMap(terrain.cellSize()), probes);
    return static_cast<float>(below) / static_cast<float>(probes.size());
}

std::optional<Vec3> pointOverCells(const RockVolume& volume, const Heightfield& terrain,
                                   const std::function<bool(Cell)>& isChosen) {
    const Vec3 reach = volume.reach();
    const Cell low = terrain.cellAt(onMap(volume.centre - reach));
    const Cell high = terrain.cellAt(onMap(volume.centre + reach));
    bool isNear = false;
    for (Cell cell = low; cell.row <= high.row; ++cell.row) {
        for (cell.column = low.column; cell.column <= high.column; ++cell.column) {
            if (!isChosen(cell)) {
                continue;
            }
            isNear = true;
            if (volume.showsOver(terrain.centre(cell))) {
                return terrain.centre(cell);
            }
        }
    }
    return isNear ? pointOfSurface(volume,
                                   [&](const Vec3& point) {
                                       return isChosen(terrain.cellAt(onMap(point))) &&
                                              point.y() > terrain.heightAt(onMap(point));
                                   })
                  : std::nullopt;
}

std::optional<Vec3> pointInObstacle(const RockVolume& volume, const Heightfield& terrain,
                                    const ObstacleField& obstacles) {
    const Cell low = terrain.cellAt(volume.extent().min());
    const Cell high = terrain.cellAt(volume.extent().max());
    if (!obstacles.isNear(low, high)) {
        return std::nullopt;
    }
    bool isNear = false;
    for (Cell cell = low; cell.row <= high.row; ++cell.row) {
        for (cell.column = low.column; cell.column <= high.column; ++cell.column) {
            const HeightSpan span = obstacles.at(cell);
            Vec3 foot = terrain.centre(cell);
            foot.y() = std::max(foot.y(), span.low);
            isNear = isNear || !span.isEmpty();
            if (foot.y() <= span.high && volume.meets(foot, Vec3::UnitY(), span.high - foot.y())) {
                return Vec3(foot.x(), std::clamp(volume.centre.y(), span.low, span.high), foot.z());
            }
        }
    }
    return isNear ? pointOfSurface(volume,
                                   [&](const Vec3& point) {
                                       const HeightSpan span =
                                           obstacles.at(terrain.cellAt(onMap(point)));
                                       return span.holds(point.y()) &&
                                              point.y() > terrain.heightAt(onMap(point));
                                   })
                  : std::nullopt;
}

} // namespace scarp
