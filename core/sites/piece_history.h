#pragma once

#include "core/sites/piece_merge.h"

namespace scarp {

/// How a region's finest pieces, its parts, grow together round by round. A cut is the same, read
/// backwards. Each piece goes by its head: the part that was the keeper in all of its joins.
struct PieceHistory {
    Partition parts;
    JoinRounds rounds = {};

    /// Per part, the head of its piece after so many rounds, or after the last.
    std::vector<int> headsAfter(std::size_t count) const;

    /// Per head, the heads that it touches at any time.
    std::vector<std::vector<int>> neighbours(const Region& region) const;
};

/// Each of `states` must divide the one before. The largest share of a piece keeps its head.
PieceHistory historyOfCuts(const std::vector<Partition>& states);

} // namespace scarp
