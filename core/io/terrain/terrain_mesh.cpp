#include "core/base/text.h"
#include "core/io/meshes/mesh_file.h"
#include "core/io/terrain/readers.h"

#include <algorithm>
#include <cmath>

namespace scarp {
namespace {

using Corners = std::array<Eigen::Vector3d, 3>;

/// A mesh file's triangles in metres, Y up.
class Surface {
public:
    Surface(const MeshFile& file, double metresPerUnit)
        : parts_(partsUnder(file.root)), metresPerUnit_(metresPerUnit) {
        Eigen::Vector3d facing = Eigen::Vector3d::Zero();
        double area = 0;
        forTriangles([&](const Corners& corners) {
            const Eigen::Vector3d normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
            facing += normal;
            area += normal.norm();
        });
        zUp_ =
            std::abs(facing.z()) > std::max(0.3 * area, 3 * std::abs(facing.y())) && isSheetInXy();
        forTriangles([&](const Corners& corners) {
            bounds_.extend(corners[0]).extend(corners[1]).extend(corners[2]);
        });
    }

    bool zUp() const { return zUp_; }
    const Eigen::AlignedBox3d& bounds() const { return bounds_; }

    template <class Visit>
    void forTriangles(const Visit& visit) const {
        for (const MeshPart* part : parts_) {
            const auto corner = [&](std::uint32_t index) -> Eigen::Vector3d {
                const Vec3& point = part->mesh.positions[index];
                const Vec3 upright = zUp_ ? Vec3(point.x(), point.z(), -point.y()) : point;
                return upright.cast<double>() * metresPerUnit_;
            };
            for (const Triangle& triangle : part->mesh.triangles) {
                visit(Corners{corner(triangle[0]), corner(triangle[1]), corner(triangle[2])});
            }
        }
    }

private:
    bool isSheetInXy() const {
        Bounds box;
        for (const MeshPart* part : parts_) {
            box.extend(part->mesh.bounds());
        }
        return box.sizes().z() < box.sizes().y();
    }

    std::vector<const MeshPart*> parts_;
    double metresPerUnit_;
    bool zUp_ = false;
    Eigen::AlignedBox3d bounds_;
};

Eigen::AlignedBox2d rasterOf(const Corners& corners) {
    Eigen::AlignedBox2d markupRaster;
    for (const Eigen::Vector3d& corner : corners) {
        markupRaster.extend(Eigen::Vector2d(corner.x(), corner.z()));
    }
    return markupRaster;
}

/// The spacing of a mesh that is mostly a square grid, as an exported heightmap is.
std::optional<double> gridSpacingOf(const Surface& surface) {
    std::vector<Eigen::Vector2d> sizes;
    surface.forTriangles([&](const Corners& corners) {
        if (const Eigen::Vector2d size = rasterOf(corners).sizes(); size.minCoeff() > 0) {
            sizes.push_back(size);
        }
    });
    if (sizes.size() < 32) {
        return std::nullopt;
    }
    const auto middle = sizes.begin() + std::ssize(sizes) / 2;
    std::nth_element(sizes.begin(), middle, sizes.end(),
                     [](const auto& a, const auto& b) { return a.x() < b.x(); });
    const double usual = middle->x();
    double sum = 0;
    double count = 0;
    for (const Eigen::Vector2d& size : sizes) {
        if (((size.array() - usual).abs() < 0.1 * usual).all()) {
            sum += size.x();
            ++count;
        }
    }
    if (count < 0.8 * static_cast<double>(sizes.size())) {
        return std::nullopt;
    }
    const double width = surface.bounds().sizes().x();
    return width / std::max(1.0, std::round(width * count / sum));
}

double meshCellSize(const Surface& surface) {
    if (const std::optional<double> spacing = gridSpacingOf(surface)) {
        return *spacing;
    }
    // One metre, halved or doubled until the terrain has a workable number of samples.
    const Eigen::Vector3d size = surface.bounds().sizes();
    const double extent = std::max({size.x(), size.z(), minCellSize});
    return std::clamp(1.0, std::exp2(std::ceil(std::log2(extent / 4096))),
                      std::exp2(std::floor(std::log2(extent / 64))));
}

/// Cells. The edge of a mesh is seldom quite straight, and a sample that it misses by less than
/// this is no hole.
constexpr double borderSlack = 0.5;

enum class RasterPass { Top, Border };

/// `corners` are (column, height, row).
void raiseTo(const Corners& corners, RasterPass pass, Grid<float>& heights) {
    const double reach = pass == RasterPass::Top ? 1e-6 : borderSlack;
    const auto wanted = [&](int column, int row) {
        return pass == RasterPass::Top ||
               (std::isnan(heights.at(column, row)) &&
                (column == 0 || row == 0 || column == heights.columns() - 1 ||
                 row == heights.rows() - 1));
    };
    const auto cross = [](const Eigen::Vector3d& a, const Eigen::Vector3d& b) {
        return a.x() * b.z() - a.z() * b.x();
    };
    const double area = cross(corners[1] - corners[0], corners[2] - corners[0]);
    if (std::abs(area) < 1e-9) {
        return;
    }
    Eigen::Array3d slack;
    for (int corner = 0; corner < 3; ++corner) {
        const Eigen::Vector3d edge = corners[(corner + 1) % 3] - corners[(corner + 2) % 3];
        slack[corner] = reach * std::hypot(edge.x(), edge.z()) / std::abs(area);
    }
    const Eigen::AlignedBox2d markupRaster = rasterOf(corners);
    const Eigen::Array2i low = (markupRaster.min().array() - reach).ceil().cast<int>().max(0);
    const Eigen::Array2i high = (markupRaster.max().array() + reach).floor().cast<int>();
    for (int row = low.y(); row <= std::min(high.y(), heights.rows() - 1); ++row) {
        for (int column = low.x(); column <= std::min(high.x(), heights.columns() - 1); ++column) {
            const Eigen::Vector3d at(column, 0, row);
            const Eigen::Array3d weights = Eigen::Array3d(cross(corners[1] - at, corners[2] - at),
                                                          cross(corners[2] - at, corners[0] - at),
                                                          cross(corners[0] - at, corners[1] - at)) /
                                           area;
            if ((weights >= -slack).all() && wanted(column, row)) {
                const Eigen::Array3d inside = weights.max(0);
                const Eigen::Array3d ys(corners[0].y(), corners[1].y(), corners[2].y());
                float& height = heights.at(column, row);
                height = std::fmax(height, static_cast<float>((inside * ys).sum() / inside.sum()));
            }
        }
    }
}

Grid<float> rasterised(const Surface& surface, double cellSize) {
    const Eigen::Array3d samples =
        ((surface.bounds().sizes().array() / cellSize + borderSlack / 4).floor() + 1).min(1e15);
    checkGridSize(static_cast<std::int64_t>(samples.x()), static_cast<std::int64_t>(samples.z()));
    double visits = 0;
    surface.forTriangles([&](const Corners& corners) {
        visits += (rasterOf(corners).sizes().array() / cellSize + 1).prod();
    });
    if (visits > 2e8 + 16 * samples.x() * samples.z()) {
        throw Error("it has too many overlapping triangles to be a terrain");
    }
    Grid<float> heights(static_cast<int>(samples.x()), static_cast<int>(samples.z()), holeHeight);
    const Eigen::Vector3d& first = surface.bounds().min();
    for (const RasterPass pass : {RasterPass::Top, RasterPass::Border}) {
        surface.forTriangles([&](Corners corners) {
            for (Eigen::Vector3d& corner : corners) {
                corner = {(corner.x() - first.x()) / cellSize, corner.y(),
                          (corner.z() - first.z()) / cellSize};
            }
            raiseTo(corners, pass, heights);
        });
    }
    return heights;
}

} // namespace

StoredHeights readTerrainMesh(InputFile& file, FileKind kind, const HeightmapOptions& options) {
    const MeshFile mesh = readMeshFile(file, kind, maxTerrainMeshTriangles);
    StoredHeights heights;
    const double metresPerUnit = options.meshScale.value_or(mesh.metresPerUnit);
    const Surface surface(mesh, metresPerUnit);
    const double cellSize = options.cellSize ? *options.cellSize : meshCellSize(surface);
    heights.values = rasterised(surface, cellSize);
    heights.spacing = {cellSize, cellSize};
    heights.format = kind == FileKind::Obj ? "OBJ mesh" : "glTF mesh";
    heights.format = kind == FileKind::Fbx ? "FBX mesh" : heights.format;
    heights.used.meshScale = metresPerUnit;

    heights.warnings.push_back("The mesh was sampled from above every " +
                               formatRounded(cellSize, 3) + " m.");
    const Eigen::Vector3d& first = surface.bounds().min();
    if (std::hypot(first.x(), first.z()) > 0.001) {
        heights.warnings.push_back("Rocks are placed from the mesh's corner. For them to line up "
                                   "with the mesh, the origin (--origin) must be " +
                                   formatRounded(first.x(), 3) + ",0," +
                                   formatRounded(first.z(), 3) + ".");
    }
    if (kind == FileKind::Obj && !options.meshScale) {
        heights.warnings.emplace_back(
            "An OBJ file has no unit, so metres are assumed. Set the mesh scale (--mesh-scale).");
    }
    if (surface.zUp()) {
        heights.warnings.emplace_back(
            "The mesh faces along Z, so Z was taken as up; this is a guess.");
    }
    return heights;
}

} // namespace scarp
