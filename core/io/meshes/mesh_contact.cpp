#include "core/io/meshes/mesh_contact.h"

#include <cmath>
#include <numbers>

namespace scarp {
namespace {

using TriangleCorners = std::array<Vec3, 3>;

TriangleCorners cornersOf(const Mesh& mesh, const Triangle& triangle) {
    return {mesh.positions[triangle[0]], mesh.positions[triangle[1]], mesh.positions[triangle[2]]};
}

/// Cubes over a region, each of which is marked or not.
class ContactGrid {
public:
    ContactGrid(const Bounds& region, float side)
        : region_(region), side_(side), counts_((region.sizes() / side).cast<int>().array() + 1),
          marked_(counts_.prod()) {}

    /// Calls `visit` with the mark of each cube that the surface comes near, until it returns true.
    template <class Visit>
    bool anyCubeNear(std::span<const MeshPart* const> parts, float margin, const Visit& visit) {
        for (const MeshPart* part : parts) {
            for (const Triangle& triangle : part->mesh.triangles) {
                if (anyCubeNear(cornersOf(part->mesh, triangle), margin, visit)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    template <class Visit>
    bool anyCubeNear(TriangleCorners corners, float margin, const Visit& visit) {
        Bounds box(corners[0]);
        box.extend(corners[1]).extend(corners[2]);
        if (!box.intersects(region_)) {
            return false;
        }
        if (box.sizes().maxCoeff() > side_) {
            const auto edge = [&](int at) {
                return (corners.at(at) - corners.at((at + 1) % 3)).squaredNorm();
            };
            const int longest =
                std::max({0, 1, 2}, [&](int one, int other) { return edge(one) < edge(other); });
            std::rotate(corners.begin(), corners.begin() + longest, corners.end());
            const Vec3 middle = corners[0] / 2 + corners[1] / 2;
            return anyCubeNear({corners[0], middle, corners[2]}, margin, visit) ||
                   anyCubeNear({middle, corners[1], corners[2]}, margin, visit);
        }
        const Eigen::Array3i low = cubeOf(box.min().array() - margin);
        const Eigen::Array3i high = cubeOf(box.max().array() + margin);
        for (int z = low.z(); z <= high.z(); ++z) {
            for (int y = low.y(); y <= high.y(); ++y) {
                for (int x = low.x(); x <= high.x(); ++x) {
                    if (visit(marked_[(z * counts_.y() + y) * counts_.x() + x])) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    Eigen::Array3i cubeOf(const Eigen::Array3f& point) const {
        return ((point - region_.min().array()) / side_)
            .max(0)
            .min((counts_ - 1).cast<float>())
            .cast<int>();
    }

    Bounds region_;
    float side_;
    Eigen::Array3i counts_;
    std::vector<std::uint8_t> marked_;
};

} // namespace

bool surfacesMeet(std::span<const MeshPart* const> first, std::span<const MeshPart* const> second,
                  const Bounds& region, float reach) {
    // Far from the origin, a triangle could otherwise be halved for ever.
    const float farthest = region.min().cwiseAbs().cwiseMax(region.max().cwiseAbs()).maxCoeff();
    reach = std::max(reach, 16 * std::numeric_limits<float>::epsilon() * farthest);
    ContactGrid grid(region, reach);
    grid.anyCubeNear(first, reach / 2, [](std::uint8_t& mark) {
        mark = 1;
        return false;
    });
    return grid.anyCubeNear(second, 0, [](std::uint8_t mark) { return mark != 0; });
}

/// By the solid angle of the surface, which a few holes do not upset.
bool encloses(std::span<const MeshPart* const> parts, const Vec3& point) {
    double angle = 0;
    for (const MeshPart* part : parts) {
        for (const Triangle& triangle : part->mesh.triangles) {
            TriangleCorners to = cornersOf(part->mesh, triangle);
            for (Vec3& corner : to) {
                corner = (corner - point).normalized();
            }
            angle += 2 * std::atan2(to[0].dot(to[1].cross(to[2])),
                                    1 + to[0].dot(to[1]) + to[1].dot(to[2]) + to[2].dot(to[0]));
        }
    }
    return std::abs(angle) > 2 * std::numbers::pi;
}

} // namespace scarp
