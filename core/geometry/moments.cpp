#include "core/geometry/moments.h"

#include <Eigen/Eigenvalues>

namespace scarp {

void Moments::addCell(const Heightfield& terrain, Cell cell) {
    const Vec2 gradient = terrain.gradient(cell);
    const float area = terrain.surfaceArea(cell);
    addPoint(terrain.centre(cell), normalOf(gradient), area);
    // The cell's own extent: on a sheer wall one cell can be taller than a rock.
    const Eigen::Vector3d alongX(1, gradient.x(), 0);
    const Eigen::Vector3d alongZ(0, gradient.y(), 1);
    const double weight = area * terrain.cellSize() * terrain.cellSize() / 12;
    products_ += weight * (alongX * alongX.transpose() + alongZ * alongZ.transpose());
}

void Moments::addPoint(const Vec3& point, const Vec3& normal, float area) {
    const Eigen::Vector3d position = point.cast<double>();
    const Eigen::Vector3d weighted = position * area;
    area_ += area;
    positions_ += weighted;
    normals_ += normal.cast<double>() * area;
    products_ += weighted * position.transpose();
}

Moments& Moments::operator+=(const Moments& other) {
    area_ += other.area_;
    positions_ += other.positions_;
    normals_ += other.normals_;
    products_ += other.products_;
    return *this;
}

Eigen::Matrix3d Moments::covariance() const {
    const Eigen::Vector3d mean = positions_ / area_;
    return products_ / area_ - mean * mean.transpose();
}

float Moments::aspect() const {
    Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver;
    solver.computeDirect(covariance(), Eigen::EigenvaluesOnly);
    const Eigen::Vector3d spreads = solver.eigenvalues().cwiseMax(1e-12);
    return static_cast<float>(std::sqrt(spreads[2] / spreads[1]));
}

OrientedBox Moments::faceBox() const {
    const Eigen::Vector3d out = normals_.normalized();
    Eigen::Vector3d along = Eigen::Vector3d::UnitY().cross(out);
    // A ring or a cone faces no way in particular.
    along = along.norm() > 1e-6 ? along.normalized() : Eigen::Vector3d::UnitX();
    Eigen::Matrix3d axes;
    axes << along, out.cross(along), out;
    const Eigen::Vector3d variance = (axes.transpose() * covariance() * axes).diagonal();
    return {centre(), axes.cast<float>(), (12 * variance.cwiseMax(0)).cwiseSqrt().cast<float>()};
}

} // namespace scarp
