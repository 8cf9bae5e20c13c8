#include "core/placement/edits/apply_edits.h"

#include "core/base/message.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/model/edits/hand_edits.h"
#include "core/placement/edits/make_room.h"
#include "core/placement/edits/resolved_edit.h"
#include "core/placement/rocks.h"

#include <unordered_set>
#include <utility>

namespace scarp {
namespace {

constexpr std::size_t mostConflictWarnings = 20;

/// New rocks may reach some way into a cleared box, yet the gap should stay about as wide.
constexpr float clearedGrowth = 1.2F;

/// The generated rocks as edit after edit is laid over them.
class EditLayer {
public:
    EditLayer(const Scene& scene, const Results& results, const CancelFlag& cancel)
        : scene_(scene), results_(results), cancel_(cancel),
          generated_(results.has(products::rocks) ? results.at(products::rocks)
                                                  : std::vector<Placement>()) {}

    void add(const HandEdit& edit, const ResolvedEdit& resolved) {
        if (edit.rock && !resolved.rock) {
            return; // Its prefab is missing, so the generated rock serves for now.
        }
        ids_.insert(edit.id);
        const Placement* namesake = findRock(generated_, edit.id);
        if (resolved.isElsewhere && namesake == nullptr) {
            return;
        }
        const bool isAttached =
            namesake != nullptr && isOriginalOf(edit, *namesake, *scene_.library);
        if (namesake != nullptr) {
            // An original still counts as cover, or work nearby would fill the gap it leaves.
            (isAttached && !edit.refills ? obstacles_.kept : obstacles_.vacated)
                .push_back(*namesake);
        }
        const bool needsRoom = !isAttached || (resolved.rock && resolved.hasMoved);
        if (resolved.rock) {
            Placement& rock = placed_.emplace_back(*resolved.rock);
            if (edit.kind() == HandEdit::Kind::Hero) {
                rock.role = RockRole::Hero;
            } else if (namesake != nullptr) {
                rock.role = namesake->role;
                rock.formation = namesake->formation;
            }
            (needsRoom ? obstacles_.fixed : obstacles_.kept).push_back(*resolved.rock);
        } else if (needsRoom) {
            obstacles_.cleared.emplace_back(resolved.box.oriented()).size *= clearedGrowth;
        }
        isCrowded_ = isCrowded_ || needsRoom || edit.refills;
    }

    /// Takes out the namesakes of the edits so far, and has the rest give way.
    void settle() {
        std::erase_if(generated_, [&](const Placement& rock) { return ids_.contains(rock.id); });
        if (!std::exchange(isCrowded_, false)) {
            return;
        }
        generated_ = makeRoom(scene_, results_, std::move(generated_), obstacles_, cancel_);
        for (Placement& rock : generated_) {
            while (ids_.contains(rock.id)) {
                rock.id = hashOf(rock.id);
            }
        }
        generated_ = sortedById(generated_, cancel_);
        std::ranges::move(obstacles_.fixed, std::back_inserter(obstacles_.kept));
        obstacles_.fixed.clear();
        obstacles_.vacated.clear();
    }

    std::vector<Placement> takeRocks() {
        generated_.insert(generated_.end(), placed_.begin(), placed_.end());
        return std::move(generated_);
    }

private:
    const Scene& scene_;
    const Results& results_;
    const CancelFlag& cancel_;
    std::vector<Placement> generated_; ///< Sorted by id.
    std::vector<Placement> placed_;
    std::unordered_set<Hash> ids_; ///< Of the edits so far.
    Obstacles obstacles_;
    bool isCrowded_ = false;
};

std::string conflictWarning(const HandEdit& edit, const Vec3& place, EditConflict conflict) {
    return Message::tr("keep or drop the %1 %2 (%3 at x %4, z %5): %6",
                       {Message::word("Declarations", kindName(edit.kind())), formatId(edit.id),
                        inQuotes(prefabOf(edit)), formatRounded(place.x(), 1),
                        formatRounded(place.z(), 1),
                        Message::word("Declarations", conflictText(conflict))});
}

} // namespace

bool isOriginalOf(const HandEdit& edit, const Placement& rock, const Library& library) {
    constexpr float slack = 1e-3F; // Another computer may round otherwise.
    const auto& original = edit.original;
    return original && original->prefab == library[rock.prefab]->name &&
           (original->position - rock.position).norm() < slack &&
           original->rotation.angularDistance(rock.rotation) < slack &&
           original->scale.isApprox(rock.scale, slack);
}

EditedRocks applyEdits(const Scene& scene, const Results& generated, const CancelFlag& cancel) {
    const auto& edits = scene.edits->items();
    const std::vector<ResolvedEdit> resolvedEdits = parallelMap(
        edits.size(), cancel, [&](std::size_t index) { return resolveEdit(*edits[index], scene); });

    // The rocks that close up round the first lot can be edited in their turn.
    EditLayer layer(scene, generated, cancel);
    for (const bool fillers : {false, true}) {
        for (std::size_t index = 0; index < edits.size(); ++index) {
            if (edits[index]->wasFiller == fillers) {
                layer.add(*edits[index], resolvedEdits[index]);
            }
        }
        layer.settle();
    }

    EditedRocks edited{layer.takeRocks(), {}};
    std::size_t conflicting = 0;
    for (std::size_t index = 0; index < edits.size(); ++index) {
        const ResolvedEdit& resolved = resolvedEdits[index];
        if (resolved.openConflict && ++conflicting <= mostConflictWarnings) {
            edited.warnings.push_back(
                conflictWarning(*edits[index], resolved.box.centre, *resolved.openConflict));
        }
    }
    if (conflicting > mostConflictWarnings) {
        edited.warnings.push_back(
            Message::tr("%1 more edits have a conflict; the window lists them all",
                        {std::to_string(conflicting - mostConflictWarnings)}));
    }
    return edited;
}

} // namespace scarp
