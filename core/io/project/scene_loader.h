#pragma once

#include "core/pipeline/scene.h"
#include "core/project/project.h"

#include <memory>
#include <string>
#include <vector>

namespace scarp {

struct LoadedLibrary;

struct LoadedScene {
    Scene scene;
    std::vector<std::string> warnings;
    std::shared_ptr<const LoadedLibrary> library; ///< The scene's, and what it was made from.
};

/// Reads the files that a project names, and reads each again only once its options, size or
/// time have changed. Use it from one thread at a time.
class SceneLoader {
public:
    SceneLoader();
    ~SceneLoader();
    SceneLoader(const SceneLoader&) = delete;
    SceneLoader& operator=(const SceneLoader&) = delete;

    /// Throws an Error that names the file and the cause.
    LoadedScene load(const Project& project);

private:
    struct Cache;
    std::unique_ptr<Cache> cache_;
};

} // namespace scarp
