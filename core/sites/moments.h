#pragma once

#include "core/geometry/oriented_box.h"
#include "core/terrain/heightfield.h"

namespace scarp {

/// Along the contour, up and out of a face, from a normal of any length.
Eigen::Matrix3d faceAxesOf(const Eigen::Vector3d& normal);

/// Sums over a patch of ground, from which its area, shape and box follow. Patches join by adding.
class Moments {
public:
    void addCell(const Heightfield& terrain, Cell cell);
    void addPoint(const Vec3& point, const Vec3& normal, float area);
    Moments& operator+=(const Moments& other);

    friend Moments operator+(Moments first, const Moments& second) { return first += second; }

    /// True surface area, in square metres. The rest need it to be above zero.
    float area() const { return static_cast<float>(area_); }
    Vec3 centre() const { return (positions_ / area_).cast<float>(); }

    const Eigen::Vector3d& summedNormals() const { return normals_; }
    /// 1 where all the ground faces one way, falling as it folds or wraps round.
    float flatness() const { return static_cast<float>(normals_.norm() / area_); }

    /// Length over width, on the surface; at least 1.
    float aspect() const;

    /// The box in the face's frame; exact for a flat rectangle that follows the contour.
    OrientedBox faceBox() const;

private:
    Eigen::Matrix3d covariance() const;

    double area_ = 0;
    Eigen::Vector3d positions_ = Eigen::Vector3d::Zero();
    Eigen::Vector3d normals_ = Eigen::Vector3d::Zero();
    Eigen::Matrix3d products_ = Eigen::Matrix3d::Zero(); ///< Its lower triangle only.
};

} // namespace scarp
