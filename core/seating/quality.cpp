#include "core/seating/quality.h"

#include "core/base/parallel.h"
#include "core/geometry/point_index.h"
#include "core/geometry/steep_cells.h"
#include "core/seating/body.h"

namespace scarp {
namespace {

constexpr double surfacePoints = 40000;
constexpr double planPoints = 150000;
constexpr int spillMargin = 2; ///< Cells.

struct SurfacePoints {
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
};

template <class Visit>
void forSteepCells(const Grid<std::uint8_t>& steep, const Visit& visit) {
    for (Cell cell; cell.row < steep.rows(); ++cell.row) {
        for (cell.column = 0; cell.column < steep.columns(); ++cell.column) {
            if (steep.at(cell.column, cell.row) != 0) {
                visit(cell);
            }
        }
    }
}

/// Spread over the steep ground by its true area.
SurfacePoints pointsOn(const Grid<std::uint8_t>& steep, const Heightfield& terrain) {
    double area = 0;
    forSteepCells(steep, [&](Cell cell) { area += terrain.surfaceArea(cell); });
    SurfacePoints points;
    Random random(0);
    double owed = 0;
    forSteepCells(steep, [&](Cell cell) {
        owed += terrain.surfaceArea(cell) / area * surfacePoints;
        while (owed >= 1) {
            owed -= 1;
            const float u = random.between(0.01F, 0.99F);
            const Vec2 place =
                (Vec2(cell.column, cell.row) + Vec2(u, random.between(0.01F, 0.99F))) *
                terrain.cellSize();
            points.positions.push_back(terrain.onGround(place));
            points.normals.push_back(normalOf(terrain.gradient(cell)));
        }
    });
    return points;
}

template <class Item>
std::vector<Item> distinct(std::vector<Item> items) {
    std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
    return items;
}

double coverOf(const std::vector<Body>& bodies, const SurfacePoints& points, float rockSize,
               const CancelFlag& cancel) {
    const PointIndex index(points.positions, rockSize);
    const auto covered = distinct(parallelConcat(bodies.size(), cancel, [&](std::size_t rock) {
        const Body& body = bodies[rock];
        std::vector<int> under;
        index.forNear(body.centre, body.coverReach(), [&](int point) {
            if (body.covers(points.positions[point], points.normals[point])) {
                under.push_back(point);
            }
        });
        return under;
    }));
    return static_cast<double>(covered.size()) / std::max(1.0, 1.0 * points.positions.size());
}

bool nearSteep(const Grid<std::uint8_t>& steep, Cell cell) {
    for (int down = -spillMargin; down <= spillMargin; ++down) {
        for (int across = -spillMargin; across <= spillMargin; ++across) {
            if (down * down + across * across <= spillMargin * spillMargin &&
                steep.contains(cell.column + across, cell.row + down) &&
                steep.at(cell.column + across, cell.row + down) != 0) {
                return true;
            }
        }
    }
    return false;
}

double spillOf(const std::vector<Body>& bodies, const Grid<std::uint8_t>& steep,
               const Heightfield& terrain, const CancelFlag& cancel) {
    double footprints = 0;
    for (const Body& body : bodies) {
        footprints += 4 * onMap(body.reach()).prod();
    }
    const auto spacing = static_cast<float>(std::sqrt(footprints / planPoints));
    using Knot = std::pair<int, int>;
    const auto placeOf = [&](const Knot& knot) -> Vec2 {
        // Jittered, so that the lattice cannot fall into step with the cells.
        const Hash jitter = hashOf(knot.first, knot.second);
        return (Eigen::Vector2i(knot.first, knot.second).cast<float>() +
                Vec2(unitFloat(jitter), unitFloat(scramble(jitter)))) *
               spacing;
    };
    const Vec2 extent = onMap(terrain.bounds().max());
    const auto showing = distinct(parallelConcat(bodies.size(), cancel, [&](std::size_t rock) {
        const Body& body = bodies[rock];
        const Vec2 low = onMap(body.centre - body.reach()).cwiseMax(0) / spacing;
        const Vec2 high = onMap(body.centre + body.reach()).cwiseMin(extent) / spacing;
        std::vector<Knot> knots;
        for (int row = static_cast<int>(low.y()); row <= static_cast<int>(high.y()); ++row) {
            for (int column = static_cast<int>(low.x()); column <= static_cast<int>(high.x());
                 ++column) {
                const Vec3 foot = terrain.onGround(placeOf({column, row}));
                if (!foot.hasNaN() &&
                    body.meets(foot, Vec3::UnitY(), std::numeric_limits<float>::max())) {
                    knots.emplace_back(column, row);
                }
            }
        }
        return knots;
    }));
    const auto astray = std::count_if(showing.begin(), showing.end(), [&](const Knot& knot) {
        return !nearSteep(steep, terrain.cellAt(placeOf(knot)));
    });
    return static_cast<double>(astray) / std::max(1.0, 1.0 * showing.size());
}

} // namespace

Quality measureQuality(const Evaluation& evaluation, const CancelFlag& cancel) {
    Quality quality;
    if (evaluation.rocks().empty()) {
        return quality;
    }
    const Scene& scene = evaluation.scene;
    const Heightfield& terrain = *scene.terrain;
    std::vector<Body> bodies;
    for (const Placement& rock : evaluation.rocks()) {
        cancel.throwIfCancelled();
        const Prefab& prefab = *scene.library->at(rock.prefab);
        quality.triangles += prefab.mesh.triangles.size();
        if (undergroundShare(bodies.emplace_back(prefab, rock), terrain) < floatingShare) {
            ++quality.floating;
        }
    }
    const Grid<std::uint8_t> steep =
        steepCells(terrain, evaluation.stages.back()->output.results.steepSlope, 0, cancel);
    quality.cover =
        coverOf(bodies, pointsOn(steep, terrain), static_cast<float>(scene.rockSize), cancel);
    quality.spill = spillOf(bodies, steep, terrain, cancel);
    return quality;
}

} // namespace scarp
