#pragma once

#include "core/base/message.h"
#include "core/geometry/prefab.h"
#include "core/sites/products.h"

namespace scarp {

constexpr float noScaleLimit = std::numeric_limits<float>::infinity();

struct MatchRules {
    float variety = 0;             ///< 0 always takes the best fit; 1 takes almost any that fits.
    float stretch = 1;             ///< The largest ratio between a rock's scale factors.
    float assemblies = 0;          ///< The share of large sites that take an assembly.
    float modelledSize = 0;        ///< From 0 to 1: how much enlarging a prefab counts against it.
    float maxScale = noScaleLimit; ///< Of any axis.
    bool evenScale = false;        ///< Goes before every stretch limit.
};

/// A prefab, and which of its sides faces out.
struct Pick {
    int prefab = 0;
    int turn = 0; ///< Quarter turns about its up axis.
    bool operator==(const Pick&) const = default;
};

struct Match {
    Site site;
    Pick pick;
    Placement rock; ///< As it stands before seating.
};

namespace products {

inline constexpr RegionProduct<std::vector<Match>> matches{
    {QT_TRANSLATE_NOOP("Message", "matched rocks")}};

/// They travel with the matches, so that later rocks obey them too.
inline constexpr Product<MatchRules> matchRules{
    {QT_TRANSLATE_NOOP("Message", "rules of matching")}};

} // namespace products

} // namespace scarp
