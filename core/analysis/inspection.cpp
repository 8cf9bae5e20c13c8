#include "core/analysis/inspection.h"

#include "core/analysis/picking.h"
#include "core/model/edits/hand_edits.h"
#include "core/placement/matching/match.h"
#include "core/placement/rock_volume.h"
#include "core/placement/rocks.h"
#include "core/sites/products.h"

namespace scarp {
namespace {

constexpr float noHit = std::numeric_limits<float>::infinity();

bool comesBefore(Cell first, Cell second) {
    return std::pair(first.row, first.column) < std::pair(second.row, second.column);
}

PieceFacts factsOfPiece(const Results& results, const Heightfield& terrain, int region, int piece) {
    const std::vector<Cell>& cells = results.at(products::regions)[region].cells;
    const Partition& partition = results.at(products::pieces)[region];
    Moments moments;
    double slopes = 0;
    float lowest = noHit;
    float highest = -noHit;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (partition.pieceOfCell[index] != piece) {
            continue;
        }
        const Cell cell = cells[index];
        moments.addCell(terrain, cell);
        slopes += std::atan(terrain.gradient(cell).norm()) * terrain.surfaceArea(cell);
        for (int corner = 0; corner < 4; ++corner) {
            const float height =
                terrain.heights().at(cell.column + corner % 2, cell.row + corner / 2);
            lowest = std::min(lowest, height);
            highest = std::max(highest, height);
        }
    }
    PieceFacts facts{region,           piece,
                     moments.area(),   moments.aspect(),
                     highest - lowest, static_cast<float>(slopes / moments.area() / radians(1))};
    if (results.has(products::strips)) {
        facts.isStrip = results.at(products::strips).at(region).isStrip.at(piece) != 0;
    }
    return facts;
}

template <class Item>
std::span<const Item> itemsIn(const PerRegion<std::vector<Item>>& lists, int region) {
    return lists ? std::span<const Item>((*lists)[region]) : std::span<const Item>();
}

int regionCount(const Results& results) {
    return results.has(products::regions) ? static_cast<int>(results.at(products::regions).size())
                                          : 0;
}

/// Calls visit(facts, stretch, line) for every run of a region.
template <class Visit>
void forRuns(const Results& results, int region, const Visit& visit) {
    const auto chains = itemsIn(results.shared(products::runs), region);
    for (int line = 0; line < std::ssize(chains); ++line) {
        const std::vector<LineSegment>& runs = chains[line].segments;
        for (int index = 0; index < std::ssize(runs); ++index) {
            visit(RunFacts{region, line, index, runs[index].length}, runs[index],
                  results.at(products::edges)[region][line]);
        }
    }
}

std::vector<Cell> cellsOfRun(const LineSegment& run, const EdgeLine& line) {
    std::vector<Cell> cells;
    for (int vertex = run.begin; vertex < run.end; ++vertex) {
        std::ranges::copy(line.cellsAt(vertex), std::back_inserter(cells));
    }
    return cells;
}

/// The piece and the run that hold a cell.
Inspection findOnGround(const Results& results, const Heightfield& terrain, Cell cell) {
    Inspection inspection;
    for (int region = 0; results.has(products::pieces) && region < regionCount(results); ++region) {
        const std::vector<Cell>& cells = results.at(products::regions)[region].cells;
        const auto found = std::ranges::lower_bound(cells, cell, comesBefore);
        if (found == cells.end() || comesBefore(cell, *found)) {
            continue;
        }
        const int piece = results.at(products::pieces)[region].pieceOfCell[found - cells.begin()];
        inspection.piece = factsOfPiece(results, terrain, region, piece);
        const auto isSame = [&](Cell other) {
            return other.row == cell.row && other.column == cell.column;
        };
        forRuns(results, region,
                [&](const RunFacts& facts, const LineSegment& run, const EdgeLine& line) {
                    if (std::ranges::any_of(cellsOfRun(run, line), isSame)) {
                        inspection.run = facts;
                    }
                });
    }
    return inspection;
}

/// The steep cells within `reach` metres along x and z.
std::vector<Cell> steepCellsNear(const Results& results, const Heightfield& terrain,
                                 const Vec3& point, float reach) {
    const Cell low = terrain.cellAt(onMap(point).array() - reach);
    const Cell high = terrain.cellAt(onMap(point).array() + reach);
    std::vector<Cell> near;
    for (int index = 0; index < regionCount(results); ++index) {
        const Region& region = results.at(products::regions)[index];
        std::copy_if(
            std::ranges::lower_bound(region.cells, low, comesBefore),
            std::ranges::upper_bound(region.cells, high, comesBefore), std::back_inserter(near),
            [&](Cell cell) { return cell.column >= low.column && cell.column <= high.column; });
    }
    return near;
}

/// A part keeps the axes of the box that it was split from, and lies in its plane.
bool isPartOf(const OrientedBox& part, const OrientedBox& whole) {
    const Vec3 offset = whole.axes.transpose() * (part.centre - whole.centre);
    return part.axes.isApprox(whole.axes) &&
           (2 * offset.cwiseAbs() + part.size - whole.size).maxCoeff() < 0.01F * whole.size.norm();
}

/// With the index of its region; or null.
std::pair<const Site*, int> siteWithId(const Results& results, Hash id) {
    const auto matches = results.shared(products::matches);
    for (int region = 0; region < regionCount(results); ++region) {
        for (const Match& match : itemsIn(matches, region)) {
            if (match.rock.id == id) {
                return {&match.site, region};
            }
        }
    }
    return {nullptr, 0};
}

bool isEditedIn(const Evaluation& evaluation, Hash id) {
    return !evaluation.stages.empty() &&
           evaluation.recipe.stages[evaluation.stages.size() - 1].type->usesEdits &&
           evaluation.stages.back()->ran && evaluation.scene.edits &&
           evaluation.scene.edits->find(id) != nullptr;
}

/// Fills in the origin of a rock that was matched to a run or a block, and returns its run.
std::optional<RunFacts> traceFace(const Results& results, int region, const Site& site,
                                  RockFacts& rock) {
    std::optional<RunFacts> own;
    std::optional<RunFacts> whole;
    forRuns(results, region, [&](const RunFacts& facts, const LineSegment& run, const EdgeLine&) {
        if (run.id == site.id) {
            own = facts;
        } else if (isPartOf(site.box, run.ground.faceBox())) {
            whole = facts;
        }
    });
    const auto blocks = itemsIn(results.shared(products::blocks), region);
    if (std::ranges::find(blocks, site.id, &Site::id) != blocks.end()) {
        rock.origin = RockOrigin::Block;
        return std::nullopt;
    }
    rock.origin = own || whole ? RockOrigin::Run : RockOrigin::Block;
    rock.isPart = !own;
    return own ? own : whole;
}

} // namespace

Inspection traceRock(const Dressing& dressing, Hash id) {
    const Placement* placement = findRock(*dressing.rocks(), id);
    if (placement == nullptr) {
        return {};
    }
    const DressedLayer& layer = dressing.layer(placement->layer);
    const Evaluation& evaluation = layer.evaluation;
    const Results results =
        evaluation.stages.empty() ? Results() : evaluation.stages.back()->output.results;
    const Heightfield& terrain = *evaluation.scene.terrain;
    const Prefab& prefab = *evaluation.scene.library->at(placement->prefab);
    const RockVolume volume(prefab, *placement);
    RockFacts rock{*placement,
                   prefab.name,
                   prefab.shape.bounds().sizes().cwiseProduct(placement->scale),
                   placement->scale.maxCoeff() / placement->scale.minCoeff(),
                   undergroundShare(volume, terrain),
                   prefab.mesh.triangles.size()};
    const auto [site, region] = siteWithId(results, id);
    std::optional<RunFacts> run;
    rock.layer = dressing.layers().size() > 1 ? layer.name : "";
    if (dressing.isLocked(*placement)) {
        rock.origin = RockOrigin::Lock;
    } else if (placement->role == RockRole::Hero || isEditedIn(evaluation, id)) {
        rock.origin = RockOrigin::Hand;
    } else if (placement->role == RockRole::Edging) {
        rock.origin = RockOrigin::Edging;
    } else if (site == nullptr) {
        rock.origin = placement->role == RockRole::Rubble ? RockOrigin::Rubble : RockOrigin::Filler;
    } else if (site->role == Site::Role::Mass) {
        rock.origin = RockOrigin::Mass;
    } else {
        run = traceFace(results, region, *site, rock);
    }

    const Vec3 middle = site != nullptr ? site->box.centre : volume.centre;
    const float reach = 2 * volume.toWorld.norm() + static_cast<float>(evaluation.scene.rockSize);
    const std::vector<Cell> ground =
        run ? cellsOfRun(results.at(products::runs)[run->region][run->line].segments[run->index],
                         results.at(products::edges)[run->region][run->line])
            : steepCellsNear(results, terrain, middle, reach);
    const auto nearest = std::ranges::min_element(
        ground, {}, [&](Cell cell) { return (terrain.centre(cell) - middle).squaredNorm(); });
    Inspection inspection =
        nearest != ground.end() ? findOnGround(results, terrain, *nearest) : Inspection();
    if (rock.origin == RockOrigin::Block || rock.origin == RockOrigin::Rubble) {
        inspection.run.reset();
    }
    inspection.rock = std::move(rock);
    return inspection;
}

Inspection inspectAlong(const Dressing& dressing, const IndexedRocks& shownRocks,
                        const Vec3& origin, const Vec3& direction) {
    const Evaluation& evaluation = dressing.layers().front().evaluation;
    if (evaluation.stages.empty()) {
        return {};
    }
    const Heightfield& terrain = *evaluation.scene.terrain;
    const std::optional<Vec3> ground = terrain.hit(origin, direction);
    if (const Placement* met = rockAlong(evaluation.scene, shownRocks, origin, direction)) {
        return traceRock(dressing, met->id);
    }
    return ground ? findOnGround(evaluation.stages.back()->output.results, terrain,
                                 terrain.cellAt(onMap(*ground)))
                  : Inspection();
}

} // namespace scarp
