#include "core/io/project/scene_loader.h"

#include "core/builtin/builtin.h"
#include "core/edits/scene_edits.h"
#include "core/io/rocks/rock_files.h"
#include "core/io/rocks/rock_import.h"
#include "core/io/terrain/heightmap.h"

#include <optional>

namespace scarp {

/// Differs once a file has been changed or replaced.
struct FileStamp {
    Path file;
    std::uintmax_t size;
    std::filesystem::file_time_type time;

    bool operator==(const FileStamp&) const = default;
};

/// The last thing loaded. A load that throws leaves it in place.
template <class Key, class Loaded>
class LastLoaded {
public:
    template <class Load>
    const Loaded& get(Key key, const Load& load) {
        if (key_ != key) {
            loaded_ = load();
            key_ = std::move(key);
        }
        return loaded_;
    }

private:
    std::optional<Key> key_;
    Loaded loaded_;
};

namespace {

FileStamp stampOf(const Path& file) {
    std::error_code ignored;
    return {file, std::filesystem::file_size(file, ignored),
            std::filesystem::last_write_time(file, ignored)};
}

std::vector<FileStamp> stampsOfRocks(const std::vector<Path>& paths) {
    std::vector<FileStamp> stamps;
    std::vector<std::string> warningsThatLoadingRepeats;
    for (const RockFile& rock : findRockFiles(paths, warningsThatLoadingRepeats)) {
        stamps.push_back(stampOf(rock.path));
        for (const char* companion : {".bin", ".mtl"}) {
            stamps.push_back(stampOf(Path(rock.path).replace_extension(companion)));
        }
    }
    return stamps;
}

} // namespace

struct SceneLoader::Cache {
    LastLoaded<std::pair<FileStamp, HeightmapOptions>, LoadedHeightmap> heightmap;
    LastLoaded<std::vector<FileStamp>, std::shared_ptr<const LoadedRocks>> rocks;
    LastLoaded<std::pair<FileStamp, std::shared_ptr<const Heightfield>>,
               std::shared_ptr<const GroundPlan>>
        plan;
};

SceneLoader::SceneLoader() : cache_(std::make_unique<Cache>()) {}
SceneLoader::~SceneLoader() = default;

LoadedScene SceneLoader::load(const Project& project) {
    LoadedScene loaded;
    Scene& scene = loaded.scene;
    scene.rockSize = project.rockSize;
    scene.seed = project.seed;

    if (project.heightmap.empty()) {
        scene.terrain = exampleTerrain();
    } else {
        HeightmapOptions shaping = project.heightmapOptions;
        shaping.origin = {}; // Moving the terrain changes none of its samples.
        const auto& heightmap = cache_->heightmap.get({stampOf(project.heightmap), shaping}, [&] {
            return loadHeightmap(project.heightmap, project.heightmapOptions);
        });
        scene.terrain = heightmap.terrain;
        loaded.warnings = heightmap.warnings;
    }

    if (project.rocks.empty()) {
        scene.library = builtinRocks();
    } else {
        const auto& rocks = cache_->rocks.get(stampsOfRocks(project.rocks), [&] {
            return std::make_shared<const LoadedRocks>(loadRocks(project.rocks));
        });
        scene.library = {rocks, &rocks->library};
        loaded.warnings.insert(loaded.warnings.end(), rocks->warnings.begin(),
                               rocks->warnings.end());
    }

    if (!project.exclusion.empty()) {
        scene.plan = cache_->plan.get({stampOf(project.exclusion), scene.terrain}, [&] {
            const auto mask = loadExclusion(project.exclusion);
            return std::make_shared<const GroundPlan>(
                GroundPlan::of(*scene.terrain, [&](Cell cell) {
                    return PlanCell{mask->covers(*scene.terrain, cell.column, cell.row)
                                        ? CellRule::Exclude
                                        : CellRule::BySlope};
                }));
        });
    }
    setEdits(scene, project.edits);
    return loaded;
}

} // namespace scarp
