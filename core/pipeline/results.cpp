#include "core/pipeline/results.h"

#include <array>

namespace scarp {

bool Results::has(Product product) const {
    const std::array<const void*, 10> products{
        regions.get(), pieces.get(), strips.get(), edges.get(),   segments.get(),
        runs.get(),    blocks.get(), masses.get(), matches.get(), rocks.get()};
    return products.at(static_cast<std::size_t>(product)) != nullptr;
}

std::string productName(Product product) {
    const std::array names{"steep regions", "pieces", "strips", "upper edges",   "segments",
                           "runs",          "blocks", "masses", "matched rocks", "rocks"};
    return names.at(static_cast<std::size_t>(product));
}

} // namespace scarp
