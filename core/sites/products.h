#pragma once

#include "core/base/message.h"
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

inline constexpr RegionProduct<Region> regions{{QT_TRANSLATE_NOOP("Message", "steep regions")}};

inline constexpr Product<SteepGround> steepGround{{QT_TRANSLATE_NOOP("Message", "steep cells")}};
/// Degrees: what the regions are steeper than.
inline constexpr Product<double> steepSlope{{QT_TRANSLATE_NOOP("Message", "slopes")}};

/// Per region. Under the same settings, equal keys mean equal products up to the matches.
inline constexpr Product<std::vector<Hash>> regionKeys{
    {QT_TRANSLATE_NOOP("Message", "keys of regions")}};

inline constexpr RegionProduct<Partition> pieces{{QT_TRANSLATE_NOOP("Message", "pieces")}};
inline constexpr RegionProduct<RegionFormations> formations{
    {QT_TRANSLATE_NOOP("Message", "formations")}};
inline constexpr RegionProduct<StripFlags> strips{{QT_TRANSLATE_NOOP("Message", "strips")}};
inline constexpr RegionProduct<std::vector<EdgeLine>> edges{
    {QT_TRANSLATE_NOOP("Message", "upper edges")}};

/// Where the regions are only the ground under lines, one each.
inline constexpr RegionProduct<LineKind> lineKinds{{QT_TRANSLATE_NOOP("Message", "traced lines")}};
// A chain per edge line.
inline constexpr RegionProduct<std::vector<Chain>> segments{
    {QT_TRANSLATE_NOOP("Message", "segments")}};
inline constexpr RegionProduct<std::vector<Chain>> runs{{QT_TRANSLATE_NOOP("Message", "runs")}};

/// The largest block first.
inline constexpr RegionProduct<std::vector<Site>> blocks{{QT_TRANSLATE_NOOP("Message", "blocks")}};
inline constexpr RegionProduct<std::vector<Site>> masses{{QT_TRANSLATE_NOOP("Message", "masses")}};

} // namespace products

constexpr double defaultSteepSlope = 40; ///< Degrees.

inline double steepSlopeOf(const Results& results) {
    return results.has(products::steepSlope) ? results.at(products::steepSlope) : defaultSteepSlope;
}

} // namespace scarp
