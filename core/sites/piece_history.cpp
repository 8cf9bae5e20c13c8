#include "core/sites/piece_history.h"

#include <numeric>
#include <set>

namespace scarp {

std::vector<int> PieceHistory::headsAfter(std::size_t count) const {
    std::vector<int> heads(parts.pieces.size());
    std::iota(heads.begin(), heads.end(), 0);
    // Backwards, so that a keeper's own head is known by the time it is handed on.
    for (std::size_t round = std::min(count, rounds.size()); round-- > 0;) {
        for (const Join& join : rounds[round]) {
            heads[join.joined] = heads[join.keeper];
        }
    }
    return heads;
}

std::vector<std::vector<int>> PieceHistory::neighbours(const Region& region) const {
    std::vector<std::set<int>> touching(parts.pieces.size());
    std::vector<std::vector<int>> ever(parts.pieces.size());
    const auto meet = [&](int head, int other) {
        if (head != other && touching[head].insert(other).second) {
            touching[other].insert(head);
            ever[head].push_back(other);
            ever[other].push_back(head);
        }
    };
    for (const Contact& contact : contactsOf(region, parts)) {
        meet(contact.first, contact.second);
    }
    for (const std::vector<Join>& round : rounds) {
        for (const Join& join : round) {
            for (const int other : touching[join.joined]) {
                touching[other].erase(join.joined);
                meet(join.keeper, other);
            }
        }
    }
    return ever;
}

PieceHistory historyOfCuts(const std::vector<Partition>& states) {
    PieceHistory history{states.back()};
    const Partition& parts = history.parts;
    std::vector<std::size_t> cellOfPart(parts.pieces.size());
    for (std::size_t cell = 0; cell < parts.pieceOfCell.size(); ++cell) {
        cellOfPart[parts.pieceOfCell[cell]] = cell;
    }
    std::vector<int> sizes = cellCounts(parts);
    std::vector<int> heads = history.headsAfter(0);
    for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
        std::sort(heads.begin(), heads.end(), [&](int first, int second) {
            return std::pair(-sizes[first], first) < std::pair(-sizes[second], second);
        });
        std::vector<int> keepers(state->pieces.size(), -1);
        std::vector<Join>& round = history.rounds.emplace_back();
        for (const int head : heads) {
            int& keeper = keepers[state->pieceOfCell[cellOfPart[head]]];
            if (keeper < 0) {
                keeper = head;
            } else {
                round.push_back({keeper, head});
                sizes[keeper] += sizes[head];
            }
        }
        heads = std::move(keepers);
    }
    return history;
}

} // namespace scarp
