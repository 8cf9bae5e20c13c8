#pragma once

// What nearly every stage needs.
#include "core/base/parallel.h"
#include "core/params/parameter_table.h"
#include "core/pipeline/stage_type.h"
#include "core/sites/products.h"

#include <functional>

namespace scarp::stages {

constexpr int maxRocks = 1000000;

/// A region of an earlier run.
struct CachedRegion {
    const Results* results = nullptr; ///< Null if there is none.
    std::size_t region = 0;
};

/// Per key, the region of StageInput::earlier that has it too.
std::vector<CachedRegion> cachedRegionsOf(const StageInput& input, const std::vector<Hash>& keys);

/// Calls make(index) for each region, in parallel, but for those that an earlier run has made the
/// item of. So `make` may read only its own region's products, cells and zone.
template <class Item, class Make>
PerRegion<Item> perRegion(const StageInput& input, const std::vector<Hash>& keys,
                          const RegionProduct<Item>& product, const Make& make) {
    const std::vector<CachedRegion> cachedRegions = cachedRegionsOf(input, keys);
    return std::make_shared<const SharedItems<Item>>(
        parallelMap(keys.size(), input.cancel, [&](std::size_t region) {
            const CachedRegion& cached = cachedRegions[region];
            return cached.results != nullptr ? cached.results->at(product).pointers()[cached.region]
                                             : std::make_shared<const Item>(make(region));
        }));
}

template <class Item, class Make>
PerRegion<Item> perRegion(const StageInput& input, const RegionProduct<Item>& product,
                          const Make& make) {
    return perRegion(input, input.before.at(products::regionKeys), product, make);
}

/// With the rock size of the region's zone.
inline Units unitsOf(const StageInput& input, const Region& region) {
    return input.scene.units(region.zone());
}

/// Passes the input on with new pieces, which `piecesOf` makes from the index of a region.
StageOutput withPieces(const StageInput& input,
                       const std::function<Partition(std::size_t)>& piecesOf);

/// The same, made from a region and its pieces so far.
StageOutput withPieces(const StageInput& input,
                       const std::function<Partition(const Region&, const Partition&)>& divide);

/// Passes the input on with a chain per edge line as its segments or runs. `chainOf` takes the
/// indices of a region and of a line in it.
StageOutput withChains(const StageInput& input, const RegionProduct<std::vector<Chain>>& product,
                       const std::function<Chain(std::size_t, std::size_t)>& chainOf);

/// Passes the input on with `sites` as its blocks or masses.
StageOutput withSites(const StageInput& input, const RegionProduct<std::vector<Site>>& product,
                      PerRegion<std::vector<Site>> sites);

/// Passes the input on with `rocks`, which it sorts by id.
StageOutput withRocks(const StageInput& input, const std::vector<Placement>& rocks);

/// Passes the input on with `stones` added to its rocks, and counts only those.
StageOutput withStones(const StageInput& input, const SharedItems<std::vector<Placement>>& lists);

/// Whether segments and runs take the least id of the ground below them. Recipes without formations
/// name them by their first vertex, as the engine scenes that were made from those recipes do.
inline bool namesByGround(const Results& results) {
    return results.has(products::formations);
}

/// A length as a whole number of cells, no more than `most`.
int wholeCells(const Units& units, Length length, int most);

/// Every stage that makes an item per rock size squared calls this first. Throws an Error if the
/// rock size is so small that they would not fit in memory.
void refuseTooManyRocks(const StageInput& input);

} // namespace scarp::stages
