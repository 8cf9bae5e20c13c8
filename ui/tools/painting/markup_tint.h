#pragma once

#include "core/io/project/markup_loader.h"
#include "ui/jobs/job_queue.h"
#include "ui/tools/painting/markup_controller.h"

namespace scarp::ui {

/// The markup raster of the markup as it is this instant. It is made on a thread of its own, so
/// that a stroke shows while the worker is still busy with the rocks of the last.
class MarkupTint : public QObject {
    Q_OBJECT

public:
    explicit MarkupTint(const MarkupController& controller);

    /// It does no work while it is not shown.
    void setShown(bool shown);

    const std::shared_ptr<const MarkupRaster>& markupRaster() const { return markupRaster_; }
    bool isBusy() const { return job_.isBusy(); }

signals:
    void changed();

private:
    struct Subject {
        std::shared_ptr<const Heightfield> terrain;
        Markup markup;
        MaskImage exclusion;
        int reading;
        bool operator==(const Subject&) const = default;
    };

    void refresh();

    const MarkupController& controller_;
    bool isShown_ = false;
    std::optional<Subject> subject_;
    std::shared_ptr<const MarkupRaster> markupRaster_;
    std::shared_ptr<MarkupLoader> loader_ =
        std::make_shared<MarkupLoader>(); ///< For the job alone.
    JobQueue job_;
};

} // namespace scarp::ui
