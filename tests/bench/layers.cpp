#include "core/io/files/file_batch.h"
#include "core/io/project/lock_file.h"
#include "core/io/project/preset_file.h"
#include "core/level/area_tint.h"
#include "core/level/level_evaluator.h"
#include "core/level/lock_making.h"
#include "tests/bench/maps.h"

#include <utility>

namespace scarp::bench {
namespace {

/// From a new example stroke to the tint of the whole map.
void learning(benchmark::State& state, const Map& map) {
    Project project = map.project;
    SceneLoader loader;
    LevelEvaluator evaluator;
    const double side = loader.load(project).scene.terrain->extent().sizes().x();
    Random random(0);
    const auto paint = [&](Paint kind) {
        const MapPoint from{side * random.between(0.1F, 0.8F), side * random.between(0.1F, 0.8F)};
        project.firstLayer().learning.strokes.push_back(
            {kind, 0, 0.02 * side, Polyline({from, {from.x + 0.1 * side, from.z + 0.05 * side}})});
    };
    while (state.KeepRunning()) {
        paint(Paint::Include);
        paint(Paint::Exclude);
        const LoadedScene loaded = loader.load(project);
        Overlay tint =
            drawLayerArea(evaluator.sceneOf(loaded.scene, loaded.level, 0), project.firstLayer(),
                          loaded.level.bitmaps.front(),
                          evaluator.survey(loaded.scene, loaded.level, 0), CancelFlag::never());
        benchmark::DoNotOptimize(tint);
    }
}

/// The map's own rocks, repeated a little apart until there are half a million.
LockedRocks manyLockedRocks(const Project& project) {
    constexpr std::size_t count = 500'000;
    const LoadedScene loaded = SceneLoader().load(project);
    LockedRocks locked =
        rocksToLock(LevelEvaluator().evaluate(loaded.scene, loaded.level), project.firstLayer().id);
    const std::vector<Placement> laid = std::exchange(locked.rocks, {});
    Random random(0);
    for (std::size_t index = 0; index < count && !laid.empty(); ++index) {
        Placement& rock = locked.rocks.emplace_back(laid[index % laid.size()]);
        rock.id = index + 1;
        rock.position += Vec3(random.between(-1, 1), 0, random.between(-1, 1));
    }
    return locked;
}

/// With the check that the file opens again.
void writingLock(benchmark::State& state, const Map& map) {
    const LockedRocks locked = manyLockedRocks(map.project);
    const Path file = map.scratch / "written.scarplock";
    while (state.KeepRunning()) {
        writeFile(file, checkedLockBytes(locked, file));
    }
    state.counters["megabytes"] = static_cast<double>(file_size(file)) / 1e6;
}

Project withManyLockedRocks(const Map& map) {
    Project project = map.project;
    const Path file = map.scratch / "many.scarplock";
    writeFile(file, encodeLockedRocks(manyLockedRocks(project)));
    project.locks.push_back({file, {project.firstLayer().id}});
    return project;
}

/// From the files to the rocks.
void openingLock(benchmark::State& state, const Map& map) {
    const Project project = withManyLockedRocks(map);
    while (state.KeepRunning()) {
        const LoadedScene loaded = SceneLoader().load(project);
        state.counters["rocks"] = static_cast<double>(
            LevelEvaluator().evaluate(loaded.scene, loaded.level).rocks()->size());
    }
}

/// A new seed for a layer of scree below the locked cliffs.
void dressingBesideLock(benchmark::State& state, const Map& map) {
    Project project = withManyLockedRocks(map);
    project.layers.push_back(
        {.id = 1, .name = "scree", .recipe = findBuiltinPreset("scree")->recipe, .rockSize = 2});
    SceneLoader loader;
    LevelEvaluator evaluator;
    const auto dress = [&] {
        const LoadedScene loaded = loader.load(project);
        return evaluator.evaluate(loaded.scene, loaded.level);
    };
    dress();
    while (state.KeepRunning()) {
        ++project.layers.back().seed;
        state.counters["stones"] = static_cast<double>(dress().layers().back().rocks->size());
    }
}

[[maybe_unused]] const bool layersAdded =
    add("example_to_tint", learning) && add("lock_write", writingLock) &&
    add("lock_open", openingLock) && add("lock_neighbour", dressingBesideLock);

} // namespace

} // namespace scarp::bench
