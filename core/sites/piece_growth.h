#pragma once

#include "core/sites/piece_merge.h"

namespace scarp {

/// The piece that a part should grow into, were it a seed.
struct PieceTarget {
    float area = 0;       ///< Square metres.
    float proportion = 1; ///< Width over height on the face.
    Hash group = 0;       ///< It takes only parts of the same group.
};

/// Takes the index of a part and its centre.
using TargetOfPart = std::function<PieceTarget(int, const Vec3&)>;

/// Picks seeds among the parts, spaced by their targets, and gives every part to the seed that it
/// suits best; pieces under `scrapArea` square metres then join a neighbour. A piece has the id of
/// its seed. Unlike a merge of pairs, this gives nearly the same pieces on nearly the same ground.
/// The joins are added to `record`, one ring of parts round each seed per round.
Partition growPieces(const Region& region, const Partition& parts, const Heightfield& terrain,
                     const TargetOfPart& targetOf, float scrapArea, const CancelFlag& cancel,
                     JoinRounds* record = nullptr);

} // namespace scarp
