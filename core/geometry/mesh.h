#pragma once

#include "core/geometry/vec.h"

#include <array>
#include <cstdint>
#include <vector>

namespace scarp {

using Triangle = std::array<std::uint32_t, 3>; ///< Counter-clockwise seen from outside.

struct Mesh {
    std::vector<Vec3> positions;
    std::vector<Vec3> normals; ///< One per position.
    std::vector<Vec2> uvs;     ///< One per position, or none. V runs upwards.
    std::vector<Triangle> triangles;
    /// One per position, or none. Linear, and they tint any texture.
    std::vector<Vec3> colours = {};

    Bounds bounds() const {
        Bounds box;
        for (const Vec3& position : positions) {
            box.extend(position);
        }
        return box;
    }

    /// The triangle's outward normal, as long as its area.
    Vec3 areaNormal(const Triangle& triangle) const {
        const Vec3& first = positions[triangle[0]];
        return 0.5F * (positions[triangle[1]] - first).cross(positions[triangle[2]] - first);
    }
};

} // namespace scarp
