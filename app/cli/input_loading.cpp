#include "app/cli/input_loading.h"

#include "app/cli/console.h"
#include "core/base/text.h"
#include "core/io/engines/engine_changes.h"
#include "core/io/export/unreal_padding.h"
#include "core/io/files/file_batch.h"
#include "core/io/project/road_file.h"
#include "core/io/terrain/tile_files.h"
#include "core/io/terrain/world_terrain.h"
#include "core/io/world/world_export.h"
#include "core/project/layer_edits.h"
#include "core/project/mark_units.h"

namespace scarp::cli {
namespace {

void addRoads(Input& input, const WorldTerrain& world) {
    const Heightfield& terrain = *world.sample().terrain;
    Project& project = input.project;
    for (const Path& file : input.roadFiles) {
        const auto& origin = project.heightmapOptions.originOr(terrain.ownOrigin());
        for (const Road& road : loadRoads(file, terrain, origin, input.roadModel)) {
            if (std::ranges::count(project.markup.roads, road) == 0) {
                project.markup.roads.push_back(road);
            }
        }
    }
}

void settleRockSizes(Input& input, float cellSize) {
    std::vector<Layer>& layers = input.project.layers;
    if (!input.rockSizeChosen) {
        layers.front().rockSize = defaultRockSize(cellSize);
    }
    for (const LayerId id : input.layersOfFirstSize) {
        layers[indexOfLayer(layers, id)].rockSize = layers.front().rockSize;
    }
    if (!input.rockSizeChosen && !input.budget) {
        input.warnings.push_back("no --rock-size was given, so it is " +
                                 formatNumber(layers.front().rockSize) + " m, the default for " +
                                 formatNumber(cellSize) + " m cells");
    }
}

void takeHandEditFiles(SceneLoader& loader, Input& input) {
    const auto take = [&](const TakenChanges& taken, const std::string& summary) {
        input.project.edits = taken.edits;
        keepEditsStages(input.project);
        input.messages.push_back(summary);
        for (const Phrase& warning : taken.warnings()) {
            input.warnings.push_back(warning.english());
        }
    };
    for (const Path& file : input.heroFiles) {
        const TakenChanges taken = importHeroRocks(file, loader, input.project);
        take(taken, "hero rocks from " + pathText(file.filename()) + ": " +
                        std::to_string(taken.moved.size()));
    }
    for (const Path& file : input.changeFiles) {
        const TakenChanges taken = takeEngineChanges(file, loader, input.project);
        take(taken, taken.summary().english());
    }
}

void warnOfUnrealPadding(Input& input, const Heightfield& terrain) {
    if (const auto notice =
            input.mayBePadded ? unrealPaddingNotice(input.project, terrain) : std::nullopt) {
        input.warnings.push_back(notice->english() +
                                 ". Add --unreal-padding to move the rocks with it, or "
                                 "--unreal-padding=false if the Landscape was not padded");
    }
}

RockCounts countWorld(SceneLoader& loader, Project project, const Level& level) {
    project.layers = level.layers;
    WorldDresser dresser(loader, project, {});
    FileBatch nothing;
    exportWorld(nothing, dresser, {});
    return dresser.totals().counts();
}

void takeBudgetFit(Input& input, const BudgetFit& fit) {
    for (std::size_t index = 0; index < fit.rockSizes.size(); ++index) {
        input.project.layers[index].rockSize = fit.rockSizes[index];
    }
    if (!fit.isClose()) {
        input.warnings.push_back("the nearest rock size uses only " +
                                 formatRounded(100 * fit.used, 0) + "% of the budget");
    }
}

} // namespace

LoadedScene loadInput(SceneLoader& loader, Input& input, bool isInWindows) {
    Project& project = input.project;
    const SourceRecorder recorder;
    const std::shared_ptr<const WorldTerrain> world = loader.worldOf(project);
    // Shares of the map would leave their ground when a tile is added, and new roads are in metres.
    if (!input.roadFiles.empty() || world->sample().terrain->place().tiles) {
        settleMarksInMetres(project, world->extent());
    }
    addRoads(input, *world);
    settleRockSizes(input, world->sample().terrain->cellSize());
    warnOfUnrealPadding(input, *world->sample().terrain);
    const auto load = [&] {
        Project shown = project;
        shown.area = input.area;
        return isInWindows ? loadGlimpse(loader, project) : loader.load(shown);
    };
    LoadedScene loaded = load();
    if (input.budget) {
        const auto count = [&](const Level& level) { return countWorld(loader, project, level); };
        takeBudgetFit(input, loaded.scene.area
                                 ? fitToBudget(loaded.level, *input.budget, count)
                                 : fitToBudget(loaded.scene, loaded.level, *input.budget));
        loaded = load();
    }
    if (!input.changeFiles.empty() || !input.heroFiles.empty()) {
        takeHandEditFiles(loader, input);
        loaded = load();
    }
    loaded.sources = recorder.files();
    return loaded;
}

void printInputWarnings(const Input& input) {
    printWarnings(input.warnings);
    for (const std::string& message : input.messages) {
        printMessage(message);
    }
    const std::vector<Layer>& layers = input.project.layers;
    for (const Layer& layer : input.budget ? std::span(layers) : std::span<const Layer>()) {
        printMessage("rock size for the budget: " + formatNumber(layer.rockSize) + " m" +
                     (layers.size() > 1 ? " in " + layer.name : ""));
    }
}

Project projectToSave(Project project, const WorldTerrain& world) {
    project.heightmapOptions.tiles =
        layoutToKeep(project.heightmapOptions.tiles, world.sample().used.tiles);
    return project;
}

} // namespace scarp::cli
