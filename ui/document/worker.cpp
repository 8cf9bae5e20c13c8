#include "ui/document/worker.h"

#include "ui/base/failure.h"

namespace scarp::ui {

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
    waiting_ = Job{std::move(request), standIn};
    if (urgency == Urgency::AtOnce || pictured_) {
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
}

void Worker::exportProject(Project project) {
    const std::lock_guard lock(mutex_);
    exports_.push_back({std::move(project), exporting_});
    wake_.notify_one();
}

void Worker::cancelExports() {
    const std::lock_guard lock(mutex_);
    std::exchange(exporting_, std::make_shared<CancelFlag>())->cancel();
}

void Worker::notePicture() {
    const std::lock_guard lock(mutex_);
    pictured_ = true;
    if (waiting_) {
        running_->cancel();
    }
}

void Worker::serve() {
    for (;;) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return closing_ || waiting_ || !exports_.empty(); });
        if (!exports_.empty()) {
            const Export job = std::move(exports_.front());
            exports_.pop_front();
            lock.unlock();
            write(job);
        } else if (closing_) {
            return;
        } else if (const auto newest = std::exchange(waiting_, std::nullopt)) {
            const auto cancel = running_ = std::make_shared<CancelFlag>();
            pictured_ = false;
            lock.unlock();
            evaluate(*newest, *cancel);
        }
    }
}

void Worker::evaluate(const Job& job, const CancelFlag& cancel) {
    const Request& request = job.request;
    Report report;
    report.request = request;
    const auto stageDone = [&](const Evaluation& soFar) {
        report.evaluation = soFar;
        const std::size_t stage = soFar.stages.size() - 1;
        if (request.displayed == stage || job.standIn == stage) {
            report.standIn = request.displayed != stage;
            Overlay overlay =
                soFar.draw(stage, report.standIn ? 0 : request.view, cancel, request.colouring);
            overlay.rockStyle = report.standIn ? RockStyle::Shaded : overlay.rockStyle;
            report.overlay = std::make_shared<Overlay>(std::move(overlay));
            notePicture();
        }
        emit reported(report);
    };
    report.error = failureOf([&] {
        LoadedScene loaded = loader_.load(request.project);
        report.fileWarnings = std::move(loaded.warnings);
        report.library = loaded.library;
        report.evaluation = {loaded.scene, request.project.recipe, {}};
        if (!request.displayed) {
            report.overlay = std::make_shared<Overlay>();
        }
        emit reported(report);
        evaluator_.evaluate(loaded.scene, request.project.recipe, cancel, stageDone);
        cancel.throwIfCancelled();
        report.quality = measureQuality(report.evaluation, cancel);
    });
    if (report.quality || !report.error.isEmpty()) {
        emit reported(report);
    }
}

void Worker::write(const Export& job) {
    ExportOutcome outcome;
    const ExportSettings& settings = job.project.exporting;
    bool stopped = true;
    outcome.error = failureOf([&] {
        const Evaluation evaluation =
            evaluator_.evaluate(loader_.load(job.project).scene, job.project.recipe, *job.cancel);
        job.cancel->throwIfCancelled();
        stopped = false;
        outcome.summary = exportRocks(job.project, evaluation, settings.files, settings.rockMask);
        outcome.warnings = exportWarnings(job.project, evaluation, settings.files);
    });
    if (stopped && outcome.error.isEmpty()) {
        outcome.error = tr("You stopped it.");
    }
    emit exported(outcome);
}

} // namespace scarp::ui
