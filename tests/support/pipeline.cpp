#include "tests/support/pipeline.h"

#include "core/base/text.h"
#include "core/io/project/preset_file.h"
#include "core/stages/registry.h"

namespace scarp::test {
namespace {

Evaluation evaluatedWith(const Scene& scene, Recipe recipe,
                         const std::vector<std::string>& settings) {
    for (const std::string& setting : settings) {
        recipe.set(setting);
    }
    return Evaluator().evaluate(scene, recipe);
}

} // namespace

Scene sceneOf(TerrainPtr terrain, double rockSize) {
    static const auto library = libraryOf(
        {boulderMesh({3, 2.4F, 2}), boulderMesh({2, 1, 1.2F}), boulderMesh({1, 1.3F, 1})});
    return {std::move(terrain), library, nullptr, rockSize};
}

Evaluation evaluated(const Scene& scene, const std::string& types,
                     const std::vector<std::string>& settings) {
    const auto ids = split(types, " ");
    return evaluatedWith(scene, recipeOf({ids.begin(), ids.end()}), settings);
}

Evaluation dressed(const Scene& scene, const std::vector<std::string>& settings) {
    return evaluatedWith(scene, builtinPresets().front().recipe, settings);
}

Evaluation dressedInStonework(const Scene& scene, const std::vector<std::string>& settings) {
    return evaluatedWith(scene, findBuiltinPreset("stonework")->recipe, settings);
}

const Results& resultsOf(const Evaluation& evaluation) {
    return evaluation.stages.back()->output.results;
}

int itemsOf(const Evaluation& evaluation) {
    return static_cast<int>(evaluation.stages.back()->output.items);
}

Scene steepOnly(int columns, int rows, const std::function<bool(int, int)>& keeps,
                double rockSize) {
    Scene scene =
        sceneOf(terrainOf(columns + 1, rows + 1, [](float, float z) { return z; }), rockSize);
    scene.markupRaster =
        std::make_shared<MarkupRaster>(MarkupRaster::of(*scene.terrain, [&](Cell cell) {
            return MarkupCell{keeps(cell.column, cell.row) ? CellRule::BySlope : CellRule::Exclude};
        }));
    return scene;
}

bool identical(const Placement& first, const Placement& second) {
    return first.id == second.id && first.prefab == second.prefab &&
           first.position == second.position && first.scale == second.scale &&
           first.rotation.coeffs() == second.rotation.coeffs();
}

bool identical(const std::vector<Placement>& first, const std::vector<Placement>& second) {
    return std::equal(first.begin(), first.end(), second.begin(), second.end(),
                      [](const Placement& a, const Placement& b) { return identical(a, b); });
}

} // namespace scarp::test
