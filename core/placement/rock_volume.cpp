#include "core/placement/rock_volume.h"

#include "core/simd/ground_loops.h"
#include "core/terrain/heightfield.h"

namespace scarp {

RockVolume::RockVolume(const Prefab& prefab, const Placement& placement)
    : RockVolume(prefab.shape, placement.rotation.toRotationMatrix(),
                 prefab.shape.bounds().sizes().cwiseProduct(placement.scale),
                 placement.place(prefab.shape.bounds().center())) {}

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
    const int below = simd::countUnderground(
        {terrain.heights().values().data(), nullptr, terrain.columns(), terrain.rows()},
        volume.toMap(terrain.cellSize()), probes);
    return static_cast<float>(below) / static_cast<float>(probes.size());
}

} // namespace scarp
