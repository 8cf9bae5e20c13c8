#pragma once

#include "core/sites/formation.h"
#include "core/sites/partition.h"

namespace scarp {

struct FormationRules {
    float size = 1;      ///< Metres across a formation.
    float gully = 0;     ///< Metres across the gully between two.
    float bareWidth = 0; ///< Metres along its middle that take no rock.
    float grain = 0;     ///< From 0 to 1: how much the size and shape of their rocks differ.
    float relief = 0;    ///< From 0 to 1: how much their prominence differs.
    float dip = 0;       ///< Radians: the steepest bedding.
    float beds = 0;      ///< Metres: the thickness of a bed, or 0 for none.
    Hash seed = 0;
};

/// Groups pieces into connected formations. Pieces that a neck cut has parted are never grouped,
/// and a cliff longer than the size is divided along its fall lines.
RegionFormations findFormations(const Region& region, const Partition& pieces,
                                const Heightfield& terrain, const FormationRules& rules,
                                const CancelFlag& cancel);

} // namespace scarp
