#pragma once

#include "core/geometry/prefab.h"
#include "core/model/edits/terrain_anchor.h"

#include <set>

namespace scarp {

/// A placement that outlives its library's order.
struct NamedRock {
    std::string prefab;
    Vec3 position = Vec3::Zero();
    Quat rotation = Quat::Identity();
    Vec3 scale = Vec3::Ones();

    bool operator==(const NamedRock&) const = default;
};

/// Why an edit may no longer make sense, the gravest first.
enum class EditConflict { MissingPrefab, OffMap, NoGround, NoCliff, Excluded, Floating, Buried };

/// One rock that was placed, changed, pinned or deleted by hand.
struct HandEdit {
    enum class Kind { Hero, Pinned, Changed, Deleted };

    Hash id = 0;
    std::optional<NamedRock> rock = {}; ///< None if it was deleted.
    std::optional<NamedRock> original =
        {};                              ///< The generated rock with this id; none for a hero rock.
    bool wasFiller = false;              ///< The original only closed a gap round another edit.
    std::optional<RockBox> cleared = {}; ///< Of a deleted rock: the place that stays empty.
    std::optional<TerrainAnchor> anchor =
        {};                               ///< Without one it stays put, whatever the ground does.
    std::set<EditConflict> accepted = {}; ///< What the artist has seen and meant.
    bool refills = false; ///< Ground that the original covered and `rock` does not gets new rocks.
    LayerId layer = 0;
    Datum datum = {}; ///< That which its places count from.

    bool operator==(const HandEdit&) const = default;

    Kind kind() const {
        if (!rock) {
            return Kind::Deleted;
        }
        if (!original) {
            return Kind::Hero;
        }
        return rock == original ? Kind::Pinned : Kind::Changed;
    }
};

} // namespace scarp
