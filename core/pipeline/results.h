#pragma once

#include "core/geometry/prefab.h"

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
struct Matching;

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
    Shared<Region> regions;
    Shared<Partition> pieces; ///< One per region.
    Shared<Sorting> strips;   ///< One per region.
    Shared<EdgeLine> edges;
    Shared<Chain> segments; ///< One per edge line.
    Shared<Chain> runs;     ///< One per edge line.
    Shared<Site> blocks;
    Shared<Site> masses;
    std::shared_ptr<const Matching> matches;
    Shared<Placement> rocks; ///< Sorted by id.

    bool has(Product product) const;
};

/// Plural, for messages.
std::string productName(Product product);

} // namespace scarp
