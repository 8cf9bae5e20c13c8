#include "ui/document/worker.h"

#include "core/analysis/no_rocks.h"
#include "core/io/export/cell_names.h"
#include "core/io/export/output_checks.h"
#include "core/io/files/file_batch.h"
#include "core/io/terrain/world_terrain.h"
#include "core/io/world/world_export.h"
#include "ui/base/failure.h"

namespace scarp::ui {

bool Request::showsResult() const {
    return displayed && view == 0 && tint == GroundTint::None &&
           std::ranges::all_of(std::span(ownLayer().recipe.stages).subspan(*displayed + 1),
                               &Stage::bypassed);
}

Worker::Worker() : thread_([this] { serve(); }) {}

Worker::~Worker() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
        running_->cancel();
    }
    wake_.notify_one();
    thread_.join();
}

void Worker::submit(Request request, Urgency urgency, std::optional<std::size_t> standIn) {
    const std::lock_guard lock(mutex_);
    waiting_ = Task{std::move(request), standIn};
    if (urgency == Urgency::AtOnce || hasShown_) {
        running_->cancel();
    }
    wake_.notify_one();
}

void Worker::skipToNewest() {
    const std::lock_guard lock(mutex_);
    if (waiting_) {
        running_->cancel();
    }
}

void Worker::cancel() {
    const std::lock_guard lock(mutex_);
    waiting_.reset();
    running_->cancel();
    reader_.stop();
}

void Worker::lookAt(const Vec2& place) {
    const std::lock_guard lock(mutex_);
    focus_ = place;
}

Vec2 Worker::focus() {
    const std::lock_guard lock(mutex_);
    return focus_;
}

void Worker::setCacheBytes(std::size_t bytes) {
    const std::lock_guard lock(mutex_);
    newCacheBytes_ = bytes;
    wake_.notify_one();
}

void Worker::exportProject(Project project, std::vector<ExportSetup> setups) {
    const std::lock_guard lock(mutex_);
    exports_.push_back({std::move(project), std::move(setups), exporting_});
    wake_.notify_one();
}

void Worker::cancelExports() {
    const std::lock_guard lock(mutex_);
    std::exchange(exporting_, std::make_shared<CancelFlag>())->cancel();
    reader_.stop();
}

void Worker::noteShown() {
    const std::lock_guard lock(mutex_);
    hasShown_ = true;
    if (waiting_) {
        running_->cancel();
    }
}

void Worker::post(std::variant<Report, ExportOutcome> message) {
    const std::lock_guard lock(mutex_);
    outbox_.push_back(std::move(message));
    QMetaObject::invokeMethod(this, &Worker::deliver, Qt::QueuedConnection);
}

void Worker::deliver() {
    std::unique_lock lock(mutex_);
    const auto message = std::move(outbox_.front());
    outbox_.pop_front();
    lock.unlock();
    if (const auto* report = std::get_if<Report>(&message)) {
        emit reported(*report);
    } else {
        emit exported(std::get<ExportOutcome>(message));
    }
}

void Worker::serve() {
    for (;;) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock,
                   [this] { return closing_ || waiting_ || newCacheBytes_ || !exports_.empty(); });
        if (const auto bytes = std::exchange(newCacheBytes_, std::nullopt)) {
            lock.unlock();
            evaluator_.setCacheBytes(*bytes);
            cachedBytes_ = evaluator_.cachedBytes();
        } else if (!exports_.empty()) {
            const Export job = std::move(exports_.front());
            exports_.pop_front();
            lock.unlock();
            write(job);
        } else if (closing_) {
            return;
        } else if (const auto newest = std::exchange(waiting_, std::nullopt)) {
            const auto cancel = running_ = std::make_shared<CancelFlag>();
            hasShown_ = false;
            lock.unlock();
            evaluate(*newest, *cancel);
        }
    }
}

void Worker::dressAndWrite(const Export& job, ExportOutcome& outcome) {
    const CancelScope scope(*job.cancel);
    Project project = job.project;
    LoadedScene loaded = reader_.read(project, *job.cancel);
    const std::vector<Path> files = checkedOutputsOf(job.setups);
    outcome.warnings = outputWarnings(files, loaded.sources);
    const auto warnOf = [&](const std::optional<std::string>& noRocks, const Dressing& dressing) {
        for (const auto& warning : {noRocks, hiddenLayersWarning(dressing)}) {
            if (warning) {
                outcome.warnings.push_back(*warning);
            }
        }
    };
    project.area.reset();
    SceneLoader loader; // Its own, so that the area stays loaded.
    const bool showsArea = loaded.scene.area.has_value();
    if (showsArea && (isBakedInWindows(*loaded.world, project, job.setups) ||
                      !whyNotInWindows(project, job.setups))) {
        checkOutputs(files, loaded.sources);
        WorldDresser dresser(loader, project, {}, *job.cancel);
        outcome.goesCellByCell = std::ranges::any_of(files, isCellPattern);
        FileBatch batch;
        outcome.summary = exportWorld(batch, dresser, job.setups);
        batch.commit();
        warnOf(dresser.totals().noRocksWarning(), dresser.frame());
        return;
    }
    if (showsArea) {
        loaded = loader.load(project);
    }
    const Dressing dressing = evaluator_.evaluate(loaded.scene, loaded.level, *job.cancel);
    job.cancel->throwIfCancelled();
    outcome.summary = exportRocks(project, dressing, job.setups, loaded.sources);
    warnOf(noRocksWarning(dressing), dressing);
}

void Worker::write(const Export& job) {
    ExportOutcome outcome;
    bool stopped = true;
    outcome.error = failureOf([&] {
        dressAndWrite(job, outcome);
        stopped = false;
    });
    if (stopped && outcome.error.isEmpty()) {
        outcome.error = tr("You stopped it.");
    }
    post(outcome);
}

} // namespace scarp::ui
