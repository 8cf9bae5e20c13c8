#include "ui/document/scene_reader.h"

namespace scarp::ui {

void SceneReader::await(const CancelFlag& cancel) const {
    constexpr std::chrono::milliseconds betweenLooks{5};
    while (!reading_.waitUntil(std::chrono::steady_clock::now() + betweenLooks)) {
        cancel.throwIfCancelled();
    }
}

void SceneReader::stop() {
    const std::lock_guard lock(mutex_);
    reading_.cancel();
}

LoadedScene SceneReader::read(const Project& project, const CancelFlag& cancel) {
    const std::pair terrain(project.heightmap, project.heightmapOptions);
    std::vector<Path> inputs;
    forEachInputPath(project, [&](const Path& path, SourceKind) { inputs.push_back(path); });
    if (reading_.isRunning() && terrain == terrain_) {
        if (inputs != inputs_) {
            stop();
        }
        await(cancel);
    } else if (reading_.isRunning()) {
        loader_ = std::make_shared<SceneLoader>();
    }
    terrain_ = terrain;
    inputs_ = std::move(inputs);
    for (;;) {
        std::unique_lock lock(mutex_);
        cancel.throwIfCancelled(); // Or a stop() just before would be lost.
        reading_.start([loader = loader_, project](const CancelFlag& stopped) {
            const CancelScope scope(stopped);
            return loader->load(project);
        });
        lock.unlock();
        await(cancel);
        try {
            return reading_.take();
        } catch (const Cancelled&) {
            cancel.throwIfCancelled();
        }
    }
}

} // namespace scarp::ui
