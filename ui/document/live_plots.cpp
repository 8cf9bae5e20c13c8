#include "ui/document/live_plots.h"

#include "ui/base/failure.h"

#include <QtConcurrentRun>

namespace scarp::ui {

LivePlots::LivePlots(const LiveResult& result) : result_(result) {
    connect(&result, &LiveResult::changed, this, &LivePlots::catchUp);
    connect(&job_, &QFutureWatcherBase::finished, this, [this] {
        running_.reset();
        if (plotted_) {
            latest_ = job_.result();
        }
        catchUp();
        emit changed();
    });
}

LivePlots::~LivePlots() {
    follow({});
    job_.waitForFinished();
}

void LivePlots::follow(const std::string& stageId) {
    stageId_ = stageId;
    latest_ = {};
    plotted_.reset();
    if (running_) {
        running_->cancel();
    }
    if (!stageId.empty()) {
        catchUp();
    }
}

void LivePlots::catchUp() {
    const Evaluation& evaluation = result_.evaluation();
    const auto& stages = evaluation.recipe.stages;
    const std::size_t index = std::ranges::find(stages, stageId_, &Stage::id) - stages.begin();
    if (running_ || index >= evaluation.stages.size() || evaluation.stages[index] == plotted_ ||
        stages[index].type->plots.empty()) {
        return;
    }
    plotted_ = evaluation.stages[index];
    running_ = std::make_shared<CancelFlag>();
    job_.setFuture(QtConcurrent::run([evaluation, index, cancel = running_] {
        StagePlots made{evaluation.recipe.stages[index], {}};
        // Only a lack of memory can fail it, and the plots then stay empty.
        failureOf([&] { made.plots = evaluation.plots(index, *cancel); });
        return made;
    }));
}

} // namespace scarp::ui
