#include "ui/tools/editing/resolved_edits.h"

#include "core/model/edits/hand_edits.h"

namespace scarp::ui {
namespace {

std::vector<ResolvedEdits::Entry> resolveAll(const Scene& scene, const CancelFlag& cancel) {
    std::vector<ResolvedEdits::Entry> entries;
    for (const auto& edit : scene.edits->items()) {
        cancel.throwIfCancelled();
        entries.push_back({edit, resolveEdit(*edit, scene)});
    }
    std::ranges::sort(entries, {}, [](const ResolvedEdits::Entry& entry) {
        return std::tuple(!entry.resolved.openConflict, entry.edit->kind(), prefabOf(*entry.edit),
                          entry.edit->id);
    });
    return entries;
}

} // namespace

ResolvedEdits::ResolvedEdits(const LiveResult& result) : result_(result) {
    connect(&result, &LiveResult::shownResultChanged, this, &ResolvedEdits::follow);
}

std::size_t ResolvedEdits::conflicting() const {
    return std::ranges::count_if(
        entries_, [](const Entry& entry) { return entry.resolved.openConflict.has_value(); });
}

void ResolvedEdits::follow() {
    const Scene& scene = result_.shownResult().scene;
    const Scene last = std::exchange(resolvedScene_, scene);
    if (!scene.edits) {
        job_.drop();
        if (!std::exchange(entries_, {}).empty()) {
            emit changed();
        }
    } else if (scene.editsHash != last.editsHash || scene.terrain != last.terrain ||
               scene.markupRaster != last.markupRaster || scene.library != last.library) {
        job_.start([this, scene](const CancelFlag& cancel) {
            return [this, entries = resolveAll(scene, cancel)] {
                entries_ = entries;
                emit changed();
            };
        });
    }
}

} // namespace scarp::ui
