#pragma once

#include "core/base/cancel.h"
#include "core/base/job.h"
#include "core/io/project/scene_loader.h"

namespace scarp::ui {

/// A SceneLoader whose caller can stop waiting. A read that was left goes on, as the next request
/// usually needs the same files; one that names other files cancels it.
class SceneReader {
public:
    /// Throws Cancelled, or what SceneLoader::load throws.
    LoadedScene read(const Project& project, const CancelFlag& cancel);

    /// Cancels a read that was left. Any thread may call it; a read() that is still wanted starts
    /// anew.
    void stop();

private:
    void await(const CancelFlag& cancel) const;

    std::shared_ptr<SceneLoader> loader_ = std::make_shared<SceneLoader>();
    std::mutex mutex_;         ///< Keeps stop() apart from the start of a read.
    Job<LoadedScene> reading_; ///< Between calls, running only for a read that was left.
    std::pair<Path, HeightmapOptions> terrain_; ///< Of that read.
    std::vector<Path> inputs_;                  ///< Likewise.
};

} // namespace scarp::ui
