#include "core/sites/partition.h"

#include "core/base/disjoint_sets.h"

namespace scarp {

Partition wholeRegion(const Region& region) {
    return {std::vector<int>(region.cells.size(), 0), {{.id = region.placeOf(0)}}};
}

Partition partitionByLabel(const Region& region, std::vector<int> labels, int labelCount) {
    Partition partition;
    std::vector<int> pieceOfLabel(labelCount, -1);
    for (int cell = 0; cell < region.size(); ++cell) {
        int& piece = pieceOfLabel[labels[cell]];
        if (piece < 0) {
            piece = partition.size();
            partition.pieces.push_back({.id = region.placeOf(cell)});
        }
        labels[cell] = piece;
    }
    partition.pieceOfCell = std::move(labels);
    return partition;
}

Partition partitionByTies(const Region& region, const std::vector<CellTies>& ties) {
    // Cells that are tied from side to side share a label from the start.
    std::vector<int> labels(region.cells.size());
    int count = 0;
    for (int cell = 0; cell < region.size(); ++cell) {
        count += ties[cell].west ? 0 : 1;
        labels[cell] = count - 1;
    }
    DisjointSets sets(count);
    for (int cell = 0; cell < region.size(); ++cell) {
        if (ties[cell].north) {
            sets.join(labels[cell], labels[region.neighbours[cell][North]]);
        }
    }
    for (int& label : labels) {
        label = sets.root(label);
    }
    return partitionByLabel(region, std::move(labels), count);
}

void nameByLeastCell(const Region& region, Partition& partition) {
    for (int cell = 0; cell < region.size(); ++cell) {
        Hash& id = partition.pieces[partition.pieceOfCell[cell]].id;
        id = std::min(id, region.placeOf(cell));
    }
}

std::vector<int> cellCounts(const Partition& partition) {
    std::vector<int> counts(partition.pieces.size(), 0);
    for (const int piece : partition.pieceOfCell) {
        ++counts[piece];
    }
    return counts;
}

std::vector<std::vector<int>> batchesOf(const Partition& partition, std::size_t leastCells) {
    std::vector<std::vector<int>> batches(1);
    if (partition.pieceOfCell.size() <= leastCells) {
        batches.front().resize(partition.pieceOfCell.size());
        std::iota(batches.front().begin(), batches.front().end(), 0);
        return batches;
    }
    std::vector<std::size_t> batchOfPiece;
    std::size_t filled = 0;
    for (const int count : cellCounts(partition)) {
        if (filled >= leastCells) {
            batches.back().reserve(std::exchange(filled, 0));
            batches.emplace_back();
        }
        filled += count;
        batchOfPiece.push_back(batches.size() - 1);
    }
    for (int cell = 0; cell < std::ssize(partition.pieceOfCell); ++cell) {
        batches[batchOfPiece[partition.pieceOfCell[cell]]].push_back(cell);
    }
    return batches;
}

std::vector<Contact> contactsOf(const Region& region, const Partition& partition,
                                const CancelFlag& cancel) {
    // Each piece lists its contacts with earlier ones, the newest first. They are few.
    constexpr int none = -1;
    std::vector<Contact> found;
    std::vector<int> next;
    std::vector<int> newest(partition.pieces.size(), none);
    std::vector<int> starts(partition.pieces.size() + 1, 0);
    for (int cell = 0; cell < region.size(); ++cell) {
        for (const int side : {East, South}) {
            const int other = region.neighbours[cell][side];
            if (other == noCell || partition.together(cell, other)) {
                continue;
            }
            const auto [first, second] =
                std::minmax(partition.pieceOfCell[cell], partition.pieceOfCell[other]);
            int at = newest[second];
            while (at != none && found[at].first != first) {
                at = next[at];
            }
            if (at == none) {
                cancel.throwIfCancelled();
                at = static_cast<int>(found.size());
                found.push_back({first, second, 0});
                next.push_back(std::exchange(newest[second], at));
                ++starts[first + 1];
            }
            ++found[at].sides;
        }
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<Contact> sorted(found.size());
    for (const int head : newest) {
        for (int at = head; at != none; at = next[at]) {
            sorted[starts[found[at].first]++] = found[at];
        }
    }
    return sorted;
}

TouchingPieces::TouchingPieces(const std::vector<Contact>& contacts, int pieces)
    : starts_(pieces + 1, 0), others_(2 * contacts.size()) {
    for (const Contact& contact : contacts) {
        ++starts_[contact.first + 1];
        ++starts_[contact.second + 1];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    std::vector<int> ends = starts_;
    for (const Contact& contact : contacts) {
        others_[ends[contact.first]++] = contact.second;
        others_[ends[contact.second]++] = contact.first;
    }
}

std::vector<Moments> pieceMoments(const Region& region, const Partition& partition,
                                  const Heightfield& terrain, const CancelFlag& cancel) {
    std::vector<Moments> moments(partition.pieces.size());
    const auto batches = batchesOf(partition);
    parallelFor(batches.size(), cancel, [&](std::size_t batch) {
        for (const int cell : batches[batch]) {
            moments[partition.pieceOfCell[cell]].addCell(terrain, region.cells[cell]);
        }
    });
    return moments;
}

} // namespace scarp
