#include "core/geometry/rock_shape.h"

#include "core/base/hash.h"
#include "core/base/inline_calls.h"
#include "core/geometry/grid.h"

#include <algorithm>
#include <limits>
#include <map>

namespace scarp {
namespace {

constexpr std::size_t probeCount = 256;
constexpr std::size_t rimCount = 128;
constexpr int tipDirections = 96;

/// A closed surface's normals cancel; a hole leaves over this share of the area uncancelled.
constexpr float openShare = 0.1F;

/// An opening within this of an axis counts as facing along it.
constexpr float squareOpening = radians(10);

constexpr float leastThickness = 0.02F; ///< Of the longest side.

struct DepthRange {
    float low = std::numeric_limits<float>::max();
    float high = std::numeric_limits<float>::lowest();
};

/// The nearest and farthest surface along `axis`, on a square of `size` rays across the box.
Grid<DepthRange> depthsAlong(const Mesh& unitMesh, int axis, int size) {
    Grid<DepthRange> depths(size, size);
    const auto cross = [](const Vec2& a, const Vec2& b) { return a.x() * b.y() - a.y() * b.x(); };
    for (const Triangle& triangle : unitMesh.triangles) {
        std::array<Vec2, 3> flat;
        Vec3 depth;
        Eigen::AlignedBox2f extent;
        for (int corner = 0; corner < 3; ++corner) {
            const Vec3& point = unitMesh.positions[triangle[corner]];
            const Vec2 across(point[(axis + 1) % 3], point[(axis + 2) % 3]);
            flat[corner] = (across.array() + 1) * (static_cast<float>(size) / 2) - 0.5F;
            depth[corner] = point[axis];
            extent.extend(flat[corner]);
        }
        const float area = cross(flat[1] - flat[0], flat[2] - flat[0]);
        if (area == 0) {
            continue;
        }
        const Eigen::Vector2i low = extent.min().array().ceil().cast<int>().max(0);
        const Eigen::Vector2i high = extent.max().array().floor().cast<int>().min(size - 1);
        for (int row = low.y(); row <= high.y(); ++row) {
            for (int column = low.x(); column <= high.x(); ++column) {
                const Vec2 ray = Eigen::Vector2i(column, row).cast<float>();
                const Vec3 weights =
                    Vec3(cross(flat[1] - ray, flat[2] - ray), cross(flat[2] - ray, flat[0] - ray),
                         cross(flat[0] - ray, flat[1] - ray)) /
                    area;
                if (weights.minCoeff() >= -1e-4F) {
                    DepthRange& range = depths.at(column, row);
                    range.low = std::min(range.low, weights.dot(depth));
                    range.high = std::max(range.high, weights.dot(depth));
                }
            }
        }
    }
    return depths;
}

/// Per axis, the stretch of each ray that counts as rock. An open mesh is solid from its shell to
/// the open side of its bounds.
std::array<Grid<DepthRange>, 3> solidRanges(const Mesh& unitMesh,
                                            const std::optional<Vec3>& opening, int size) {
    std::array<Grid<DepthRange>, 3> ranges;
    int openAxis = -1;
    if (opening) {
        opening->cwiseAbs().maxCoeff(&openAxis);
    }
    for (int axis = 0; axis < 3; ++axis) {
        ranges[axis] = !opening || axis == openAxis ? depthsAlong(unitMesh, axis, size)
                                                    : Grid<DepthRange>(size, size, {-1, 1});
    }
    if (opening) {
        for (DepthRange& range : ranges[openAxis].values()) {
            range =
                (*opening)[openAxis] > 0 ? DepthRange{range.low, 1} : DepthRange{-1, range.high};
        }
    }
    return ranges;
}

std::optional<Vec3> openingOf(const Mesh& mesh) {
    Eigen::Vector3d sum = Eigen::Vector3d::Zero();
    double area = 0;
    for (const Triangle& triangle : mesh.triangles) {
        const Eigen::Vector3d normal = mesh.areaNormal(triangle).cast<double>();
        sum += normal;
        area += normal.norm();
    }
    if (sum.norm() <= openShare * area) {
        return std::nullopt;
    }
    return (-sum.normalized()).cast<float>();
}

/// The turn, with no roll, that takes the nearest level axis to the opening.
Mat3 axesFacing(const std::optional<Vec3>& opening) {
    if (!opening || std::abs(opening->y()) > uprightOpening ||
        opening->cwiseAbs().maxCoeff() > std::cos(squareOpening)) {
        return Mat3::Identity();
    }
    const auto frameOf = [](const Vec3& ahead) {
        const Vec3 along = Vec3::UnitY().cross(ahead).normalized();
        return (Mat3() << along, ahead.cross(along), ahead).finished();
    };
    const int axis = std::abs(opening->x()) > std::abs(opening->z()) ? 0 : 2;
    return frameOf(*opening) *
           frameOf(Vec3::Unit(axis) * std::copysign(1.0F, (*opening)[axis])).transpose();
}

OrientedBox boxRound(const Mesh& mesh, const Mat3& axes) {
    Bounds along;
    for (const Vec3& position : mesh.positions) {
        along.extend(axes.transpose() * position);
    }
    return {axes * along.center(), axes,
            along.sizes().cwiseMax(leastThickness * along.sizes().maxCoeff())};
}

/// The indices of up to `count` points, each as far as can be from those before it.
std::vector<std::size_t> spreadOut(const std::vector<Vec3>& points, std::size_t count) {
    std::vector<std::size_t> picked;
    std::vector<float> gaps(points.size(), std::numeric_limits<float>::max());
    while (picked.size() < std::min(count, points.size())) {
        picked.push_back(std::max_element(gaps.begin(), gaps.end()) - gaps.begin());
        for (std::size_t index = 0; index < points.size(); ++index) {
            gaps[index] =
                std::min(gaps[index], (points[index] - points[picked.back()]).squaredNorm());
        }
    }
    return picked;
}

/// Along the edges that belong to one triangle only, once equal positions are welded.
std::vector<Vec3> rimOf(const Mesh& unitMesh) {
    using Corner = std::array<float, 3>;
    std::map<std::pair<Corner, Corner>, int> uses;
    const auto cornerAt = [&](std::uint32_t index) {
        const Vec3& point = unitMesh.positions[index];
        return Corner{point.x(), point.y(), point.z()};
    };
    for (const Triangle& triangle : unitMesh.triangles) {
        for (int corner = 0; corner < 3; ++corner) {
            ++uses[std::minmax({cornerAt(triangle[corner]), cornerAt(triangle[(corner + 1) % 3])})];
        }
    }
    std::vector<Vec3> points;
    for (const auto& [edge, count] : uses) {
        if (count == 1) {
            for (const float share : {0.0F, 0.5F, 1.0F}) {
                points.emplace_back(Vec3(edge.first.data()) * (1 - share) +
                                    Vec3(edge.second.data()) * share);
            }
        }
    }
    std::vector<Vec3> rim;
    for (const std::size_t index : spreadOut(points, rimCount)) {
        rim.push_back(points[index]);
    }
    return rim;
}

std::vector<Vec3> tipsOf(const Mesh& unitMesh) {
    std::vector<Vec3> tips;
    for (int index = 0; index < tipDirections; ++index) {
        const float y = 1 - 2 * static_cast<float>(index) / (tipDirections - 1);
        const float angle = 2 * pi * std::numbers::phi_v<float> * static_cast<float>(index);
        const float radius = std::sqrt(std::max(0.0F, 1 - y * y));
        const Vec3 direction(radius * std::cos(angle), y, radius * std::sin(angle));
        const Vec3& tip = *std::max_element(
            unitMesh.positions.begin(), unitMesh.positions.end(),
            [&](const Vec3& a, const Vec3& b) { return a.dot(direction) < b.dot(direction); });
        if (std::find(tips.begin(), tips.end(), tip) == tips.end()) {
            tips.push_back(tip);
        }
    }
    return tips;
}

simd::Points distinctVertices(const Mesh& unitMesh) {
    std::vector<Vec3> vertices = unitMesh.positions;
    std::ranges::sort(vertices, {},
                      [](const Vec3& at) { return std::tuple(at.x(), at.y(), at.z()); });
    vertices.erase(std::unique(vertices.begin(), vertices.end()), vertices.end());
    simd::Points points;
    for (const Vec3& vertex : vertices) {
        points.add(vertex.x(), vertex.y(), vertex.z());
    }
    return points;
}

} // namespace

RockShape::RockShape(const Mesh& mesh)
    : opening_(openingOf(mesh)), box_(boxRound(mesh, axesFacing(opening_))) {
    const OrientedBox square = boxRound(mesh, Mat3::Identity());
    bounds_ = {square.centre - square.size / 2, square.centre + square.size / 2};

    Mesh unitMesh{mesh.positions, {}, {}, mesh.triangles};
    for (Vec3& position : unitMesh.positions) {
        position = (box_.axes.transpose() * (position - box_.centre)).cwiseQuotient(box_.size / 2);
    }
    fillSolidity(unitMesh);
    pickProbes(mesh, unitMesh);
    tips_ = tipsOf(unitMesh);
    vertices_ = distinctVertices(unitMesh);
    for (const Probe& probe : probes_) {
        probePoints_.add(probe.point.x(), probe.point.y(), probe.point.z());
    }
    if (opening_) {
        rim_ = rimOf(unitMesh);
    }
}

SCARP_INLINE_CALLS void RockShape::fillSolidity(const Mesh& unitMesh) {
    constexpr int fine = 2 * (side - 2 * margin);
    const auto ranges = solidRanges(
        unitMesh, opening_ ? std::optional<Vec3>(box_.axes.transpose() * *opening_) : std::nullopt,
        fine);
    const auto isSolid = [&](const Eigen::Vector3i& at) {
        for (int axis = 0; axis < 3; ++axis) {
            const DepthRange& range = ranges[axis].at(at[(axis + 1) % 3], at[(axis + 2) % 3]);
            const float depth = (static_cast<float>(at[axis]) + 0.5F) * 2 / fine - 1;
            if (depth < range.low || depth > range.high) {
                return false;
            }
        }
        return true;
    };
    // Each fine voxel counts towards the 2 x 2 x 2 coarse ones nearest to it, which softens the
    // surface: a search then feels it before it crosses it.
    std::vector<int> counts(std::size_t{side} * side * side, 0);
    const auto coarse = [](int at) { return (at + 2 * margin - 1) / 2; };
    for (int z = 0; z < fine; ++z) {
        for (int y = 0; y < fine; ++y) {
            for (int x = 0; x < fine; ++x) {
                counts[(coarse(z) * side + coarse(y)) * side + coarse(x)] +=
                    isSolid({x, y, z}) ? 1 : 0;
            }
        }
    }
    for (const int stride : {1, side, side * side}) {
        for (int voxel = side * side * side - 1; voxel >= stride; --voxel) {
            counts[voxel] += counts[voxel - stride];
        }
    }
    for (const int count : counts) {
        solidity_.push_back(static_cast<std::uint8_t>(count * 255 / 64));
    }
}

void RockShape::pickProbes(const Mesh& mesh, const Mesh& unitMesh) {
    constexpr int draws = 2048;
    double total = 0;
    for (const Triangle& triangle : mesh.triangles) {
        total += mesh.areaNormal(triangle).norm();
    }
    std::vector<Probe> outer;
    std::vector<Probe> inner;
    Random random(0);
    double owed = 0.5;
    for (const Triangle& triangle : mesh.triangles) {
        owed += draws * static_cast<double>(mesh.areaNormal(triangle).norm()) / total;
        while (owed >= 1) {
            owed -= 1;
            const float out = std::sqrt(random.uniform());
            const float across = random.uniform();
            const Probe probe{unitMesh.positions[triangle[0]] * (1 - out) +
                                  unitMesh.positions[triangle[1]] * out * (1 - across) +
                                  unitMesh.positions[triangle[2]] * out * across,
                              unitMesh.areaNormal(triangle).normalized()};
            // Meshes built of overlapping parts have faces inside.
            (solidity(probe.point + 0.1F * probe.normal) < 0.6F ? outer : inner).push_back(probe);
        }
    }
    const std::vector<Probe>& candidates = outer.size() >= probeCount ? outer : inner;
    std::vector<Vec3> points;
    points.reserve(candidates.size());
    for (const Probe& probe : candidates) {
        points.emplace_back(probe.point.cwiseProduct(box_.size));
    }
    for (const std::size_t index : spreadOut(points, probeCount)) {
        probes_.push_back(candidates[index]);
    }
}

} // namespace scarp
