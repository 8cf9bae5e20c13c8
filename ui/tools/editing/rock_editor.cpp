#include "ui/tools/editing/rock_editor.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/level/scene_edits.h"
#include "core/placement/edits/resolved_edit.h"
#include "core/placement/rocks.h"
#include "core/project/layer_edits.h"
#include "ui/base/failure.h"
#include "ui/base/qt_text.h"
#include <utility>

namespace scarp::ui {

Shared<Placement> withRocksChanged(const std::vector<Placement>& rocks,
                                   std::vector<Placement> others, RockEditor::Ids removed) {
    std::ranges::sort(others, {}, &Placement::id);
    for (const Placement& other : others) {
        removed.insert(other.id);
    }
    std::vector<Placement> all;
    all.reserve(rocks.size() + others.size());
    auto next = rocks.begin();
    auto other = others.begin();
    for (const Hash id : removed) {
        const auto place = std::ranges::lower_bound(next, rocks.end(), id, {}, &Placement::id);
        all.insert(all.end(), next, place);
        next = place != rocks.end() && place->id == id ? place + 1 : place;
        if (other != others.end() && other->id == id) {
            all.push_back(*other++);
        }
    }
    all.insert(all.end(), next, rocks.end());
    return share(std::move(all));
}

RockEditor::RockEditor(Document& document, StageFocus& focus, const LiveResult& result)
    : document_(document), focus_(focus), result_(result) {
    connect(&result, &LiveResult::shownResultChanged, this, &RockEditor::refresh);
    connect(&document, &Document::changed, this, [this] {
        if (project().edits != shownEdits_ || isBypassed()) {
            refresh();
        }
    });
    connect(&document, &Document::replaced, this, [this] { select({}); });
    refresh();
}

bool RockEditor::isBypassed() const {
    return std::ranges::any_of(project().layers, [](const Layer& each) {
        const auto stage = editsStageOf(each.recipe);
        return stage && each.recipe.stages[*stage].bypassed;
    });
}

QString RockEditor::obstacle() const {
    if (isBypassed()) {
        return tr("The stage Hand edits is bypassed. Turn it on to edit rocks.");
    }
    if (!shownResult().source.showsResult()) {
        return tr("Display the last stage to edit rocks.");
    }
    return isReady() ? QString() : tr("The rocks are on their way.");
}

void RockEditor::displayRocks() {
    const auto& stages = layer().recipe.stages;
    const auto last =
        std::find_if_not(stages.rbegin(), stages.rend(), std::mem_fn(&Stage::bypassed));
    if (last != stages.rend()) {
        focus_.display(stages.rend() - last - 1);
    }
}

void RockEditor::refuseChangesToLockedRocks(const HandEdits& edits) const {
    const HandEdits& before = project().edits;
    for (const HandEdits* list : {&before, &edits}) {
        for (const auto& each : list->items()) {
            if (edits.find(each->id) != before.find(each->id) &&
                shownResult().dressing.isLocked({each->id})) {
                throw Error(tr("a locked rock cannot be changed; unlock it first").toStdString());
            }
        }
    }
}

// Only the edited rocks themselves: their neighbours make room once the result is in.
Shared<Placement> RockEditor::patchedRocks() const {
    const Shared<Placement>& drawn = shownResult().overlay->rocks;
    Shared<Placement> rocks = drawn ? drawn : share(std::vector<Placement>());
    const HandEdits& shownEdits = shownResult().source.project.edits;
    if (shownEdits == project().edits) {
        return rocks;
    }
    std::vector<Placement> others;
    Ids removed;
    for (const auto& edit : project().edits.items()) {
        if (shownEdits.find(edit->id) != edit.get()) {
            removed.insert(edit->id);
            if (const auto rock = resolveEdit(*edit, scene()).rock) {
                others.push_back(*rock);
            }
        }
    }
    const Shared<Placement> originals = shownResult().dressing.generatedRocks();
    for (const auto& edit : shownEdits.items()) {
        if (project().edits.find(edit->id) == nullptr) {
            removed.insert(edit->id);
            if (const Placement* rock = originals ? findRock(*originals, edit->id) : nullptr) {
                others.push_back(*rock);
            }
        }
    }
    return withRocksChanged(*rocks, std::move(others), std::move(removed));
}

void RockEditor::refresh() {
    const bool canEdit = shownResult().overlay && !shownResult().standIn && !isBypassed() &&
                         shownResult().source.showsResult();
    shownEdits_ = project().edits;
    rocks_ = canEdit ? patchedRocks() : nullptr;
    indexedRocks_.emplace(scene().library, rocks_, scene().rockSize);
    gatherSelected();
}

void RockEditor::select(Ids ids) {
    selection_ = std::move(ids);
    gatherSelected();
}

void RockEditor::selectWhere(const std::function<bool(const Placement&)>& isWanted) {
    if (!isReady()) {
        emit failed(obstacle());
    } else if (std::cmp_greater(std::ranges::count_if(*rocks_, isWanted), maxHandEdits)) {
        emit failed(tr("Select up to %1 rocks at a time.").arg(countText(maxHandEdits)));
    } else {
        Ids ids;
        for (const Placement& rock : *rocks_) {
            if (isWanted(rock)) {
                ids.insert(ids.end(), rock.id);
            }
        }
        select(std::move(ids));
    }
}

void RockEditor::gatherSelected() {
    selected_.clear();
    for (const Hash id : selection_) {
        if (const Placement* rock = rocks_ ? findRock(*rocks_, id) : nullptr) {
            selected_.push_back(*rock);
        }
    }
    emit changed();
}

bool RockEditor::edit(const QString& name, const std::function<Ids(EditWriter&, Project&)>& change,
                      EditPhase phase) {
    if (!isReady()) {
        emit failed(obstacle());
        return false;
    }
    const QString reason = failureOf([&] {
        document_.edit(
            name,
            [&](Project& project) {
                EditWriter writer(scene(), shownResult().dressing.generatedRocks(), project.edits);
                Ids ids = change(writer, project);
                refuseChangesToLockedRocks(project.edits);
                keepEditsStages(project);
                selection_ = std::move(ids);
            },
            phase);
    });
    gatherSelected();
    if (!reason.isEmpty()) {
        emit failed(tr("That cannot work: %1.").arg(reason));
    }
    return reason.isEmpty();
}

void RockEditor::replaceSelected(
    const QString& name,
    const std::function<Placement(const Reseater&, const Placement&)>& replace) {
    edit(name, [&](EditWriter& writer, Project&) {
        std::vector<Placement> others(selected_.size());
        const Dressing& dressing = shownResult().dressing;
        for (const DressedLayer& each : dressing.layers()) {
            const auto isOwn = [&](const Placement& rock) {
                return &dressing.layer(rock.layer) == &each;
            };
            if (std::ranges::none_of(selected_, isOwn)) {
                continue;
            }
            const Results results = each.generated();
            const Reseater reseater(each.evaluation.scene, results);
            parallelFor(selected_.size(), CancelFlag::never(), [&](std::size_t index) {
                if (isOwn(selected_[index])) {
                    others[index] = replace(reseater, selected_[index]);
                }
            });
        }
        for (std::size_t index = 0; index < others.size(); ++index) {
            writer.replace(selected_[index], others[index]);
        }
        return selection_;
    });
}

void RockEditor::changeSelected(const QString& name,
                                const std::function<Placement(const Placement&)>& change) {
    edit(name, [&](EditWriter& writer, Project&) {
        for (const Placement& rock : selected_) {
            writer.change(rock, change(rock));
        }
        return selection_;
    });
}

} // namespace scarp::ui
