#pragma once

#include "core/base/message.h"
#include "core/placement/matching/match.h"
#include "core/placement/seating/cell_class_map.h"
#include "core/placement/seating/seat_rules.h"

#include <vector>

namespace scarp {

/// The rocks of one cliff, or of one cluster of specks.
struct SeatedPatch {
    Hash key = 0; ///< Of its own ground and matches.
    std::vector<Placement> rocks;
    std::vector<int> tiles; ///< Those that seating looked at.
    Hash surroundings = 0;  ///< Of what they held.
};

struct Seating {
    std::vector<SeatRules> rules; ///< Per zone.
    CellClassMap cellClasses;
    std::vector<std::shared_ptr<const SeatedPatch>> patches;

    /// In no order.
    std::vector<Placement> rocks() const;
};

namespace products {

inline constexpr Product<Seating> seating{{QT_TRANSLATE_NOOP("Message", "seated patches")}};

} // namespace products

/// Fits the matched rocks to the ground, removes those that add nothing and fills the gaps. No
/// cliff's rocks depend on another's; specks then take rocks where the cliffs' have left them bare.
/// Patches whose ground and surroundings are the same are taken over from `earlier`.
Seating seatRocks(const Scene& scene, const Results& results, std::vector<SeatRules> rulesOfZones,
                  std::span<const Results* const> earlier, const CancelFlag& cancel);

} // namespace scarp
