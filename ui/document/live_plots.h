#pragma once

#include "ui/document/live_result.h"
#include "ui/jobs/job_queue.h"

namespace scarp::ui {

struct StagePlots {
    Stage stage;             ///< As it was when they were made.
    std::vector<Plot> plots; ///< One per StageType::plots, or none.
};

/// Keeps one stage's plots in step with its result. They are made on a thread of their own, so no
/// picture waits for them; results that come meanwhile are skipped, but for the newest.
class LivePlots : public QObject {
    Q_OBJECT

public:
    explicit LivePlots(const LiveResult& result);

    /// Forgets the plots so far.
    void follow(const std::string& stageId);

    const StagePlots& latest() const { return latest_; }

signals:
    void changed();

private:
    void catchUp();

    const LiveResult& result_;
    std::string stageId_;
    StagePlots latest_;
    std::shared_ptr<const StageResult> plotted_; ///< What the last job started from.
    JobQueue job_;
};

} // namespace scarp::ui
