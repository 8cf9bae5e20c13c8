#include "core/sites/moments.h"

#include "core/base/inline_calls.h"

#include <Eigen/Eigenvalues>

namespace scarp {

SCARP_INLINE_CALLS void Moments::addCell(const Heightfield& terrain, Cell cell) {
    const Vec2 gradient = terrain.gradient(cell);
    const float stretch = std::sqrt(1 + gradient.squaredNorm());
    const float mapArea = terrain.cellSize() * terrain.cellSize();
    addPoint(terrain.centre(cell), Vec3(-gradient.x(), 1, -gradient.y()) * (1 / stretch),
             mapArea * stretch);
    // The cell's own extent: on a sheer wall one cell can be taller than a rock.
    const double weight = mapArea * stretch * mapArea / 12;
    products_(0, 0) += weight;
    products_(2, 2) += weight;
    products_(1, 1) += weight * gradient.squaredNorm();
    products_(1, 0) += weight * gradient.x();
    products_(2, 1) += weight * gradient.y();
}

void Moments::addPoint(const Vec3& point, const Vec3& normal, float area) {
    area_ += area;
#pragma GCC unroll 3
    for (int row = 0; row < 3; ++row) {
        const double weighted = static_cast<double>(point[row]) * area;
        positions_[row] += weighted;
        normals_[row] += normal[row] * area;
#pragma GCC unroll 3
        for (int column = 0; column <= row; ++column) {
            products_(row, column) += weighted * point[column];
        }
    }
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
    const Eigen::Matrix3d products = products_.selfadjointView<Eigen::Lower>();
    return products / area_ - mean * mean.transpose();
}

float Moments::aspect() const {
    Eigen::SelfAdjointEigenSolver<Eigen::Matrix3d> solver;
    solver.computeDirect(covariance(), Eigen::EigenvaluesOnly);
    const Eigen::Vector3d spreads = solver.eigenvalues().cwiseMax(1e-12);
    return static_cast<float>(std::sqrt(spreads[2] / spreads[1]));
}

Eigen::Matrix3d faceAxesOf(const Eigen::Vector3d& normal) {
    const Eigen::Vector3d out = normal.normalized();
    Eigen::Vector3d along = Eigen::Vector3d::UnitY().cross(out);
    // A ring or a cone faces no way in particular.
    along = along.norm() > 1e-6 ? along.normalized() : Eigen::Vector3d::UnitX();
    Eigen::Matrix3d axes;
    axes << along, out.cross(along), out;
    return axes;
}

SCARP_INLINE_CALLS OrientedBox Moments::faceBox() const {
    const Eigen::Matrix3d axes = faceAxesOf(normals_);
    const Eigen::Vector3d variance = (axes.transpose() * covariance() * axes).diagonal();
    return {centre(), axes.cast<float>(), (12 * variance.cwiseMax(0)).cwiseSqrt().cast<float>()};
}

} // namespace scarp
