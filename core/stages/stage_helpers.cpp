#include "core/stages/stage_helpers.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/placement/rocks.h"
#include "core/sites/products.h"

#include <numeric>
#include <unordered_map>

namespace scarp::stages {

std::vector<CachedRegion> cachedRegionsOf(const StageInput& input, const std::vector<Hash>& keys) {
    std::vector<CachedRegion> cachedRegions(keys.size());
    for (const Results* earlier : input.earlier) {
        const std::vector<Hash>& earlierKeys = earlier->at(products::regionKeys);
        std::unordered_map<Hash, std::size_t> regionOfKey(earlierKeys.size());
        for (std::size_t region = 0; region < earlierKeys.size(); ++region) {
            regionOfKey.emplace(earlierKeys[region], region);
        }
        for (std::size_t region = 0; region < keys.size(); ++region) {
            if (const auto found = regionOfKey.find(keys[region]); found != regionOfKey.end()) {
                cachedRegions[region] = {earlier, found->second};
            }
        }
    }
    return cachedRegions;
}

StageOutput withPieces(const StageInput& input,
                       const std::function<Partition(const Region&, const Partition&)>& divide) {
    return withPieces(input, [&](std::size_t region) {
        return divide(input.before.at(products::regions)[region],
                      input.before.at(products::pieces)[region]);
    });
}

StageOutput withPieces(const StageInput& input,
                       const std::function<Partition(std::size_t)>& piecesOf) {
    StageOutput output{input.before};
    output.results.set(products::pieces, perRegion(input, products::pieces, piecesOf));
    for (const Partition& partition : output.results.at(products::pieces)) {
        output.items += partition.pieces.size();
        output.bytes += sizeof(Partition) + std::span(partition.pieceOfCell).size_bytes() +
                        std::span(partition.pieces).size_bytes();
    }
    return output;
}

StageOutput withChains(const StageInput& input, const RegionProduct<std::vector<Chain>>& product,
                       const std::function<Chain(std::size_t, std::size_t)>& chainOf) {
    StageOutput output{input.before};
    output.results.set(product, perRegion(input, product, [&](std::size_t region) {
                           std::vector<Chain> chains(
                               input.before.at(products::edges)[region].size());
                           parallelChunks(chains.size(), 16, input.cancel,
                                          [&](std::size_t begin, std::size_t end) {
                                              for (std::size_t line = begin; line < end; ++line) {
                                                  chains[line] = chainOf(region, line);
                                              }
                                          });
                           return chains;
                       }));
    for (const std::vector<Chain>& chains : output.results.at(product)) {
        for (const Chain& chain : chains) {
            output.items += chain.segments.size();
        }
    }
    output.bytes = output.items * sizeof(LineSegment);
    return output;
}

StageOutput withSites(const StageInput& input, const RegionProduct<std::vector<Site>>& product,
                      PerRegion<std::vector<Site>> sites) {
    StageOutput output{input.before};
    for (const std::vector<Site>& some : *sites) {
        output.items += std::ranges::count_if(
            some, [](const Site& site) { return site.role != Site::Role::Dropped; });
        output.bytes += std::span(some).size_bytes();
    }
    output.results.set(product, std::move(sites));
    return output;
}

StageOutput withRocks(const StageInput& input, const std::vector<Placement>& rocks) {
    std::vector<Placement> sorted = sortedById(rocks, input.cancel);
    StageOutput output{input.before, sorted.size(), std::span(sorted).size_bytes()};
    output.results.set(products::rocks, share(std::move(sorted)));
    return output;
}

StageOutput withStones(const StageInput& input, const SharedItems<std::vector<Placement>>& lists) {
    std::vector<std::span<const Placement>> all;
    if (input.before.has(products::rocks)) {
        all.emplace_back(input.before.at(products::rocks));
    }
    std::size_t count = 0;
    for (const std::vector<Placement>& list : lists) {
        count += all.emplace_back(list).size();
    }
    if (count == 0 && input.before.has(products::rocks)) {
        return {input.before};
    }
    // Two cliffs may end in one square, and an earlier stage may have drawn the same ids. The first
    // rock with an id keeps it.
    std::vector<Placement> stones;
    for (bool hasTwins = true; std::exchange(hasTwins, false); all = {stones}) {
        stones = sortedById(all, input.cancel);
        for (std::size_t index = stones.size(); index-- > 1;) {
            if (stones[index].id == stones[index - 1].id) {
                stones[index].id = hashOf(stones[index].id);
                hasTwins = true;
            }
        }
    }
    StageOutput output{input.before, count, std::span(stones).size_bytes()};
    output.results.set(products::rocks, share(std::move(stones)));
    return output;
}

int wholeCells(const Units& units, Length length, int most) {
    return static_cast<int>(std::lround(std::min(units.cells(length), static_cast<float>(most))));
}

void refuseTooManyRocks(const StageInput& input) {
    const Scene& scene = input.scene;
    std::vector<double> rocksOfZone(scene.zoneCount(), 0);
    for (const Region& region : input.before.at(products::regions)) {
        rocksOfZone[region.zone()] +=
            region.surfaceArea / std::pow(scene.rockSizeIn(region.zone()), 2);
    }
    const double rocks = std::accumulate(rocksOfZone.begin(), rocksOfZone.end(), 0.0);
    if (rocks > maxRocks) {
        const int zone =
            static_cast<int>(std::ranges::max_element(rocksOfZone) - rocksOfZone.begin());
        const double size = scene.rockSizeIn(zone);
        throw Error(Message::marked(
            zone > 0
                ? QT_TRANSLATE_NOOP(
                      "Message",
                      "a rock size of %1 m in zone %5 would need about %2 rocks, and the limit is "
                      "%3; use %4 m or more, or check the terrain's cell size and height range")
                : QT_TRANSLATE_NOOP(
                      "Message",
                      "a rock size of %1 m would need about %2 rocks, and the limit is %3; use %4 "
                      "m or more, or check the terrain's cell size and height range"),
            {formatNumber(size), formatRounded(rocks, 0), std::to_string(maxRocks),
             formatRounded(std::ceil(100 * size * std::sqrt(rocks / maxRocks)) / 100, 2),
             zone > 0 ? inQuotes(scene.markupRaster->zones[zone - 1].name) : ""}));
    }
}

} // namespace scarp::stages
