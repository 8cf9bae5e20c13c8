// From a change by the artist to its picture. Each change is new, so that no whole stage comes
// from the cache unless it would in the window.
#include "core/base/text.h"
#include "core/io/project/preset_file.h"
#include "core/level/level_evaluator.h"
#include "core/placement/edits/edit_writer.h"
#include "core/project/layer_edits.h"
#include "tests/bench/maps.h"

namespace scarp::bench {
namespace {

Dressing dress(SceneLoader& loader, LevelEvaluator& evaluator, const Project& project) {
    const LoadedScene loaded = loader.load(project);
    return evaluator.evaluate(loaded.scene, loaded.level);
}

const Placement& anyRockOf(const Dressing& dressing, Random& random) {
    const std::vector<Placement>& rocks = *dressing.layers().front().rocks;
    return rocks.at(static_cast<std::size_t>(random.uniform() * static_cast<float>(rocks.size())));
}

/// `setting` is completed by a number from 1 to 2.
Benchmark scrubbing(const std::string& setting, const std::string& shown) {
    return [=](benchmark::State& state, const Map& map) {
        const Scene scene = SceneLoader().load(map.project).scene;
        Recipe recipe = upTo(map.project.firstLayer().recipe, shown);
        Evaluator evaluator;
        evaluator.evaluate(scene, recipe);
        Random random(0);
        while (state.KeepRunning()) {
            recipe.set(setting + formatNumber(random.between(1, 2)));
            Overlay picture = evaluator.evaluate(scene, recipe).draw(recipe.stages.size() - 1);
            benchmark::DoNotOptimize(picture);
        }
    };
}

/// Strokes 12 m wide and 40 long, that exclude and include by turns.
void brushing(benchmark::State& state, const Map& map) {
    Project project = map.project;
    SceneLoader loader;
    LevelEvaluator evaluator;
    const Dressing before = dress(loader, evaluator, project);
    Random random(0);
    while (state.KeepRunning()) {
        const Vec3 rock = anyRockOf(before, random).position;
        const MapPoint from{rock.x(), rock.z()};
        std::vector<BrushStroke>& strokes = project.markup.strokes;
        strokes.push_back({strokes.size() % 2 == 0 ? Paint::Exclude : Paint::Include, 0, 12,
                           Polyline({from, {from.x + 32, from.z + 24}})});
        dress(loader, evaluator, project);
    }
}

/// A hero rock is set into a cliff, whose rocks make room for it.
void editing(benchmark::State& state, const Map& map) {
    Project project = map.project;
    SceneLoader loader;
    LevelEvaluator evaluator;
    const Dressing before = dress(loader, evaluator, project);
    Random random(0);
    while (state.KeepRunning()) {
        Placement hero = anyRockOf(before, random);
        hero.position.y() += 1;
        project.edits = {};
        EditWriter(before.scene(), nullptr, project.edits).add(hero);
        dress(loader, evaluator, project);
    }
}

/// A mound 60 cells across is raised on a cliff. The file's reading is left out.
void resculpting(benchmark::State& state, const Map& map) {
    SceneLoader loader;
    LevelEvaluator evaluator;
    LoadedScene loaded = loader.load(map.project);
    const Dressing before = evaluator.evaluate(loaded.scene, loaded.level);
    Random random(0);
    constexpr float radius = 30;
    while (state.KeepRunning()) {
        state.PauseTiming();
        const Heightfield& terrain = *loaded.scene.terrain;
        const Vec2 middle = onMap(anyRockOf(before, random).position);
        const float metres = radius * terrain.cellSize();
        Grid<float> heights = terrain.heights();
        for (const Cell cell :
             cellsUnder({middle.array() - metres, middle.array() + metres}, terrain)) {
            const float away =
                (terrain.placeOfSample(cell.column, cell.row) - middle).norm() / metres;
            heights.at(cell.column, cell.row) += std::clamp(metres * (1 - away), 0.0F, metres / 4);
        }
        const auto former = std::exchange(
            loaded.scene.terrain,
            std::make_shared<const Heightfield>(std::move(heights), terrain.exactCellSize()));
        state.ResumeTiming();
        evaluator.evaluate(loaded.scene, loaded.level);
    }
}

/// The default preset leaves the foot of low ledges clear.
Benchmark withScree(const Benchmark& run) {
    return [run](benchmark::State& state, Map map) {
        map.project.firstLayer().recipe.set("rubble.gather=0");
        run(state, map);
    };
}

Benchmark withScreeLayer(const Benchmark& run) {
    return [run](benchmark::State& state, Map map) {
        addLayers(map.project, *findBuiltinPreset("scree"), "scree");
        run(state, map);
    };
}

[[maybe_unused]] const bool tuningAdded =
    add("step_to_colours", scrubbing("cut.steps=6,4,2,", "cut")) &&
    add("target_to_colours", scrubbing("merge.proportion=", "merge")) &&
    add("step_to_rocks", scrubbing("cut.steps=6,4,2,", "seat")) &&
    add("target_to_rocks", scrubbing("merge.proportion=", "seat")) &&
    add("stroke_to_rocks", brushing) && add("resculpt_to_rocks", resculpting) &&
    add("edit_to_rocks", editing) && add("stroke_with_scree", withScree(brushing)) &&
    add("resculpt_with_scree", withScree(resculpting)) &&
    add("edit_with_scree", withScree(editing)) &&
    add("stroke_with_scree_layer", withScreeLayer(brushing)) &&
    add("resculpt_with_scree_layer", withScreeLayer(resculpting)) &&
    add("edit_with_scree_layer", withScreeLayer(editing));

} // namespace
} // namespace scarp::bench
