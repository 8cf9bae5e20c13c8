#pragma once

#include "core/geometry/prefab.h"
#include "core/pipeline/per_region.h"

#include <memory>
#include <string>
#include <vector>

namespace scarp {

struct Region;
struct Partition;
struct Sorting;
struct EdgeLine;
struct Chain;
struct Site;
struct Match;
struct Seating;

struct MatchRules {
    float variety = 0;    ///< 0 always takes the best fit; 1 takes almost any that fits.
    float stretch = 1;    ///< The largest ratio between a rock's scale factors.
    float assemblies = 0; ///< The share of large sites that take an assembly.
};

/// A kind of result. Stages name these to say what they need and make.
enum class Product {
    Regions,
    Pieces,
    Strips,
    Edges,
    Segments,
    Runs,
    Blocks,
    Masses,
    Matches,
    Rocks
};

template <class Item>
using Shared = std::shared_ptr<const std::vector<Item>>;

template <class Item>
Shared<Item> share(std::vector<Item> items) {
    return std::make_shared<const std::vector<Item>>(std::move(items));
}

/// What the stages so far have made; null where none has. Results accumulate, and are cheap to
/// copy.
struct Results {
    double steepSlope = 40; ///< Degrees: what the regions are steeper than.
    PerRegion<Region> regions;

    /// Per region. Under the same settings, equal keys mean equal products up to the matches.
    Shared<Hash> regionKeys;

    PerRegion<Partition> pieces;
    PerRegion<Sorting> strips;
    PerRegion<std::vector<EdgeLine>> edges;
    PerRegion<std::vector<Chain>> segments; ///< A chain per edge line.
    PerRegion<std::vector<Chain>> runs;     ///< A chain per edge line.
    PerRegion<std::vector<Site>> blocks;    ///< The largest block first.
    PerRegion<std::vector<Site>> masses;
    PerRegion<std::vector<Match>> matches;
    MatchRules matchRules; ///< They travel with the matches, so that later rocks obey them too.
    std::shared_ptr<const Seating> seating;
    Shared<Placement> rocks; ///< Sorted by id.

    bool has(Product product) const;
};

/// Plural, for messages.
std::string productName(Product product);

} // namespace scarp
