#pragma once

#include "core/pipeline/results.h"
#include "core/placement/matching/oriented_prefab.h"
#include "core/placement/rock_index.h"

namespace scarp {

/// Puts other prefabs in the place of single rocks, for Swap and Reroll. The new rock keeps the id
/// and the length of the old, as far as its own size range allows, so no number of changes makes a
/// rock grow. In a cliff it is seated into the hole that the old one leaves.
class Reseater {
public:
    /// `generated` is what went into the edits stage. Both must outlive it.
    Reseater(const Scene& scene, const Results& generated);

    Placement withPrefab(const Placement& rock, int prefab) const;

    /// A prefab or a side of one, other than the rock's own, drawn by weight and fit. The rock
    /// itself if there is no other.
    Placement rerolled(const Placement& rock, Hash draw) const;

private:
    struct Hole;
    struct Seated;

    std::vector<OrientedPrefab> sidesOf(int prefab, const Pose& pose) const;
    std::optional<Hole> holeOf(const Placement& rock, const Pose& pose) const;
    Seated seated(const OrientedPrefab& oriented, const Placement& rock, const Pose& pose,
                  const std::optional<Hole>& hole) const;
    Placement bestOf(const std::vector<OrientedPrefab>& candidates, const Placement& rock,
                     const Pose& pose) const;

    const Scene& scene_;
    const Results& generated_;
    std::span<const Placement> rocks_;
    RockIndex index_;
};

} // namespace scarp
