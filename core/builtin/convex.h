#pragma once

#include "core/geometry/vec.h"

#include <vector>

namespace scarp {

/// A convex solid that is shaped by slicing. Faces that meet share their corners exactly.
class Convex {
public:
    using Face = std::vector<Vec3>; ///< Counter-clockwise seen from outside.

    explicit Convex(const Bounds& box);

    const std::vector<Face>& faces() const { return faces_; }
    Bounds bounds() const;

    /// The largest dot product of any corner with `direction`.
    float reach(const Vec3& direction) const;

    /// Removes every point whose dot product with `normal` is above `limit`.
    void slice(const Vec3& normal, float limit);

    void transform(const Eigen::Affine3f& change);

private:
    std::vector<Face> faces_;
};

} // namespace scarp
