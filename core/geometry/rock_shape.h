#pragma once

#include "core/geometry/mesh.h"
#include "core/geometry/oriented_box.h"
#include "core/simd/shape_loops.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace scarp {

inline simd::Affine affineOf(const Mat3& linear, const Vec3& offset) {
    return {{{linear(0, 0), linear(0, 1), linear(0, 2), offset.x()},
             {linear(1, 0), linear(1, 1), linear(1, 2), offset.y()},
             {linear(2, 0), linear(2, 1), linear(2, 2), offset.z()}}};
}

/// The cosine to the vertical beyond which an opening is a base or a top, and not a back.
constexpr float uprightOpening = 0.9F;

/// What seating needs to know of a mesh, whatever its pivot and triangle count. Points are in
/// box units: -1 to 1 across its box.
class RockShape {
public:
    struct Probe {
        Vec3 point;
        Vec3 normal;
    };

    explicit RockShape(const Mesh& mesh);

    /// In the mesh's own metres; never flat.
    const Bounds& bounds() const { return bounds_; }

    /// The bounds; or, where an open side faces between the mesh's axes, as in a scan, a box that
    /// is turned to face that way.
    const OrientedBox& box() const { return box_; }
    bool isTurned() const { return !box_.axes.isIdentity(); }

    /// The way a large hole in the mesh faces, such as a cliff piece's missing back.
    const std::optional<Vec3>& opening() const { return opening_; }

    /// Spread evenly over the outer surface, as is every leading part of the list.
    const std::vector<Probe>& probes() const { return probes_; }

    /// The vertices that reach farthest in a spread of directions.
    const std::vector<Vec3>& tips() const { return tips_; }

    /// Points round the opening, which should end up underground. Spread like the probes.
    const std::vector<Vec3>& rim() const { return rim_; }

    /// 0 well outside the rock, a half on its surface and 1 well inside.
    float solidity(const Vec3& point) const {
        const Vec3 voxel = point * voxelsPerUnit + Vec3::Constant(side / 2.0F);
        return static_cast<float>(solidity_[voxelIndex(voxel.x(), voxel.y(), voxel.z())]) / 255;
    }

    /// Solidity from 0 to 255, for points that toUnit * point + offset takes to box units.
    simd::VoxelView voxels(const Mat3& toUnit, const Vec3& offset) const {
        return {solidity_.data(), affineOf(toUnit * voxelsPerUnit,
                                           offset * voxelsPerUnit + Vec3::Constant(side / 2.0F))};
    }

    const simd::Points& probePoints() const { return probePoints_; }

    /// Each position once.
    const simd::Points& vertices() const { return vertices_; }

private:
    static constexpr int side = simd::voxelsPerSide;
    static constexpr int margin = 2; ///< Voxels round the bounds, in which solidity falls to zero.
    static constexpr float voxelsPerUnit = side / 2.0F - margin;

    static int clampedVoxel(float voxel) {
        return static_cast<int>(std::min(side - 1.0F, std::max(0.0F, voxel)));
    }

    static int voxelIndex(float x, float y, float z) {
        return (clampedVoxel(z) * side + clampedVoxel(y)) * side + clampedVoxel(x);
    }

    void fillSolidity(const Mesh& unitMesh);
    void pickProbes(const Mesh& mesh, const Mesh& unitMesh);

    Bounds bounds_;
    std::optional<Vec3> opening_;
    OrientedBox box_;
    std::vector<std::uint8_t> solidity_;
    std::vector<Probe> probes_;
    std::vector<Vec3> tips_;
    std::vector<Vec3> rim_;
    simd::Points probePoints_;
    simd::Points vertices_;
};

} // namespace scarp
