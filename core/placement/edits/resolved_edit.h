#pragma once

#include "core/model/edits/hand_edit.h"
#include "core/pipeline/scene.h"
#include "core/placement/rocks.h"

namespace scarp {

RockBox boxOf(const Library& library, const Placement& rock);
NamedRock namedRock(const Library& library, const Placement& rock);
std::optional<int> prefabNamed(const Library& library, std::string_view name);

/// An edit as it stands in a scene.
struct ResolvedEdit {
    std::optional<Placement> rock;    ///< None if it was deleted, or its prefab is missing.
    RockBox box;                      ///< Of the rock, or of the place that it clears.
    bool hasMoved = false;            ///< With the ground.
    std::set<EditConflict> conflicts; ///< Those that the artist has accepted too.

    /// Beyond the part of the world that is dressed. It then stands as stored, with no conflict.
    bool isElsewhere = false;
    /// The gravest that the artist has yet to see.
    std::optional<EditConflict> openConflict;
};

/// The same edit, with its places counted from the terrain's datum.
HandEdit aboutDatumOf(const Heightfield& terrain, HandEdit edit);

ResolvedEdit resolveEdit(const HandEdit& edit, const Scene& scene);

/// In English, marked for translation in the context "Declarations". Neither starts a sentence.
const char* kindName(HandEdit::Kind kind);
const char* conflictText(EditConflict conflict);

/// The prefab that it places, or else the one that it deleted; may be empty.
std::string prefabOf(const HandEdit& edit);

} // namespace scarp
