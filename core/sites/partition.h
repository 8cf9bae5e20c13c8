#pragma once

#include "core/sites/moments.h"
#include "core/sites/region.h"

#include <functional>
#include <vector>

namespace scarp {

struct Piece {
    Hash id = 0;            ///< From its place, so that it keeps its colour while others change.
    int row = noRow;        ///< For a piece that is a row of a face.
    Hash fracturedFrom = 0; ///< For a patch, the id of the piece that it was part of.

    static constexpr int noRow = -1;

    Hash unfracturedId() const { return fracturedFrom != 0 ? fracturedFrom : id; }
};

/// One region divided into connected pieces, which are in the order of their first cells.
struct Partition {
    std::vector<int> pieceOfCell;
    std::vector<Piece> pieces;
    int joinRounds = 0; ///< How many it took, if it was made by joining pieces.

    int size() const { return static_cast<int>(pieces.size()); }

    /// Whether `other`, which may be noCell, lies in the piece of `cell`.
    bool together(int cell, int other) const {
        return other != noCell && pieceOfCell[other] == pieceOfCell[cell];
    }
};

/// Where two pieces touch; first < second.
struct Contact {
    int first;
    int second;
    int sides; ///< The length of the contact, in cell sides.
};

Partition wholeRegion(const Region& region);

/// One piece per distinct label. Labels lie in [0, labelCount) and each must be connected.
Partition partitionByLabel(const Region& region, std::vector<int> labels, int labelCount);

/// Whether a cell stays together with the one before it in its row, and in its column.
struct CellTies {
    bool west;
    bool north;
};

Partition partitionByTies(const Region& region, const std::vector<CellTies>& ties);

/// One piece per connected stretch of cells; `belong` says which two neighbours stay together.
template <class Belong>
Partition partitionWhere(const Region& region, const Belong& belong, const CancelFlag& cancel) {
    std::vector<CellTies> ties(region.cells.size());
    forEachCell(region, cancel, [&](int cell) {
        const auto tied = [&](int other) { return other != noCell && belong(cell, other); };
        ties[cell] = {tied(region.neighbours[cell][West]), tied(region.neighbours[cell][North])};
    });
    return partitionByTies(region, ties);
}

/// Gives each piece the least id of any of its cells. Unlike that of its first cell, it seldom
/// changes when the piece's border moves.
void nameByLeastCell(const Region& region, Partition& partition);

/// The cells of whole pieces, in rising order, so that threads can share one large region. Each
/// batch but the last has `leastCells` or more.
std::vector<std::vector<int>> batchesOf(const Partition& partition,
                                        std::size_t leastCells = cellsPerTask);

/// Per piece.
std::vector<int> cellCounts(const Partition& partition);

/// Sorted by first, then second.
std::vector<Contact> contactsOf(const Region& region, const Partition& partition,
                                const CancelFlag& cancel = CancelFlag::never());

/// For each piece, those that it touches, in rising order.
class TouchingPieces {
public:
    /// `contacts` is sorted as contactsOf() has it.
    TouchingPieces(const std::vector<Contact>& contacts, int pieces);

    std::span<const int> of(int piece) const {
        return {others_.begin() + starts_[piece], others_.begin() + starts_[piece + 1]};
    }

private:
    std::vector<int> starts_;
    std::vector<int> others_;
};

std::vector<Moments> pieceMoments(const Region& region, const Partition& partition,
                                  const Heightfield& terrain,
                                  const CancelFlag& cancel = CancelFlag::never());

} // namespace scarp
