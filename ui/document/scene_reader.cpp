#include "ui/document/scene_reader.h"

namespace scarp::ui {

SceneReader::SceneReader() {
    pool_.setMaxThreadCount(2);
}

void SceneReader::await(const CancelFlag& cancel) const {
    while (reading_.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready) {
        cancel.throwIfCancelled();
    }
}

LoadedScene SceneReader::read(const Project& project, const CancelFlag& cancel) {
    const std::pair terrain(project.heightmap, project.heightmapOptions);
    if (reading_.valid() && terrain == terrain_) {
        await(cancel);
    } else if (reading_.valid()) {
        pool_.clear();
        loader_ = std::make_shared<SceneLoader>();
    }
    terrain_ = terrain;
    const auto task = std::make_shared<std::packaged_task<LoadedScene()>>(
        [loader = loader_, project] { return loader->load(project); });
    reading_ = task->get_future();
    pool_.start([task] { (*task)(); });
    await(cancel);
    return reading_.get();
}

} // namespace scarp::ui
