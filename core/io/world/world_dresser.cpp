#include "core/io/world/world_dresser.h"

#include "core/analysis/workload.h"
#include "core/base/append.h"
#include "core/base/append_new.h"
#include "core/io/terrain/world_terrain.h"
#include "core/level/level_evaluator.h"
#include "core/level/level_reach.h"
#include "core/model/library/assembly.h"
#include "core/project/mark_units.h"

#include <unordered_set>

namespace scarp {
namespace {

constexpr double mostBytesAtOnce = 900e6;

/// Halving a smaller window would save little, as most of its work lies in its halo.
constexpr double cellsOfSmallestWindow = 1024.0 * 1024;

WorldBox cellsOfSquares(const WorldBox& squares) {
    return {squares.min() * windowStep, (squares.max().array() + 1) * windowStep - 1};
}

WorldBox squaresUnder(const WorldBox& cells) {
    return {floorDivided(cells.min(), windowStep), floorDivided(cells.max(), windowStep)};
}

} // namespace

Project settledProject(Project project, const LoadedScene& loaded) {
    settleMarksInMetres(project, loaded.world->extent());
    project.area.reset();
    for (std::size_t index = 0; index < project.layers.size(); ++index) {
        if (const auto& examples = loaded.level.bitmaps[index].examples.ofWorld) {
            project.layers[index].learning = {.use = project.layers[index].learning.use,
                                              .carried = *examples};
        }
    }
    return project;
}

LoadedScene loadGlimpse(SceneLoader& loader, const Project& project) {
    const WorldBox cells = loader.worldOf(project)->sample().terrain->worldCells();
    const WorldCell middle = cells.min() + cells.sizes() / 2;
    return loader.load(project, WorldBox(middle), datumNearest(middle));
}

bool isTooMuchAtOnce(const LoadedScene& loaded) {
    return cellCountOf(loaded.scene.area.value_or(loaded.scene.terrain->worldCells())) >
               cellsOfSmallestWindow &&
           estimatedWorkBytes(loaded.scene, loaded.level) > mostBytesAtOnce;
}

WorldDresser::WorldDresser(SceneLoader& loader, const Project& project,
                           const WorldDressing& options, const CancelFlag& cancel)
    : loader_(loader), cancel_(cancel), glimpse_(loadGlimpse(loader, project)),
      project_(settledProject(project, glimpse_)), inputs_(project_, glimpse_),
      cellsOfWindow_(options.cellsOfWindow), cellsAtOnce_(options.cellsOfWindow),
      rockReach_(
          std::ranges::max(reachOf(project_.layers, {world().cellSize(), *glimpse_.scene.library,
                                                     project_.markup.zones, project_.detail, true})
                               .dressed)),
      totals_(project_.layers, options.measuresQuality) {
    if (!options.cacheFolder.empty()) {
        cache_.emplace(options.cacheFolder);
    }
}

Dressing WorldDresser::frame(const Shared<Placement>& rocks) const {
    const Heightfield& sample = *world().sample().terrain;
    Scene scene{std::make_shared<const Heightfield>(
                    Grid<float>(2, 2), world().cellSize(), sample.ownOrigin(),
                    WorldPlace{world().cells().min(), world().datum(), world().cells(),
                               sample.place().tiles}),
                glimpse_.scene.library};
    scene.prefabRules = glimpse_.scene.prefabRules;
    std::vector<DressedLayer> layers;
    for (const Layer& layer : project_.layers) {
        scene.layer = layer.id;
        scene.rockSize = layer.rockSize;
        layers.push_back({layer.name,
                          {scene, layer.recipe, {}},
                          layers.empty() ? rocks : nullptr,
                          isShownAmong(project_.layers, layer)});
    }
    return {std::move(layers), {}};
}

std::vector<WorldBox> WorldDresser::windowsIn(const WorldBox& cells) const {
    const WorldBox wanted =
        cache_ && !cells.isEmpty() ? cellsOfSquares(squaresUnder(cells)) : cells;
    return windowsOf(wanted.intersection(world().cells()), cellsOfWindow_,
                     [&](const WorldBox& window) { return inputs_.mayHaveRocks(window); });
}

std::vector<Placement> WorldDresser::rocksIn(const WorldBox& window) {
    std::vector<Placement> rocks;
    if (cache_) {
        addCached(*cache_, window, rocks);
    } else {
        for (const StandingRock& standing : dress(window)) {
            rocks.push_back(standing.rock);
        }
    }
    const Datum ofFrame = world().datum();
    for (Placement& rock : rocks) {
        rock.datum = {static_cast<std::int16_t>(rock.datum[0] - ofFrame[0]),
                      static_cast<std::int16_t>(rock.datum[1] - ofFrame[1])};
    }
    return rocks;
}

Hash WorldDresser::keyOf(const WorldCell& square) {
    return inputs_.hashOfRocksIn(cellsOfSquares(WorldBox(square)).intersection(world().cells()));
}

void WorldDresser::addCached(const RockCache& cache, const WorldBox& window,
                             std::vector<Placement>& rocks) {
    const WorldBox squares = squaresUnder(window);
    std::vector<WorldCell> missing;
    for (int z = squares.min().y(); z <= squares.max().y(); ++z) {
        cancel_.throwIfCancelled();
        for (int x = squares.min().x(); x <= squares.max().x(); ++x) {
            if (const auto kept = cache.find({x, z}, keyOf({x, z}))) {
                append(rocks, *kept);
            } else {
                missing.emplace_back(x, z);
            }
        }
    }
    addAndKeep(cache, missing, rocks);
}

void WorldDresser::addAndKeep(const RockCache& cache, std::span<WorldCell> squares,
                              std::vector<Placement>& rocks) {
    if (squares.empty()) {
        return;
    }
    WorldBox around;
    for (const WorldCell& square : squares) {
        around.extend(square);
    }
    if (cellCountOf(around) > 2 * static_cast<double>(squares.size())) {
        const WorldBox half = squaresUnder(halvesOf(cellsOfSquares(around)).front());
        const std::size_t beyond = std::ranges::partition(squares, [&](const WorldCell& square) {
                                       return half.contains(square);
                                   }).size();
        addAndKeep(cache, squares.first(squares.size() - beyond), rocks);
        addAndKeep(cache, squares.last(beyond), rocks);
        return;
    }
    Grid<std::vector<Placement>> bySquare(cellCountsOf(around).x(), cellCountsOf(around).y());
    for (const auto& [rock, cell] : dress(cellsOfSquares(around).intersection(world().cells()))) {
        const WorldCell at = floorDivided(cell, windowStep) - around.min();
        bySquare.at(at.x(), at.y()).push_back(rock);
    }
    for (const WorldCell& square : squares) {
        const auto& own = bySquare.at(square.x() - around.min().x(), square.y() - around.min().y());
        cache.keep(square, keyOf(square), own);
        append(rocks, own);
    }
}

std::vector<WorldDresser::StandingRock> WorldDresser::dress(const WorldBox& cells) {
    std::vector<StandingRock> rocks;
    const WorldBox near = grown(cells, rockReach_).intersection(world().cells());
    const Datum low = datumNearest(near.min());
    const Datum high = datumNearest(near.max());
    for (std::int16_t z = low[1]; z <= high[1]; ++z) {
        for (std::int16_t x = low[0]; x <= high[0]; ++x) {
            dressAbout({x, z}, cells.intersection(grown(cellsOf(Datum{x, z}), rockReach_)), rocks);
        }
    }
    if (low != high) {
        // Both sides of a line between datums may close the same gap.
        std::unordered_set<Hash> seen;
        std::erase_if(rocks, [&](const StandingRock& standing) {
            return !seen.insert(standing.rock.id).second;
        });
    }
    return rocks;
}

void WorldDresser::dressAbout(const Datum& datum, const WorldBox& cells,
                              std::vector<StandingRock>& rocks) {
    cancel_.throwIfCancelled();
    const Library& library = *glimpse_.scene.library;
    const bool hasAssemblies = std::ranges::any_of(library, &Prefab::isAssembly);
    std::optional<LoadedScene> loaded;
    if (cellCountOf(cells) <= cellsAtOnce_ || isWithinOneStep(cells)) {
        // A member may stand here, though its assembly does not.
        loaded = loader_.load(project_, grown(cells, hasAssemblies ? rockReach_ : 0), datum);
        if (isTooMuchAtOnce(*loaded) && cellCountOf(cells) > cellsOfSmallestWindow) {
            cellsAtOnce_ = cellCountOf(cells) * 3 / 4;
            loaded.reset();
        }
    }
    if (!loaded) {
        for (const WorldBox& half : halvesOf(cells)) {
            dressAbout(datum, half, rocks);
        }
        return;
    }
    appendNew(warnings_, loaded->warnings);
    const Dressing dressing = LevelEvaluator().evaluate(loaded->scene, loaded->level, cancel_);
    totals_.addWork(dressing);
    const Heightfield& terrain = *loaded->scene.terrain;
    const auto cellUnder = [&](const Placement& rock) {
        return terrain.worldCellOf(terrain.cellAt(onMap(rock.position)));
    };
    for (const Placement& placed : *dressing.rocks()) {
        // Every datum knows of the edited and the locked rocks, so the one that they stand at gives
        // them.
        if (datumNearest(cellUnder(placed)) != datum &&
            (project_.edits.find(placed.id) != nullptr || dressing.isLocked(placed))) {
            continue;
        }
        for (Placement& rock : membersOf(library, placed)) {
            rock.datum = datum;
            if (cells.contains(cellUnder(rock))) {
                rocks.push_back({rock, cellUnder(rock)});
            }
        }
    }
}

} // namespace scarp
