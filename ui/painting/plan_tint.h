#pragma once

#include "core/io/project/plan_loader.h"
#include "ui/painting/markup_desk.h"
#include "ui/viewport/latest_job.h"

namespace scarp::ui {

/// The plan of the markup as it is this instant. It is made on a thread of its own, so that a
/// stroke shows while the worker is still busy with the rocks of the last.
class PlanTint : public QObject {
    Q_OBJECT

public:
    explicit PlanTint(const MarkupDesk& desk);

    /// It does no work while it is not shown.
    void setShown(bool shown);

    const std::shared_ptr<const GroundPlan>& plan() const { return plan_; }
    bool isBusy() const { return job_.isBusy(); }

signals:
    void changed();

private:
    struct Subject {
        std::shared_ptr<const Heightfield> terrain;
        Markup markup;
        Path exclusion;
        int reading;
        bool operator==(const Subject&) const = default;
    };

    void refresh();

    const MarkupDesk& desk_;
    bool isShown_ = false;
    std::optional<Subject> subject_;
    std::shared_ptr<const GroundPlan> plan_;
    std::shared_ptr<PlanLoader> loader_ = std::make_shared<PlanLoader>(); ///< For the job alone.
    LatestJob job_;
};

} // namespace scarp::ui
