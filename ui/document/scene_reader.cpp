#include "ui/document/scene_reader.h"

namespace scarp::ui {

void SceneReader::await(const CancelFlag& cancel) const {
    constexpr std::chrono::milliseconds betweenLooks{5};
    while (!reading_.waitUntil(std::chrono::steady_clock::now() + betweenLooks)) {
        cancel.throwIfCancelled();
    }
}

LoadedScene SceneReader::read(const Project& project, const CancelFlag& cancel) {
    const std::pair terrain(project.heightmap, project.heightmapOptions);
    if (reading_.isRunning() && terrain == terrain_) {
        await(cancel);
    } else if (reading_.isRunning()) {
        loader_ = std::make_shared<SceneLoader>();
    }
    terrain_ = terrain;
    reading_.start(
        [loader = loader_, project](const CancelFlag&) { return loader->load(project); });
    await(cancel);
    return reading_.take();
}

} // namespace scarp::ui
