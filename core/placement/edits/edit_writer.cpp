#include "core/placement/edits/edit_writer.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/placement/edits/apply_edits.h"
#include "core/placement/edits/resolved_edit.h"

namespace scarp {
namespace {

// Well within what a project file may hold.
constexpr float farthestHandRock = 1e6F;
constexpr float tiniestHandRock = 1e-5F;

bool isStorable(const Vec3& place, const Vec3& size) {
    return (place.array().abs() <= farthestHandRock).all() &&
           (size.array() >= tiniestHandRock && size.array() <= farthestHandRock).all();
}

} // namespace

const Placement* EditWriter::generatedRock(Hash id) const {
    return generated_ ? findRock(*generated_, id) : nullptr;
}

HandEdit EditWriter::editFor(const Placement& rock) const {
    const HandEdit* earlier = edits_.find(rock.id);
    if (earlier != nullptr && earlier->rock &&
        prefabNamed(*scene_.library, earlier->rock->prefab)) {
        return aboutDatumOf(*scene_.terrain, *earlier);
    }
    HandEdit edit{.id = rock.id,
                  .original = namedRock(*scene_.library, rock),
                  .layer = rock.layer,
                  .datum = scene_.terrain->place().datum};
    const Placement* generated = generatedRock(rock.id);
    edit.wasFiller = generated == nullptr || !isOriginalOf(edit, *generated, *scene_.library);
    return edit;
}

Hash EditWriter::unusedId(Hash wanted, const Vec3& place) const {
    while (wanted == 0 || edits_.find(wanted) != nullptr || generatedRock(wanted) != nullptr) {
        wanted = hashOf(hashText("hero"), wanted, hashReal(place.x()), hashReal(place.z()));
    }
    return wanted;
}

HandEdit EditWriter::anchored(HandEdit edit, const RockBox& box) const {
    if (!isStorable(box.centre, box.size) ||
        (edit.rock && !isStorable(edit.rock->position, edit.rock->scale))) {
        throw Error(
            Message::tr("a rock would be too large, too small or too far from the terrain"));
    }
    edit.datum = scene_.terrain->place().datum;
    edit.anchor = anchorOf(box, *scene_.terrain, static_cast<float>(scene_.rockSize));
    return edit;
}

void EditWriter::put(HandEdit edit, const RockBox& box) {
    edit = anchored(std::move(edit), box);
    edit.accepted = resolveEdit(edit, scene_).conflicts;
    edits_.put(std::move(edit));
}

void EditWriter::change(const Placement& before, const Placement& after) {
    HandEdit edit = editFor(before);
    edit.rock = namedRock(*scene_.library, after);
    put(std::move(edit), boxOf(*scene_.library, after));
}

void EditWriter::replace(const Placement& before, const Placement& after) {
    HandEdit edit = editFor(before);
    // A rock that was moved away has left its gap on purpose.
    edit.refills =
        edit.refills || edits_.find(before.id) == nullptr || edit.kind() == HandEdit::Kind::Pinned;
    edit.rock = namedRock(*scene_.library, after);
    put(std::move(edit), boxOf(*scene_.library, after));
}

Hash EditWriter::add(const Placement& rock) {
    const Hash id = unusedId(rock.id, rock.position);
    put({.id = id, .rock = namedRock(*scene_.library, rock), .layer = scene_.layer},
        boxOf(*scene_.library, rock));
    return id;
}

Hash EditWriter::add(Hash id, NamedRock rock, const RockBox& box) {
    id = unusedId(id, rock.position);
    edits_.put(anchored({.id = id, .rock = std::move(rock), .layer = scene_.layer}, box));
    return id;
}

void EditWriter::takeOver(Hash id, const NamedRock& rock) {
    HandEdit edit{.id = id, .layer = scene_.layer, .datum = scene_.terrain->place().datum};
    if (const HandEdit* earlier = edits_.find(id)) {
        edit.original = aboutDatumOf(*scene_.terrain, *earlier).original;
        edit.wasFiller = earlier->wasFiller;
        edit.layer = earlier->layer;
    } else if (const Placement* generated = generatedRock(id)) {
        edit = editFor(*generated);
    }
    edit.rock = rock;
    // Nothing is accepted, as the artist has yet to see it on this terrain.
    const ResolvedEdit resolved = resolveEdit(edit, scene_);
    edit = anchored(std::move(edit), resolved.box);
    if (edit.anchor && !resolved.rock) {
        edit.anchor->sunk = 0; // Its box is a guess, so there is no depth to keep.
    }
    edits_.put(std::move(edit));
}

void EditWriter::remove(const Placement& rock) {
    HandEdit edit = editFor(rock);
    if (!edit.original) {
        edits_.drop(rock.id);
        return;
    }
    // A rock that was moved and then deleted leaves its gap where it came from.
    const Placement* generated = generatedRock(rock.id);
    const bool isAttached = generated != nullptr && isOriginalOf(edit, *generated, *scene_.library);
    const RockBox box = boxOf(*scene_.library, isAttached ? *generated : rock);
    edit.rock.reset();
    edit.refills = false;
    edit.cleared = box;
    put(std::move(edit), box);
}

void EditWriter::keep(Hash id) {
    const HandEdit* found = edits_.find(id);
    if (found == nullptr) {
        return;
    }
    HandEdit edit = aboutDatumOf(*scene_.terrain, *found);
    const ResolvedEdit resolved = resolveEdit(edit, scene_);
    if (edit.rock && !resolved.rock) {
        edit.accepted.insert(resolved.conflicts.begin(), resolved.conflicts.end());
        edits_.put(std::move(edit));
        return;
    }
    if (resolved.rock) {
        edit.rock = namedRock(*scene_.library, *resolved.rock);
    } else {
        edit.cleared = resolved.box;
    }
    put(std::move(edit), resolved.box);
}

} // namespace scarp
