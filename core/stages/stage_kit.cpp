#include "core/stages/stage_kit.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace scarp::stages {

StageOutput withPieces(const StageInput& input,
                       const std::function<Partition(const Region&, const Partition&)>& divide) {
    const Results& before = input.before;
    StageOutput output{before};
    output.results.pieces =
        share(parallelMap(before.regions->size(), input.cancel, [&](std::size_t region) {
            return divide((*before.regions)[region], (*before.pieces)[region]);
        }));
    for (const Partition& partition : *output.results.pieces) {
        output.items += partition.pieces.size();
        output.bytes += sizeof(Partition) + std::span(partition.pieceOfCell).size_bytes() +
                        std::span(partition.pieces).size_bytes();
    }
    return output;
}

StageOutput withChains(const StageInput& input, Shared<Chain> Results::*product,
                       std::vector<Chain> chains) {
    StageOutput output{input.before};
    for (const Chain& chain : chains) {
        output.items += chain.stretches.size();
    }
    output.bytes = output.items * sizeof(Stretch);
    output.results.*product = share(std::move(chains));
    return output;
}

StageOutput withSites(const StageInput& input, Shared<Site> Results::*product,
                      std::vector<Site> sites) {
    StageOutput output{input.before};
    output.items = std::count_if(sites.begin(), sites.end(),
                                 [](const Site& site) { return site.role != Site::Role::Dropped; });
    output.bytes = std::span(sites).size_bytes();
    output.results.*product = share(std::move(sites));
    return output;
}

StageOutput withRocks(const StageInput& input, std::vector<Placement> rocks) {
    std::sort(rocks.begin(), rocks.end(),
              [](const Placement& first, const Placement& second) { return first.id < second.id; });
    StageOutput output{input.before, rocks.size(), std::span(rocks).size_bytes()};
    output.results.rocks = share(std::move(rocks));
    return output;
}

int wholeCells(const Units& units, Length length, int most) {
    return static_cast<int>(std::lround(std::min(units.cells(length), static_cast<float>(most))));
}

void refuseTooManyRocks(const StageInput& input) {
    double area = 0;
    for (const Region& region : *input.before.regions) {
        area += region.surfaceArea;
    }
    const double size = input.scene.rockSize;
    if (area / (size * size) > maxRocks) {
        throw Error("a rock size of " + formatNumber(size) + " m would need about " +
                    formatRounded(area / (size * size), 0) + " rocks, and the limit is " +
                    std::to_string(maxRocks) + "; use " +
                    formatRounded(std::ceil(100 * std::sqrt(area / maxRocks)) / 100, 2) +
                    " m or more, or check the terrain's cell size and height range");
    }
}

} // namespace scarp::stages
