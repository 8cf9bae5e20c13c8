#pragma once

#include "core/pipeline/results.h"
#include "core/sites/edge_line.h"
#include "core/sites/ground_lines.h"
#include "core/sites/partition.h"
#include "core/sites/per_region.h"
#include "core/sites/sections.h"
#include "core/sites/site.h"

namespace scarp {

template <class Item>
using RegionProduct = Product<SharedItems<Item>>;

namespace products {

inline constexpr RegionProduct<Region> regions{{"steep regions"}};

inline constexpr Product<SteepGround> steepGround{{"steep cells"}};
/// Degrees: what the regions are steeper than.
inline constexpr Product<double> steepSlope{{"slopes"}};

/// Per region. Under the same settings, equal keys mean equal products up to the matches.
inline constexpr Product<std::vector<Hash>> regionKeys{{"keys of regions"}};

inline constexpr RegionProduct<Partition> pieces{{"pieces"}};
inline constexpr RegionProduct<RegionFormations> formations{{"formations"}};
inline constexpr RegionProduct<StripFlags> strips{{"strips"}};
inline constexpr RegionProduct<std::vector<EdgeLine>> edges{{"upper edges"}};

/// Where the regions are only the ground under lines, one each.
inline constexpr RegionProduct<LineKind> lineKinds{{"traced lines"}};
// A chain per edge line.
inline constexpr RegionProduct<std::vector<Chain>> segments{{"segments"}};
inline constexpr RegionProduct<std::vector<Chain>> runs{{"runs"}};

/// The largest block first.
inline constexpr RegionProduct<std::vector<Site>> blocks{{"blocks"}};
inline constexpr RegionProduct<std::vector<Site>> masses{{"masses"}};

} // namespace products

constexpr double defaultSteepSlope = 40; ///< Degrees.

inline double steepSlopeOf(const Results& results) {
    return results.has(products::steepSlope) ? results.at(products::steepSlope) : defaultSteepSlope;
}

} // namespace scarp
