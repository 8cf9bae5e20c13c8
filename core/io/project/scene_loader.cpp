#include "core/io/project/scene_loader.h"

#include "core/base/append.h"
#include "core/io/files/source_files.h"
#include "core/io/library/library_loader.h"
#include "core/io/project/builtin_scene.h"
#include "core/io/project/level_loader.h"
#include "core/io/project/markup_loader.h"
#include "core/io/project/world_area.h"
#include "core/io/project/world_examples.h"
#include "core/io/terrain/colour_map.h"
#include "core/io/terrain/mask_file.h"
#include "core/io/terrain/terrain_description.h"
#include "core/io/terrain/tile_files.h"
#include "core/level/level_reach.h"
#include "core/level/scene_edits.h"
#include "core/project/mark_units.h"
#include "core/terrain/world_windows.h"

namespace scarp {

namespace {

using SharedWorld = std::shared_ptr<const WorldTerrain>;

ObstacleFiles obstacleFilesOf(const Project& project, const WorldTerrain& world) {
    ObstacleFiles files;
    for (const Path& file : project.obstacles) {
        files.emplace_back(file, Engine::None);
    }
    if (const TerrainDescription* description = world.description()) {
        for (const Path& file : description->obstacles) {
            files.emplace_back(file, description->engine);
        }
    }
    return files;
}

} // namespace

struct SceneLoader::Cache {
    CachedLoad<std::tuple<Path, HeightmapOptions, BuiltinScene>, SharedWorld> world;
    /// By the least and the greatest cell, and the datum.
    CachedLoad<std::tuple<SharedWorld, WorldCell, WorldCell, Datum>, LoadedHeightmap> heightmap;
    std::map<LayerId,
             CachedLoad<std::pair<SharedWorld, Learning>, std::shared_ptr<const GroundExamples>>>
        examples;
    CachedLoad<std::pair<Path, std::optional<TileNumbering>>, EncodedImage> colourMap;
    LibraryLoader library;
    MarkupLoader markupRaster;
    LevelLoader level;
};

SceneLoader::SceneLoader() : cache_(std::make_unique<Cache>()) {}
SceneLoader::~SceneLoader() = default;

SourceFiles namedSourcesOf(const Project& project) {
    SourceRecorder recorder;
    forEachInputPath(project, [](const Path& path, SourceKind kind) {
        for (const Path& file : kind == SourceKind::Terrain ? filesOfTerrain(path)
                                : kind == SourceKind::Mask  ? filesOfTileSet(path)
                                                            : std::vector{path}) {
            SourceRecorder::note(file, kind);
        }
    });
    return recorder.files();
}

std::shared_ptr<const WorldTerrain> SceneLoader::worldOf(const Project& project) {
    HeightmapOptions shaping = project.heightmapOptions;
    shaping.setOrigin({}); // Moving the terrain changes none of its samples.
    return cache_->world.get({project.heightmap, shaping, project.builtin}, [&] {
        return project.heightmap.empty()
                   ? std::make_shared<const WorldTerrain>(
                         LoadedHeightmap{terrainOf(project.builtin),
                                         "the built-in " + std::string(nameOf(project.builtin)),
                                         {},
                                         {}})
                   : std::make_shared<const WorldTerrain>(project.heightmap,
                                                          project.heightmapOptions);
    });
}

LoadedScene SceneLoader::load(const Project& project) {
    return loadWithSources(project, std::nullopt);
}

LoadedScene SceneLoader::load(const Project& project, const WorldBox& area, const Datum& datum) {
    return loadWithSources(project, Area{area, datum});
}

LoadedScene SceneLoader::loadWithSources(const Project& project, std::optional<Area> area) {
    const SourceRecorder recorder;
    namedSourcesOf(project); // So that all of them are known, whichever fails.
    try {
        const SharedWorld world = worldOf(project);
        const bool needsColourMap = !area && !project.colourMap.empty();
        if (const auto shown = area ? std::nullopt : shownCellsOf(project.area, *world)) {
            area = Area{*shown, datumNearest(shown->min())};
        }
        std::optional<Project> inMetres;
        if (project.marksAreShares) {
            settleMarksInMetres(inMetres.emplace(project), world->extent());
        }
        LoadedScene loaded = read(inMetres ? *inMetres : project, world, area);
        if (needsColourMap) {
            const auto tiles = MaskGround::of(*loaded.scene.terrain).tiles;
            loaded.scene.colourMap = cache_->colourMap.get({project.colourMap, tiles}, [&] {
                return loadColourMap(project.colourMap, tiles);
            });
        }
        loaded.sources = recorder.files();
        return loaded;
    } catch (const Error& error) {
        throw LoadError(error, recorder.files());
    }
}

const LoadedHeightmap& SceneLoader::readTerrain(const Project& project, const LoadedScene& loaded,
                                                const std::optional<Area>& area) {
    const WorldTerrain& world = *loaded.world;
    if (!area) {
        return cache_->heightmap.get(
            {loaded.world, world.cells().min(), world.cells().max(), world.datum()},
            [&] { return world.readWhole(); });
    }
    const int reach =
        reachOf(project.layers, {world.cellSize(), *loaded.scene.library, project.markup.zones,
                                 project.detail, !project.edits.empty() || !project.locks.empty()})
            .ground;
    // In steps, so that a drag of the rock size seldom reads the ground again.
    const WorldBox cells = grown(area->cells, (reach / windowStep + 1) * windowStep);
    return cache_->heightmap.get({loaded.world, cells.min(), cells.max(), area->datum},
                                 [&] { return world.read(cells, area->datum); });
}

void SceneLoader::readExamples(LoadedScene& loaded) {
    for (std::size_t index = 0; index < loaded.level.layers.size(); ++index) {
        const Layer& layer = loaded.level.layers[index];
        Learning learning = layer.learning;
        learning.use = {};
        if (learning.hasExamples()) {
            loaded.level.bitmaps[index].examples.ofWorld =
                cache_->examples[layer.id].get({loaded.world, learning}, [&] {
                    return std::make_shared<const GroundExamples>(
                        examplesOfWorld(*loaded.world, learning));
                });
        }
    }
}

LoadedScene SceneLoader::read(const Project& project, const SharedWorld& world,
                              const std::optional<Area>& area) {
    LoadedScene loaded;
    loaded.world = world;
    Scene& scene = loaded.scene;
    scene.rockSize = project.firstLayer().rockSize;
    scene.seed = project.firstLayer().seed;
    const auto takeWarnings = [&](const auto& file) {
        append(loaded.warnings, file.warnings);
        append(loaded.guesses, file.guesses);
    };

    const auto readMeshes = [&](const auto& readThem) {
        const SourceRecorder recorder;
        auto meshes = readThem();
        append(loaded.meshSources, recorder.files());
        return meshes;
    };

    LoadedLibrary rocks =
        readMeshes([&] { return cache_->library.load(project.rocks, project.library); });
    if (project.builtin != BuiltinScene::Example && project.rocks.empty()) {
        rocks.library = rocksOf(project.builtin);
        rocks.prefabRules = std::make_shared<const std::vector<PrefabRules>>(
            1, project.library.prefabRulesOf(rocks.library->front()->name, false));
    }
    scene.library = rocks.library;
    scene.prefabRules = rocks.prefabRules;
    loaded.library = std::make_shared<const LoadedLibrary>(rocks);
    const LoadedHeightmap& heightmap = readTerrain(project, loaded, area);
    scene.terrain = heightmap.terrain;
    scene.area = area ? std::optional(area->cells) : std::nullopt;
    takeWarnings(heightmap);
    append(loaded.warnings, rocks.warnings);
    append(loaded.guesses, rocks.rockFiles->meshes->guesses);

    scene.obstacles = readMeshes([&] {
        return cache_->level.loadObstacles(obstacleFilesOf(project, *world), scene.terrain,
                                           loaded.warnings);
    });
    scene.markupRaster =
        cache_->markupRaster.load(*scene.terrain, project.markup, project.exclusionMask());
    if (project.markup.waterLevel || !project.markup.roads.empty()) {
        scene.guides = cache_->markupRaster.guidesOf(*scene.terrain, project.markup);
    }
    loaded.level = cache_->level.load(project, scene, loaded.warnings);
    if (area) {
        readExamples(loaded);
    }
    std::ranges::for_each(cache_->level.masks(), takeWarnings);
    std::ranges::for_each(cache_->markupRaster.masks(), takeWarnings);
    dropConfirmedGuesses(project, loaded.warnings);
    dropConfirmedGuesses(project, loaded.guesses);
    for (const std::string& warning : markupWarnings(project.markup, *scene.library)) {
        loaded.warnings.push_back(warning);
    }

    if (!project.rerolls.empty()) {
        scene.rerolls =
            std::make_shared<const RerollIndex>(project.rerolls, scene.terrain->datumPlace());
    }
    setEdits(scene, project.edits);
    for (const Layer& layer : project.layers) {
        if (const auto warning = unusedEditsWarning(layer.recipe, project.edits)) {
            loaded.warnings.push_back((project.layers.size() > 1 ? layer.name + ": " : "") +
                                      *warning);
        }
    }
    return loaded;
}

} // namespace scarp
