#include "core/analysis/quality.h"

#include "core/analysis/dressed_faces.h"
#include "core/base/parallel.h"
#include "core/geometry/point_index.h"
#include "core/model/library/assembly.h"
#include "core/placement/rock_volume.h"
#include "core/placement/rocks.h"
#include "core/sites/products.h"

#include <numeric>

namespace scarp {
namespace {

constexpr double surfacePoints = 40000;
constexpr double planPoints = 150000;
constexpr int spillMargin = 2; ///< Cells.

struct SurfacePoints {
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
};

/// The rocks and the ground to measure. Nothing here is as large as the map, and every long loop
/// polls the flag, so a measurement stops at once.
struct QualityInputs {
    RockVolume volumeOf(std::size_t rock) const {
        return {*scene.library->at(rocks[rock].prefab), rocks[rock]};
    }

    /// What `gather(rock, volume, items)` adds for all the rocks.
    template <class Item, class Gather>
    std::vector<Item> gathered(const Gather& gather) const {
        constexpr std::size_t lot = 64;
        return parallelConcat((rocks.size() + lot - 1) / lot, cancel, [&](std::size_t index) {
            std::vector<Item> items;
            for (std::size_t rock = index * lot; rock < std::min(rocks.size(), (index + 1) * lot);
                 ++rock) {
                cancel.throwIfCancelled();
                gather(rocks[rock], volumeOf(rock), items);
            }
            return items;
        });
    }

    template <class Visit>
    void forWantedCells(std::size_t row, const Visit& visit) const {
        std::vector<std::uint8_t> wanted(terrain.columns() - 1);
        faces.markRow(static_cast<int>(row), wanted);
        for (int column = 0; column < std::ssize(wanted); ++column) {
            if (wanted[column] != 0 && scene.isInArea(Cell::at(column, static_cast<int>(row)))) {
                visit(Cell::at(column, static_cast<int>(row)));
            }
        }
    }

    const Scene& scene;
    const Heightfield& terrain;
    const std::vector<Placement>& rocks;
    DressedFaces faces;
    const CancelFlag& cancel;
};

/// Spread over the ground that wants rock, by its true area.
SurfacePoints pointsOn(const QualityInputs& inputs) {
    const Heightfield& terrain = inputs.terrain;
    std::vector<double> areaUpTo =
        parallelMap(terrain.rows() - 1, inputs.cancel, [&](std::size_t row) {
            double area = 0;
            inputs.forWantedCells(row, [&](Cell cell) { area += terrain.surfaceArea(cell); });
            return area;
        });
    std::partial_sum(areaUpTo.begin(), areaUpTo.end(), areaUpTo.begin());
    const double density = surfacePoints / areaUpTo.back();
    const auto cells = parallelConcat(areaUpTo.size(), inputs.cancel, [&](std::size_t row) {
        std::vector<Cell> chosen;
        double owed = row > 0 ? std::fmod(areaUpTo[row - 1] * density, 1.0) : 0;
        inputs.forWantedCells(row, [&](Cell cell) {
            owed += terrain.surfaceArea(cell) * density;
            while (owed >= 1) {
                owed -= 1;
                chosen.push_back(cell);
            }
        });
        return chosen;
    });
    SurfacePoints points;
    Random random(0);
    for (const Cell cell : cells) {
        const float u = random.between(0.01F, 0.99F);
        const Vec2 place = terrain.placeOfSample(cell.column, cell.row) +
                           Vec2(u, random.between(0.01F, 0.99F)) * terrain.cellSize();
        points.positions.push_back(terrain.onGround(place));
        points.normals.push_back(normalOf(terrain.gradient(cell)));
    }
    return points;
}

template <class Item>
std::vector<Item> distinct(std::vector<Item> items) {
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

double coverOf(const QualityInputs& inputs) {
    const SurfacePoints points = pointsOn(inputs);
    const PointIndex index(points.positions, static_cast<float>(inputs.scene.rockSize));
    const auto covered = distinct(inputs.gathered<int>(
        [&](const Placement& rock, const RockVolume& volume, std::vector<int>& under) {
            const float rockSize = inputs.faces.rockSizeAt(rock, volume.centre);
            index.forAround(volume.centre, volume.coverReach(rockSize), [&](int point) {
                if (volume.covers(points.positions[point], points.normals[point], rockSize)) {
                    under.push_back(point);
                }
            });
        }));
    return static_cast<double>(covered.size()) / std::max(1.0, 1.0 * points.positions.size());
}

bool nearCliff(const QualityInputs& inputs, Cell cell) {
    const Heightfield& terrain = inputs.terrain;
    for (int down = -spillMargin; down <= spillMargin; ++down) {
        for (int across = -spillMargin; across <= spillMargin; ++across) {
            const int column = cell.column + across;
            const int row = cell.row + down;
            if (down * down + across * across <= spillMargin * spillMargin && column >= 0 &&
                row >= 0 && terrain.heights().contains(column + 1, row + 1) &&
                inputs.faces.isCliff(Cell::at(column, row))) {
                return true;
            }
        }
    }
    return false;
}

double spillOf(const QualityInputs& inputs) {
    const Heightfield& terrain = inputs.terrain;
    double footprints = 0;
    for (std::size_t rock = 0; rock < inputs.rocks.size(); ++rock) {
        inputs.cancel.throwIfCancelled();
        footprints += 4 * onMap(inputs.volumeOf(rock).reach()).prod();
    }
    const auto spacing = static_cast<float>(std::sqrt(footprints / planPoints));
    using LatticePoint = std::pair<int, int>;
    const auto placeOf = [&](const LatticePoint& point) -> Vec2 {
        // Jittered, so that the lattice cannot fall into step with the cells.
        const Hash jitter = hashOf(point.first, point.second);
        return (Eigen::Vector2i(point.first, point.second).cast<float>() +
                Vec2(unitFloat(jitter), unitFloat(scramble(jitter)))) *
               spacing;
    };
    const Eigen::AlignedBox2f extent = terrain.extent();
    const auto showing = distinct(inputs.gathered<LatticePoint>(
        [&](const Placement& rock, const RockVolume& volume, std::vector<LatticePoint>& points) {
            if (rock.role == RockRole::Edging) {
                return;
            }
            const Vec2 low =
                (onMap(volume.centre - volume.reach()).cwiseMax(extent.min()) / spacing)
                    .array()
                    .floor();
            const Vec2 high =
                (onMap(volume.centre + volume.reach()).cwiseMin(extent.max()) / spacing)
                    .array()
                    .floor();
            for (int row = static_cast<int>(low.y()); row <= static_cast<int>(high.y()); ++row) {
                for (int column = static_cast<int>(low.x()); column <= static_cast<int>(high.x());
                     ++column) {
                    const Vec3 foot = terrain.onGround(placeOf({column, row}));
                    if (!foot.hasNaN() && volume.showsOver(foot)) {
                        points.emplace_back(column, row);
                    }
                }
            }
        }));
    const auto astray =
        std::count_if(showing.begin(), showing.end(), [&](const LatticePoint& point) {
            inputs.cancel.throwIfCancelled();
            return !nearCliff(inputs, terrain.cellAt(placeOf(point)));
        });
    return static_cast<double>(astray) / std::max(1.0, 1.0 * showing.size());
}

} // namespace

Quality measureQuality(const Dressing& dressing, const CancelFlag& cancel) {
    Quality quality;
    if (dressing.rocks()->empty()) {
        return quality;
    }
    const Scene& scene = dressing.scene();
    const QualityInputs inputs{scene, *scene.terrain, *dressing.rocks(), DressedFaces(dressing),
                               cancel};
    for (const Placement& rock : inputs.rocks) {
        quality.triangles += scene.library->at(rock.prefab)->mesh.triangles.size();
        quality.largestScale =
            std::max(quality.largestScale,
                     rock.scale.maxCoeff() * scene.library->at(rock.prefab)->largestMemberScale());
    }
    const auto addIfFloating = [&](const Placement&, const RockVolume& volume,
                                   std::vector<Vec3>& centres) {
        if (undergroundShare(volume, inputs.terrain) < floatingShare) {
            centres.push_back(volume.centre);
        }
    };
    quality.floating = inputs.gathered<Vec3>(addIfFloating).size();
    quality.cover = coverOf(inputs);
    quality.spill = spillOf(inputs);
    return quality;
}

} // namespace scarp
