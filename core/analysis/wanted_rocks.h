#pragma once

#include "core/base/cancel.h"
#include "core/pipeline/evaluation.h"

namespace scarp {

/// Beyond this a rock's texture and facets look coarse beside its neighbours'.
constexpr float tolerableEnlargement = 3;

/// A kind of rock that the terrain has many places for, and that no prefab suits.
struct WantedRock {
    /// Length over height: under 0.8, 1.6, 3.2, and more.
    enum class Shape { Tall, Blocky, Long, Ledge };

    /// How far the best prefab gets.
    enum class Reason {
        NoRole,       ///< None is on offer for the job.
        Proportions,  ///< None stretches to the shape.
        BelowRange,   ///< Those that do may not be so small,
        AboveRange,   ///< or so large,
        OnlyEnlarged, ///< or must be enlarged more than is tolerable.
    };

    Reason reason = Reason::NoRole;
    bool isMass = false;
    Shape shape = Shape::Blocky;
    Vec2 size = Vec2::Zero(); ///< Metres along the face and up it: the median.
    std::size_t places = 0;
    float share = 0; ///< Of the area of all the sites.
};

/// The most pressing first. No list at all unless a match stage has run.
std::optional<std::vector<WantedRock>> findWantedRocks(const Evaluation& evaluation,
                                                       const CancelFlag& cancel);

} // namespace scarp
