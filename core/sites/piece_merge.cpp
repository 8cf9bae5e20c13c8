#include "core/sites/piece_merge.h"

#include "core/base/disjoint_sets.h"

#include <numeric>
#include <tuple>

namespace scarp {
namespace {

struct Offer {
    Contact contact;
    bool priced = false;
    std::optional<float> cost = std::nullopt;
    Hash tieBreak = 0;
};

/// A row may run the whole length of a cliff, so its id can come from distant ground.
Hash tieBreakOf(const Piece& larger, const Piece& smaller) {
    return hashOf(larger.row == Piece::noRow ? larger.id : hashOf(larger.row), smaller.id);
}

/// Renames the offers' pieces to their roots, and adds up those that now name the same two.
std::vector<Offer> carriedOver(std::vector<Offer> offers, DisjointSets& sets,
                               const std::vector<bool>& changed) {
    for (Offer& offer : offers) {
        Contact& contact = offer.contact;
        offer.priced = !changed[contact.first] && !changed[contact.second];
        const int first = sets.root(contact.first);
        const int second = sets.root(contact.second);
        contact = {std::min(first, second), std::max(first, second), contact.sides};
    }
    const auto pair = [](const Offer& offer) {
        return std::pair(offer.contact.first, offer.contact.second);
    };
    std::sort(offers.begin(), offers.end(),
              [&](const Offer& first, const Offer& second) { return pair(first) < pair(second); });
    std::vector<Offer> kept;
    for (const Offer& offer : offers) {
        if (!kept.empty() && pair(kept.back()) == pair(offer)) {
            kept.back().contact.sides += offer.contact.sides;
        } else if (offer.contact.first != offer.contact.second) {
            kept.push_back(offer);
        }
    }
    return kept;
}

/// A piece of `openArea` square metres or more agrees to every offer.
std::vector<Contact> mutualChoices(const std::vector<Offer>& offers,
                                   const std::vector<Moments>& moments, float openArea) {
    std::vector<const Offer*> best(moments.size(), nullptr);
    for (const Offer& offer : offers) {
        for (const int piece : {offer.contact.first, offer.contact.second}) {
            const Offer*& held = best[piece];
            if (offer.cost && (held == nullptr || std::tie(offer.cost, offer.tieBreak) <
                                                      std::tie(held->cost, held->tieBreak))) {
                held = &offer;
            }
        }
    }
    std::vector<Contact> chosen;
    for (const Offer& offer : offers) {
        const auto agrees = [&](int piece) {
            return best[piece] == &offer || moments[piece].area() >= openArea;
        };
        if (offer.cost && agrees(offer.contact.first) && agrees(offer.contact.second)) {
            chosen.push_back(offer.contact);
        }
    }
    return chosen;
}

Partition joinInRounds(const Region& region, const Partition& partition, const Heightfield& terrain,
                       const JoinCost& cost, float openArea, const CancelFlag& cancel,
                       JoinRounds* record) {
    if (partition.size() < 2) {
        return {partition.pieceOfCell, partition.pieces};
    }
    std::vector<Moments> moments = pieceMoments(region, partition, terrain, cancel);
    const std::vector<Piece>& pieces = partition.pieces;
    std::vector<int> heads(pieces.size()); // Per root, the piece whose id it has.
    std::iota(heads.begin(), heads.end(), 0);
    std::vector<Offer> offers;
    for (const Contact& contact : contactsOf(region, partition, cancel)) {
        offers.push_back({contact});
    }
    const auto bySize = [&](const Contact& contact) {
        return moments[contact.first].area() >= moments[contact.second].area()
                   ? std::pair(contact.first, contact.second)
                   : std::pair(contact.second, contact.first);
    };

    DisjointSets sets(pieces.size());
    Partition result;
    for (;; ++result.joinRounds) {
        cancel.throwIfCancelled();
        for (Offer& offer : offers) {
            if (!offer.priced) {
                const auto [larger, smaller] = bySize(offer.contact);
                offer.cost =
                    cost({moments[larger], heads[larger]}, {moments[smaller], heads[smaller]},
                         static_cast<float>(offer.contact.sides) * terrain.cellSize());
                offer.tieBreak = tieBreakOf(pieces[heads[larger]], pieces[heads[smaller]]);
            }
        }
        const std::vector<Contact> chosen = mutualChoices(offers, moments, openArea);
        if (chosen.empty()) {
            break;
        }
        std::vector<bool> changed(pieces.size(), false);
        std::vector<Join> joins;
        for (const Contact& agreed : chosen) {
            const int first = sets.root(agreed.first);
            const int second = sets.root(agreed.second);
            const Contact contact{std::min(first, second), std::max(first, second), agreed.sides};
            const auto [larger, smaller] = bySize(contact);
            joins.push_back({heads[larger], heads[smaller]});
            heads[contact.first] = heads[larger];
            moments[contact.first] += moments[contact.second];
            sets.join(contact.first, contact.second);
            changed[contact.first] = changed[contact.second] = true;
        }
        if (record != nullptr) {
            record->push_back(std::move(joins));
        }
        offers = carriedOver(std::move(offers), sets, changed);
    }

    std::vector<int> renamed(pieces.size());
    for (int piece = 0; piece < partition.size(); ++piece) {
        if (sets.root(piece) == piece) {
            renamed[piece] = result.size();
            result.pieces.push_back(pieces[heads[piece]]);
        }
        renamed[piece] = renamed[sets.root(piece)];
    }
    result.pieceOfCell.reserve(region.cells.size());
    for (const int piece : partition.pieceOfCell) {
        result.pieceOfCell.push_back(renamed[piece]);
    }
    return result;
}

} // namespace

Partition joinPieces(const Region& region, const Partition& partition, const Heightfield& terrain,
                     const JoinCost& cost, const CancelFlag& cancel, JoinRounds* record) {
    return joinInRounds(region, partition, terrain, cost, std::numeric_limits<float>::infinity(),
                        cancel, record);
}

Partition joinScraps(const Region& region, const Partition& partition, const Heightfield& terrain,
                     float scrapArea, const CancelFlag& cancel) {
    return joinInRounds(region, partition, terrain, scrapCost(scrapArea), scrapArea, cancel,
                        nullptr);
}

JoinCost scrapCost(float scrapArea) {
    return [scrapArea](JoinSide, JoinSide smaller, float border) {
        const float area = smaller.ground.area();
        return area < scrapArea ? std::optional(std::sqrt(area) / border) : std::nullopt;
    };
}

} // namespace scarp
