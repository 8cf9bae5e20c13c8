#include "core/base/cancel.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/meshes/object_roles.h"
#include "core/io/terrain/readers.h"

#include <algorithm>
#include <cmath>

namespace scarp {
namespace {

using Corners = std::array<Eigen::Vector3d, 3>;

std::vector<const MeshPart*> visiblePartsOf(const MeshFile& file) {
    const ObjectChoices choices = chooseObjects(file, {}, MeshUse::Terrain);
    std::vector<const MeshPart*> parts;
    for (std::size_t index = 0; index < file.objects.size(); ++index) {
        for (const MeshPart& part : file.objects[index].parts) {
            if (choices.objects[index].role == ObjectRole::Used) {
                parts.push_back(&part);
            }
        }
    }
    return parts;
}

/// Which way some triangles face.
struct Facing {
    Eigen::Vector3d sum = Eigen::Vector3d::Zero();
    double area = 0;
    Eigen::AlignedBox3d box;

    void add(const Corners& corners) {
        const Eigen::Vector3d normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
        sum += normal;
        area += normal.norm();
        box.extend(corners[0]).extend(corners[1]).extend(corners[2]);
    }
};

/// A mesh file's triangles in metres, Y up.
class Surface {
public:
    Surface(const MeshFile& file, double metresPerUnit, std::optional<UpAxis> up)
        : parts_(visiblePartsOf(file)), metresPerUnit_(metresPerUnit) {
        const bool isZUp = up ? up == UpAxis::Z : looksZUp();
        zUp_ = isZUp;
        forTriangles([&](const Corners& corners) {
            bounds_.extend(corners[0]).extend(corners[1]).extend(corners[2]);
        });
        const Eigen::Vector3d offset = file.offset * metresPerUnit;
        offset_ = zUp_ ? Eigen::Vector3d(offset.x(), offset.z(), -offset.y()) : offset;
    }

    /// What the file's positions have more than these.
    const Eigen::Vector3d& offset() const { return offset_; }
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
    bool looksZUp() const {
        Facing all;
        forTriangles([&](const Corners& corners) { all.add(corners); });
        // The walls and the floor of a solid terrain lie on its box.
        const double slack = 1e-5 * all.box.diagonal().norm();
        Facing ground;
        forTriangles([&](const Corners& corners) {
            Eigen::AlignedBox3d own(corners[0]);
            own.extend(corners[1]).extend(corners[2]);
            if (std::min((own.max() - all.box.min()).minCoeff(),
                         (all.box.max() - own.min()).minCoeff()) > slack) {
                ground.add(corners);
            }
        });
        const bool isClosed = all.sum.norm() < 0.01 * all.area;
        if (isClosed) {
            return std::abs(ground.sum.z()) > std::max(0.1 * ground.area, std::abs(ground.sum.y()));
        }
        return std::abs(all.sum.z()) > std::max(0.3 * all.area, 3 * std::abs(all.sum.y())) &&
               all.box.sizes().z() < all.box.sizes().y();
    }

    std::vector<const MeshPart*> parts_;
    double metresPerUnit_;
    bool zUp_ = false;
    Eigen::AlignedBox3d bounds_;
    Eigen::Vector3d offset_;
};

Eigen::AlignedBox2d extentOf(const Corners& corners) {
    Eigen::AlignedBox2d extent;
    for (const Eigen::Vector3d& corner : corners) {
        extent.extend(Eigen::Vector2d(corner.x(), corner.z()));
    }
    return extent;
}

/// The spacing of a mesh that is mostly a square grid, as an exported heightmap is.
std::optional<double> gridSpacingOf(const Surface& surface) {
    std::vector<Eigen::Vector2d> sizes;
    surface.forTriangles([&](const Corners& corners) {
        if (const Eigen::Vector2d size = extentOf(corners).sizes(); size.minCoeff() > 0) {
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
    const Eigen::AlignedBox2d extent = extentOf(corners);
    const Eigen::Array2i low = (extent.min().array() - reach).ceil().cast<int>().max(0);
    const Eigen::Array2i high = (extent.max().array() + reach).floor().cast<int>();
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
        visits += (extentOf(corners).sizes().array() / cellSize + 1).prod();
    });
    if (visits > 2e8 + 16 * samples.x() * samples.z()) {
        throw Error(Message::tr("it has too many overlapping triangles to be a terrain"));
    }
    Grid<float> heights(static_cast<int>(samples.x()), static_cast<int>(samples.z()), holeHeight);
    const Eigen::Vector3d& first = surface.bounds().min();
    for (const RasterPass pass : {RasterPass::Top, RasterPass::Border}) {
        surface.forTriangles([&](Corners corners) {
            for (Eigen::Vector3d& corner : corners) {
                corner = {(corner.x() - first.x()) / cellSize, corner.y() + surface.offset().y(),
                          (corner.z() - first.z()) / cellSize};
            }
            CancelFlag::current().throwIfCancelled();
            raiseTo(corners, pass, heights);
        });
    }
    return heights;
}

std::string meshFormatText(FileKind kind) {
    const std::map<FileKind, std::string> names{
        {FileKind::Fbx, "FBX"},  {FileKind::Obj, "OBJ"}, {FileKind::Gltf, "glTF"},
        {FileKind::Glb, "glTF"}, {FileKind::Ply, "PLY"}, {FileKind::Collada, "DAE"},
        {FileKind::Stl, "STL"}};
    return names.at(kind);
}

} // namespace

StoredHeights readTerrainMesh(InputFile& file, FileKind kind, const HeightmapOptions& options) {
    const MeshFile mesh = readMeshFile(file, kind, MeshUse::Terrain);
    StoredHeights heights;
    const double metresPerUnit = options.meshScale.value_or(mesh.metresPerUnit);
    const Surface surface(mesh, metresPerUnit, options.meshUp);
    const double cellSize = options.cellSize ? *options.cellSize : meshCellSize(surface);
    heights.values = rasterised(surface, cellSize);
    heights.spacing = {cellSize, cellSize};
    heights.format = Message::tr("%1 mesh", {meshFormatText(kind)});
    heights.used.meshScale = metresPerUnit;
    heights.used.meshUp = surface.zUp() ? UpAxis::Z : UpAxis::Y;
    constexpr double perMetre = 10000; // Finer digits are those of floats.
    const Eigen::Array3d corner =
        ((surface.bounds().min() + surface.offset()).array() * perMetre).round() / perMetre + 0;
    if (!(corner.abs() <= farthestOrigin).all()) {
        throw Error(
            Message::tr("it lies over %1 m from its origin", {formatNumber(farthestOrigin)}));
    }
    heights.origin = {corner.x(), 0, corner.z()};

    heights.cellSizeWarnings.push_back(
        Message::tr("The mesh was sampled from above every %1 m.", {formatRounded(cellSize, 3)}));
    if (options.isOriginZero && heights.origin != options.origin) {
        heights.warnings.push_back(
            Message::tr("The origin is zero, so the rocks do not line up with the mesh, whose "
                        "corner is at %1,0,%2.",
                        {formatRounded(corner.x(), 3), formatRounded(corner.z(), 3)}));
    }
    constexpr double harmlessRounding = 0.02; // Cells.
    if (const double rounding =
            mesh.largestFloat * metresPerUnit * std::numeric_limits<float>::epsilon();
        rounding > harmlessRounding * cellSize) {
        heights.warnings.push_back(
            Message::tr("So far from its origin, this mesh can be read only to about %1 m. Export "
                        "it as OBJ, or move it nearer first.",
                        {formatRounded(rounding, 2)}));
    }
    if (!options.meshScale &&
        (kind == FileKind::Obj || kind == FileKind::Ply || kind == FileKind::Stl)) {
        heights.warnings.push_back(Message::tr(
            "The %1 format has no unit, so metres are assumed. Set the mesh scale (--mesh-scale).",
            {meshFormatText(kind)}));
    }
    if (surface.zUp() && !options.meshUp) {
        heights.warnings.push_back(Message::tr(
            "The mesh faces along Z, so Z was taken as up; this is a guess (--mesh-up)."));
    }
    return heights;
}

} // namespace scarp
