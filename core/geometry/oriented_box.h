#pragma once

#include "core/geometry/vec.h"

namespace scarp {

/// On a face, the axes run along the contour (X), up the face (Y) and out of it (Z).
struct OrientedBox {
    Vec3 centre = Vec3::Zero();
    Mat3 axes = Mat3::Identity(); ///< One per column.
    Vec3 size = Vec3::Zero();     ///< Metres along each axis.

    /// `unit` runs from -1 to 1 across the box.
    Vec3 pointAt(const Vec3& unit) const {
        return centre + axes * (0.5F * size.cwiseProduct(unit));
    }

    /// Half the size of the box round it that is aligned with the world.
    Vec3 reach() const { return axes.cwiseAbs() * (0.5F * size); }
};

} // namespace scarp
