#include "core/model/edits/hand_edits.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/model/edits/hand_edit.h"

namespace scarp {
namespace {

Hash idOfEdit(const std::shared_ptr<const HandEdit>& edit) {
    return edit->id;
}

template <class... Vectors>
Hash hashFloats(const Vectors&... vectors) {
    return hashOf(hashBytes(std::as_bytes(std::span(vectors.data(), vectors.size())))...);
}

Hash hashNamedRock(const std::optional<NamedRock>& rock) {
    return rock ? hashOf(hashText(rock->prefab),
                         hashFloats(rock->position, rock->rotation.coeffs(), rock->scale))
                : 0;
}

} // namespace

Hash hashEdit(const HandEdit& edit) {
    Hash hash = hashOf(edit.id, hashNamedRock(edit.rock), hashNamedRock(edit.original),
                       edit.wasFiller, edit.refills, edit.layer, edit.datum[0], edit.datum[1]);
    if (const auto& box = edit.cleared) {
        hash = hashOf(hash, hashFloats(box->centre, box->rotation.coeffs(), box->size));
    }
    if (const auto& anchor = edit.anchor) {
        hash = hashOf(hash, hashFloats(anchor->centre, anchor->mapSize), hashReal(anchor->radius),
                      hashReal(anchor->sunk));
        for (const std::optional<int>& height : anchor->signature) {
            hash = hashOf(hash, height.value_or(std::numeric_limits<int>::min()));
        }
    }
    for (const EditConflict conflict : edit.accepted) {
        hash = hashOf(hash, conflict);
    }
    return hash;
}

const HandEdit* HandEdits::find(Hash id) const {
    const auto found = std::ranges::lower_bound(items_, id, {}, idOfEdit);
    return found != items_.end() && (*found)->id == id ? found->get() : nullptr;
}

void HandEdits::put(HandEdit edit) {
    const auto place = std::ranges::lower_bound(items_, edit.id, {}, idOfEdit);
    if (place != items_.end() && (*place)->id == edit.id) {
        *place = std::make_shared<const HandEdit>(std::move(edit));
    } else if (items_.size() < maxHandEdits) {
        items_.insert(place, std::make_shared<const HandEdit>(std::move(edit)));
    } else {
        throw Error(Message::tr(
            "a project holds at most %1 hand edits; to clear a large area, paint it out",
            {std::to_string(maxHandEdits)}));
    }
}

void HandEdits::drop(Hash id) {
    if (find(id) != nullptr) {
        items_.erase(std::ranges::lower_bound(items_, id, {}, idOfEdit));
    }
}

void HandEdits::dropIf(const std::function<bool(const HandEdit&)>& goes) {
    std::erase_if(items_, [&](const auto& edit) { return goes(*edit); });
}

Hash HandEdits::contentHash() const {
    Hash hash = 0;
    for (const auto& edit : items_) {
        hash = hashOf(hash, hashEdit(*edit));
    }
    return hash;
}

bool HandEdits::operator==(const HandEdits& other) const {
    return std::ranges::equal(items_, other.items_, [](const auto& one, const auto& another) {
        return one == another || *one == *another;
    });
}

} // namespace scarp
