#include "ui/viewport/inspector.h"

namespace scarp::ui {

Inspector::Inspector() {
    for (LatestJob* job : {&hovering_, &picking_, &marking_}) {
        connect(job, &LatestJob::failed, this, &Inspector::failed);
    }
    patience_.setSingleShot(true);
    patience_.setInterval(250);
    connect(&patience_, &QTimer::timeout, this, &Inspector::stopWaitingForMarks);
}

void Inspector::stopWaitingForMarks() {
    if (marked_.plain != picture_.overlay) {
        areMarksSlow_ = true;
        mark();
    }
}

void Inspector::setPicture(const Picture& picture) {
    if (picture.source.opening != picture_.source.opening ||
        picture.source.project.heightmap != picture_.source.project.heightmap) {
        picking_.drop();
        selectedId_.reset();
    }
    picture_ = picture;
    mark();
}

void Inspector::setShowsFaults(bool shows) {
    showsFaults_ = shows;
    mark();
}

void Inspector::hover(const std::optional<Ray>& ray) {
    cursor_ = ray;
    const auto show = [this](const Finding& finding) {
        hovered_ = finding;
        emit changed();
    };
    // The pieces in a stage's other pictures, such as one step of a cut, are not its result.
    if (ray && picture_.source.view == 0) {
        find(hovering_, *ray, show);
    } else {
        hovering_.drop();
        show({});
    }
}

void Inspector::select(const std::optional<Ray>& ray) {
    const auto choose = [this](const Finding& finding) {
        selectedId_ = finding.rock ? std::optional(finding.rock->placement.id) : std::nullopt;
        mark();
    };
    picking_.drop();
    if (ray) {
        find(picking_, *ray, choose);
    } else {
        choose({});
    }
}

void Inspector::find(LatestJob& job, const Ray& ray,
                     const std::function<void(const Finding&)>& found) {
    // Rocks index their library, so those of an older picture cannot be used with a newer one.
    const bool isCurrent = picture_.overlay && marked_.plain == picture_.overlay;
    const auto overlay = isCurrent ? exhibit().overlay : picture_.overlay;
    job.start([evaluation = picture_.evaluation, overlay, ray, found](const CancelFlag&) {
        std::span<const Placement> rocks;
        if (overlay && overlay->rocks) {
            rocks = *overlay->rocks;
        }
        return [found, finding = findAlong(evaluation, rocks, ray.origin, ray.direction)] {
            found(finding);
        };
    });
}

void Inspector::mark() {
    const Marked plain{{picture_.scene.terrain, picture_.scene.library, picture_.overlay},
                       picture_.overlay};
    // Outside the window of a partial picture, all steep ground would count as bare.
    const bool hasMarks = picture_.overlay && picture_.overlay->rocks && !picture_.scene.window &&
                          (showsFaults_ || selectedId_);
    if (!hasMarks || areMarksSlow_ || plain.exhibit.terrain != exhibit().terrain) {
        marking_.drop();
        take(plain);
    } else if (!patience_.isActive()) {
        patience_.start();
    }
    if (!hasMarks) {
        return;
    }
    const auto known = marked_.plain == plain.plain ? marked_.faults : nullptr;
    marking_.start([this, plain, known, evaluation = picture_.evaluation, id = selectedId_,
                    showsFaults = showsFaults_](const CancelFlag& cancel) {
        Marked marked = plain;
        MarkedOverlay marks{*plain.plain};
        if (showsFaults) {
            marked.faults =
                known ? known : std::make_shared<Faults>(findFaults(evaluation, cancel));
            markFaults(marks, evaluation.scene, *marked.faults);
        }
        if (id) {
            marked.selected = traceRock(evaluation, *id);
            markSelection(marks, evaluation, marked.selected, cancel);
        }
        marked.exhibit.overlay = std::make_shared<Overlay>(std::move(marks.overlay));
        marked.exhibit.tints = std::make_shared<RockTints>(std::move(marks.tints));
        return [this, marked] {
            areMarksSlow_ = false;
            patience_.stop();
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
