#include "ui/painting/plan_tint.h"

namespace scarp::ui {

// A mask that cannot be read leaves the last tint, and the worker says why.
PlanTint::PlanTint(const MarkupDesk& desk) : desk_(desk) {
    connect(&desk, &MarkupDesk::changed, this, &PlanTint::refresh);
}

void PlanTint::setShown(bool shown) {
    isShown_ = shown;
    refresh();
}

void PlanTint::refresh() {
    if (!isShown_) {
        job_.drop();
        subject_.reset();
        return;
    }
    const Picture& picture = desk_.result().picture();
    const Subject next{picture.scene.terrain, desk_.markup(), desk_.document().project().exclusion,
                       picture.source.reading};
    if (next == subject_) {
        return;
    }
    if (!subject_ || subject_->terrain != next.terrain) {
        job_.drop();
        plan_ = picture.scene.plan;
        emit changed();
    }
    subject_ = next;
    if (next.terrain) {
        job_.start([this, next, loader = loader_](const CancelFlag& cancel) -> LatestJob::Delivery {
            return [this, plan = loader->load(*next.terrain, next.markup, next.exclusion, cancel)] {
                plan_ = plan;
                emit changed();
            };
        });
    }
}

} // namespace scarp::ui
