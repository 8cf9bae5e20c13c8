#include "core/io/project/scene_loader.h"

#include "core/io/files/last_loaded.h"
#include "core/io/library/library_loader.h"
#include "core/io/project/builtin_scene.h"
#include "core/io/project/markup_loader.h"
#include "core/io/terrain/heightmap.h"
#include "core/io/terrain/terrain_description.h"
#include "core/project/scene_edits.h"

namespace scarp {

struct SceneLoader::Cache {
    LastLoaded<std::pair<std::vector<FileStamp>, HeightmapOptions>, LoadedHeightmap> heightmap;
    LibraryLoader library;
    MarkupLoader markupRaster;
};

SceneLoader::SceneLoader() : cache_(std::make_unique<Cache>()) {}
SceneLoader::~SceneLoader() = default;

LoadedScene SceneLoader::load(const Project& project) {
    LoadedScene loaded;
    Scene& scene = loaded.scene;
    scene.rockSize = project.rockSize;
    scene.seed = project.seed;

    if (project.heightmap.empty()) {
        scene.terrain = terrainOf(project.builtin);
    } else {
        HeightmapOptions shaping = project.heightmapOptions;
        shaping.origin = {}; // Moving the terrain changes none of its samples.
        std::vector<FileStamp> stamps;
        std::ranges::transform(filesOfTerrain(project.heightmap), std::back_inserter(stamps),
                               stampOf);
        const auto& heightmap = cache_->heightmap.get({stamps, shaping}, [&] {
            return loadHeightmap(project.heightmap, project.heightmapOptions);
        });
        scene.terrain = heightmap.terrain;
        loaded.warnings = heightmap.warnings;
    }

    LoadedLibrary rocks = cache_->library.load(project.rocks, project.library);
    if (project.builtin != BuiltinScene::Example && project.rocks.empty()) {
        rocks.library = rocksOf(project.builtin);
        rocks.prefabRules = std::make_shared<const std::vector<PrefabRules>>(
            1, project.library.prefabRulesOf(rocks.library->front()->name, false));
    }
    scene.library = rocks.library;
    scene.prefabRules = rocks.prefabRules;
    loaded.library = std::make_shared<const LoadedLibrary>(rocks);
    loaded.warnings.insert(loaded.warnings.end(), rocks.warnings.begin(), rocks.warnings.end());

    scene.markupRaster =
        cache_->markupRaster.load(*scene.terrain, project.markup, project.exclusion);
    for (const std::string& warning : markupWarnings(project.markup, *scene.library)) {
        loaded.warnings.push_back(warning);
    }

    setEdits(scene, project.edits);
    if (const auto warning = unusedEditsWarning(project.recipe, project.edits)) {
        loaded.warnings.push_back(*warning);
    }
    return loaded;
}

} // namespace scarp
