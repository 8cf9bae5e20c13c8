#include "core/geometry/partition.h"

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

Partition partitionWhere(const Region& region, const std::function<bool(int, int)>& belong) {
    DisjointSets sets(region.cells.size());
    for (int cell = 0; cell < region.size(); ++cell) {
        for (const int side : {West, North}) {
            const int other = region.neighbours[cell][side];
            if (other != noCell && belong(cell, other)) {
                sets.join(cell, other);
            }
        }
    }
    std::vector<int> labels(region.cells.size());
    for (int cell = 0; cell < region.size(); ++cell) {
        labels[cell] = sets.root(cell);
    }
    return partitionByLabel(region, std::move(labels), region.size());
}

std::vector<Contact> contactsOf(const Region& region, const Partition& partition) {
    std::vector<std::pair<int, int>> touches;
    for (int cell = 0; cell < region.size(); ++cell) {
        for (const int side : {East, South}) {
            const int other = region.neighbours[cell][side];
            if (other != noCell && !partition.together(cell, other)) {
                touches.emplace_back(
                    std::minmax(partition.pieceOfCell[cell], partition.pieceOfCell[other]));
            }
        }
    }
    std::sort(touches.begin(), touches.end());
    std::vector<Contact> contacts;
    for (const auto& [first, second] : touches) {
        if (contacts.empty() || contacts.back().first != first ||
            contacts.back().second != second) {
            contacts.push_back({first, second, 0});
        }
        ++contacts.back().sides;
    }
    return contacts;
}

std::vector<Moments> pieceMoments(const Region& region, const Partition& partition,
                                  const Heightfield& terrain) {
    std::vector<Moments> moments(partition.pieces.size());
    for (int cell = 0; cell < region.size(); ++cell) {
        moments[partition.pieceOfCell[cell]].addCell(terrain, region.cells[cell]);
    }
    return moments;
}

} // namespace scarp
