#include "ui/document/live_plots.h"

namespace scarp::ui {

LivePlots::LivePlots(const LiveResult& result) : result_(result) {
    connect(&result, &LiveResult::changed, this, &LivePlots::catchUp);
}

void LivePlots::follow(const std::string& stageId) {
    stageId_ = stageId;
    latest_ = {};
    plotted_.reset();
    job_.drop();
    if (!stageId.empty()) {
        catchUp();
    }
}

void LivePlots::catchUp() {
    const Evaluation& evaluation = result_.evaluation();
    const auto& stages = evaluation.recipe.stages;
    const std::size_t index = std::ranges::find(stages, stageId_, &Stage::id) - stages.begin();
    if (index >= evaluation.stages.size() || evaluation.stages[index] == plotted_ ||
        stages[index].type->plots.empty()) {
        return;
    }
    plotted_ = evaluation.stages[index];
    // Only a lack of memory can fail it, and the plots then stay as they are.
    job_.start([this, evaluation, index](const CancelFlag& cancel) {
        return [this, made = StagePlots{evaluation.recipe.stages[index],
                                        evaluation.plots(index, cancel)}] {
            latest_ = made;
            emit changed();
        };
    });
}

} // namespace scarp::ui
