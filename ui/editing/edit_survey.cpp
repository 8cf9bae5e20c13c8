#include "ui/editing/edit_survey.h"

#include "core/edits/hand_edits.h"

namespace scarp::ui {
namespace {

std::vector<EditSurvey::Entry> surveyOf(const Scene& scene, const CancelFlag& cancel) {
    std::vector<EditSurvey::Entry> entries;
    for (const auto& edit : scene.edits->items()) {
        cancel.throwIfCancelled();
        entries.push_back({edit, standingOf(*edit, scene)});
    }
    std::ranges::sort(entries, {}, [](const EditSurvey::Entry& entry) {
        return std::tuple(!entry.standing.openDoubt, entry.edit->kind(), prefabOf(*entry.edit),
                          entry.edit->id);
    });
    return entries;
}

} // namespace

EditSurvey::EditSurvey(const LiveResult& result) : result_(result) {
    connect(&result, &LiveResult::pictureChanged, this, &EditSurvey::follow);
}

std::size_t EditSurvey::doubted() const {
    return std::ranges::count_if(
        entries_, [](const Entry& entry) { return entry.standing.openDoubt.has_value(); });
}

void EditSurvey::follow() {
    const Scene& scene = result_.picture().scene;
    const Scene last = std::exchange(surveyed_, scene);
    if (!scene.edits) {
        job_.drop();
        if (!std::exchange(entries_, {}).empty()) {
            emit changed();
        }
    } else if (scene.editsHash != last.editsHash || scene.terrain != last.terrain ||
               scene.plan != last.plan || scene.library != last.library) {
        job_.start([this, scene](const CancelFlag& cancel) {
            return [this, entries = surveyOf(scene, cancel)] {
                entries_ = entries;
                emit changed();
            };
        });
    }
}

} // namespace scarp::ui
