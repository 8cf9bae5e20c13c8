#pragma once

#include "core/sites/partition.h"

#include <functional>
#include <optional>

namespace scarp {

/// One of two pieces that may join.
struct JoinSide {
    const Moments& ground;
    int piece; ///< Of the input: the one whose id it has.
};

/// What joining two pieces that share `border` metres costs, or nothing where they may not join.
using JoinCost =
    std::function<std::optional<float>(JoinSide larger, JoinSide smaller, float border)>;

/// Two pieces become one. Each is named by the piece of the input whose id it has.
struct Join {
    int keeper;
    int joined;
};

using JoinRounds = std::vector<std::vector<Join>>;

/// Joins, round after round, each two pieces that are one another's cheapest choice, until no pair
/// may join. No choice looks beyond a piece's neighbours, so an edit changes only pieces near it.
/// A joined piece keeps the id and row of its larger part. The joins are added to `record`.
Partition joinPieces(const Region& region, const Partition& partition, const Heightfield& terrain,
                     const JoinCost& cost, const CancelFlag& cancel, JoinRounds* record = nullptr);

/// Lets each piece under `scrapArea` square metres join the neighbour it shares most border with.
JoinCost scrapCost(float scrapArea);

/// Joins by that cost alone. A long piece takes all its scraps at once, so none waits its turn
/// behind distant ones.
Partition joinScraps(const Region& region, const Partition& partition, const Heightfield& terrain,
                     float scrapArea, const CancelFlag& cancel);

} // namespace scarp
