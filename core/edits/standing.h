#pragma once

#include "core/edits/hand_edit.h"
#include "core/pipeline/scene.h"

namespace scarp {

RockBox boxOf(const Library& library, const Placement& rock);
NamedRock namedRock(const Library& library, const Placement& rock);
std::optional<int> prefabNamed(const Library& library, std::string_view name);

/// Of rocks that are sorted by id; or null.
const Placement* findRock(std::span<const Placement> rocks, Hash id);

/// An edit as it stands in a scene.
struct Standing {
    std::optional<Placement> rock; ///< None if it was deleted, or its prefab is missing.
    RockBox box;                   ///< Of the rock, or of the place that it clears.
    bool hasMoved = false;         ///< With the ground.
    std::set<Doubt> doubts;        ///< Those that the artist has accepted too.

    /// The gravest that the artist has yet to see.
    std::optional<Doubt> openDoubt;
};

Standing standingOf(const HandEdit& edit, const Scene& scene);

/// In English, marked for translation in the context "Declarations". Neither starts a sentence.
const char* kindName(HandEdit::Kind kind);
const char* doubtText(Doubt doubt);

/// The prefab that it places, or else the one that it deleted; may be empty.
std::string prefabOf(const HandEdit& edit);

} // namespace scarp
