#pragma once

#include "core/base/error.h"
#include "core/io/files/source_files.h"
#include "core/level/level.h"
#include "core/pipeline/scene.h"
#include "core/project/project.h"

#include <memory>
#include <string>
#include <vector>

namespace scarp {

struct LoadedLibrary;
struct LoadedHeightmap;
class WorldTerrain;

struct LoadedScene {
    Scene scene; ///< With the first layer's rock size and seed.
    std::vector<std::string> warnings;
    std::shared_ptr<const LoadedLibrary> library; ///< The scene's, and what it was made from.
    SourceFiles sources;
    std::vector<std::string> guesses = {}; ///< Those of the warnings that the user can confirm.
    Level level = {std::vector<Layer>(1)};
    std::shared_ptr<const WorldTerrain> world = nullptr;
    SourceFiles meshSources = {}; ///< Those that the rocks and the obstacles were read from.
};

/// Says too what was looked at, since a change to any of it may put the failure right.
struct LoadError : Error {
    LoadError(const Error& cause, SourceFiles read) : Error(cause), sources(std::move(read)) {}

    SourceFiles sources;
};

/// What can be known of LoadedScene::sources without reading a file.
SourceFiles namedSourcesOf(const Project& project);

/// Reads the files that a project names, and reads each again only once its options, size or
/// time have changed. Use it from one thread at a time.
class SceneLoader {
public:
    SceneLoader();
    ~SceneLoader();
    SceneLoader(const SceneLoader&) = delete;
    SceneLoader& operator=(const SceneLoader&) = delete;

    /// With the project's area. Throws a LoadError that names the file and the cause.
    LoadedScene load(const Project& project);

    /// With these cells as the area, whatever the project's is. It leaves out the colour map,
    /// which moves no rock.
    LoadedScene load(const Project& project, const WorldBox& area, const Datum& datum);

    /// Reads no more than it must to know the world. Throws an Error that names the file.
    std::shared_ptr<const WorldTerrain> worldOf(const Project& project);

private:
    struct Cache;

    struct Area {
        WorldBox cells;
        Datum datum;
    };

    LoadedScene loadWithSources(const Project& project, std::optional<Area> area);
    LoadedScene read(const Project& project, const std::shared_ptr<const WorldTerrain>& world,
                     const std::optional<Area>& area);
    const LoadedHeightmap& readTerrain(const Project& project, const LoadedScene& loaded,
                                       const std::optional<Area>& area);
    void readExamples(LoadedScene& loaded);

    std::unique_ptr<Cache> cache_;
};

} // namespace scarp
