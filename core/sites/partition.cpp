#include "core/sites/partition.h"

#include "core/base/disjoint_sets.h"

namespace scarp {

Partition wholeRegion(const Region& region) {
    return {std::vector<int>(region.cells.size(), 0), {{.id = region.cells.front().place()}}};
}

Partition partitionByLabel(const Region& region, std::vector<int> labels, int labelCount) {
    Partition partition;
    std::vector<int> pieceOfLabel(labelCount, -1);
    for (int cell = 0; cell < region.size(); ++cell) {
        int& piece = pieceOfLabel[labels[cell]];
        if (piece < 0) {
            piece = partition.size();
            partition.pieces.push_back({.id = region.cells[cell].place()});
        }
        labels[cell] = piece;
    }
    partition.pieceOfCell = std::move(labels);
    return partition;
}

Partition partitionWhere(const Region& region, const std::function<bool(int, int)>& belong,
                         const CancelFlag& cancel) {
    struct Ties {
        bool west;
        bool north;
    };
    std::vector<Ties> ties(region.cells.size());
    forEachCell(region, cancel, [&](int cell) {
        const auto tied = [&](int other) { return other != noCell && belong(cell, other); };
        ties[cell] = {tied(region.neighbours[cell][West]), tied(region.neighbours[cell][North])};
    });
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
    cancel.throwIfCancelled();
    for (int& label : labels) {
        label = sets.root(label);
    }
    return partitionByLabel(region, std::move(labels), count);
}

void nameByLeastCell(const Region& region, Partition& partition) {
    for (int cell = 0; cell < region.size(); ++cell) {
        Hash& id = partition.pieces[partition.pieceOfCell[cell]].id;
        id = std::min(id, region.cells[cell].place());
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
    constexpr int chunk = cellsPerTask;
    const auto pairOf = [](const Contact& contact) {
        return std::pair(contact.first, contact.second);
    };
    const auto summed = [&](std::vector<Contact> touches) {
        std::ranges::sort(touches, {}, pairOf);
        std::vector<Contact> contacts;
        for (const Contact& touch : touches) {
            if (contacts.empty() || pairOf(contacts.back()) != pairOf(touch)) {
                contacts.push_back({touch.first, touch.second, 0});
            }
            contacts.back().sides += touch.sides;
        }
        return contacts;
    };
    return summed(
        parallelConcat((region.size() + chunk - 1) / chunk, cancel, [&](std::size_t index) {
            const int begin = static_cast<int>(index) * chunk;
            std::vector<Contact> touches;
            for (int cell = begin; cell < std::min(begin + chunk, region.size()); ++cell) {
                for (const int side : {East, South}) {
                    const int other = region.neighbours[cell][side];
                    if (other != noCell && !partition.together(cell, other)) {
                        const auto [first, second] =
                            std::minmax(partition.pieceOfCell[cell], partition.pieceOfCell[other]);
                        touches.push_back({first, second, 1});
                    }
                }
            }
            return summed(std::move(touches));
        }));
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
