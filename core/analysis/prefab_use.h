#pragma once

#include "core/geometry/prefab.h"

namespace scarp {

/// How much of one prefab there is on the terrain.
struct PrefabUse {
    std::size_t alone = 0;
    std::size_t inAssemblies = 0;
    float smallest = 0; ///< Metres along the longest side, of those placed alone.
    float largest = 0;

    std::size_t total() const { return alone + inAssemblies; }
    bool operator==(const PrefabUse&) const = default;
};

/// One per prefab.
std::vector<PrefabUse> countPrefabUse(const Library& library, const std::vector<Placement>& rocks);

} // namespace scarp
