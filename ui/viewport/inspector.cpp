#include "ui/viewport/inspector.h"

namespace scarp::ui {

Inspector::Inspector() {
    for (JobQueue* job : {&hovering_, &picking_, &marking_}) {
        connect(job, &JobQueue::failed, this, &Inspector::failed);
    }
    marksTimeout_.setSingleShot(true);
    marksTimeout_.setInterval(250);
    connect(&marksTimeout_, &QTimer::timeout, this, &Inspector::stopWaitingForMarks);
}

void Inspector::stopWaitingForMarks() {
    if (marked_.plain != shownResult_.overlay) {
        areMarksSlow_ = true;
        mark();
    }
}

void Inspector::setShownResult(const ShownResult& shownResult) {
    if (shownResult.source.opening != shownResult_.source.opening ||
        shownResult.source.project.heightmap != shownResult_.source.project.heightmap) {
        picking_.drop();
        selectedId_.reset();
    }
    shownResult_ = shownResult;
    pickable_.reset();
    mark();
}

void Inspector::setShowsFaults(bool shows) {
    showsFaults_ = shows;
    mark();
}

void Inspector::compareWith(std::optional<std::vector<ExportSetup>> exports) {
    if (exports || exports_) {
        exports_ = std::move(exports);
        mark();
    }
}

void Inspector::hover(const std::optional<Ray>& ray) {
    cursor_ = ray;
    const auto show = [this](const Inspection& inspection) {
        hovered_ = inspection;
        emit changed();
    };
    // The pieces in a stage's other pictures, such as one step of a cut, are not its result.
    if (ray && shownResult_.source.view == 0) {
        find(hovering_, *ray, show);
    } else {
        hovering_.drop();
        show({});
    }
}

void Inspector::select(const std::optional<Ray>& ray) {
    const auto choose = [this](const Inspection& inspection) {
        selectedId_ = inspection.rock ? std::optional(inspection.rock->placement.id) : std::nullopt;
        mark();
    };
    picking_.drop();
    if (ray) {
        find(picking_, *ray, choose);
    } else {
        choose({});
    }
}

void Inspector::find(JobQueue& job, const Ray& ray,
                     const std::function<void(const Inspection&)>& found) {
    // Rocks index their library, so those of an older picture cannot be used with a newer one.
    const bool isCurrent = shownResult_.overlay && marked_.plain == shownResult_.overlay;
    const auto overlay = isCurrent ? drawnScene().overlay : shownResult_.overlay;
    const Shared<Placement> rocks = overlay ? overlay->rocks : nullptr;
    if (!pickable_ || pickable_->rocks().data() != (rocks ? rocks->data() : nullptr)) {
        pickable_ = std::make_shared<IndexedRocks>(shownResult_.scene.library, rocks,
                                                   shownResult_.scene.rockSize);
    }
    job.start([dressing = shownResult_.dressing, pickable = pickable_, ray,
               found](const CancelFlag&) {
        return [found, inspection = inspectAlong(dressing, *pickable, ray.origin, ray.direction)] {
            found(inspection);
        };
    });
}

void Inspector::mark() {
    const Marked plain{{shownResult_.scene.terrain, shownResult_.scene.library,
                        shownResult_.overlay, nullptr, nullptr, nullptr,
                        Scenery::of(shownResult_.scene)},
                       shownResult_.overlay};
    std::optional<Project> exported;
    if (exports_ && shownResult_.overlay && !shownResult_.standIn &&
        shownResult_.source.showsResult()) {
        exported.emplace(shownResult_.source.project).exports = *exports_;
    }
    // Outside the window of a partial picture, all steep ground would count as bare.
    const bool hasMarks = shownResult_.overlay && shownResult_.overlay->rocks &&
                          !shownResult_.scene.previewBounds &&
                          (showsFaults_ || selectedId_ || exported);
    if (!hasMarks || areMarksSlow_ || plain.drawnScene.terrain != drawnScene().terrain) {
        marking_.drop();
        take(plain);
    } else if (!marksTimeout_.isActive()) {
        marksTimeout_.start();
    }
    if (!hasMarks) {
        return;
    }
    const auto known = marked_.plain == plain.plain ? marked_.faults : nullptr;
    marking_.start([this, plain, known, exported, dressing = shownResult_.dressing,
                    id = selectedId_, showsFaults = showsFaults_](const CancelFlag& cancel) {
        Marked marked = plain;
        MarkedOverlay marks{*plain.plain};
        if (exported) {
            marked.changes =
                std::make_shared<UnexportedChanges>(findUnexportedChanges(*exported, dressing));
            markChanges(marks, *marked.changes);
        }
        if (showsFaults) {
            marked.faults = known ? known : std::make_shared<Faults>(findFaults(dressing, cancel));
            markFaults(marks, dressing.scene(), *marked.faults);
        }
        if (id) {
            marked.selected = traceRock(dressing, *id);
            markSelection(marks, dressing, marked.selected, cancel);
        }
        marked.drawnScene.overlay = std::make_shared<Overlay>(std::move(marks.overlay));
        marked.drawnScene.tints = std::make_shared<RockTints>(std::move(marks.tints));
        return [this, marked] {
            areMarksSlow_ = false;
            marksTimeout_.stop();
            take(marked);
        };
    });
}

void Inspector::take(Marked marked) {
    marked_ = std::move(marked);
    hover(cursor_);
    emit changed();
}

} // namespace scarp::ui
