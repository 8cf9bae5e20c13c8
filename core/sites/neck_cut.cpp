#include "core/sites/neck_cut.h"

#include "core/base/disjoint_sets.h"

#include <cmath>
#include <set>

namespace scarp {
namespace {

constexpr int unclaimed = -1;

/// Per cell, the rows to the nearest cell of its column that is outside its piece.
std::vector<int> columnDepths(const Region& region, const Partition& partition) {
    std::vector<int> depths(region.cells.size());
    for (int cell = 0; cell < region.size(); ++cell) {
        const int above = region.neighbours[cell][North];
        depths[cell] = partition.together(cell, above) ? depths[above] + 1 : 1;
    }
    for (int cell = region.size() - 1; cell >= 0; --cell) {
        const int below = region.neighbours[cell][South];
        depths[cell] =
            partition.together(cell, below) ? std::min(depths[cell], depths[below] + 1) : 1;
    }
    return depths;
}

/// For an outside cell so many rows away, how many cells sideways it keeps from being cores,
/// counting the one in its own column.
std::vector<int> discWidths(double radius) {
    std::vector<int> widths;
    for (int rows = 0; rows <= radius; ++rows) {
        widths.push_back(static_cast<int>(std::sqrt(radius * radius - 1.0 * rows * rows)) + 1);
    }
    widths.push_back(0);
    return widths;
}

struct Claims {
    std::vector<int> coreOfCell;
    std::vector<int> pieceOfCore;
};

/// Cores that touch at a corner are one: the staircase of a slanting ridge is not a row of necks.
Claims labelCores(const Region& region, const Partition& partition,
                  const std::vector<std::uint8_t>& isCore) {
    DisjointSets sets(isCore.size());
    for (int cell = 0; cell < region.size(); ++cell) {
        if (isCore[cell] == 0) {
            continue;
        }
        // A core cell has all four neighbours, in its own piece.
        const int above = region.neighbours[cell][North];
        if (isCore[cell - 1] != 0) {
            sets.join(cell, cell - 1);
        }
        for (const int other :
             {above, region.neighbours[above][West], region.neighbours[above][East]}) {
            if (partition.together(cell, other) && isCore[other] != 0) {
                sets.join(cell, other);
            }
        }
    }
    Claims claims{std::vector<int>(isCore.size(), unclaimed), {}};
    for (int cell = 0; cell < region.size(); ++cell) {
        if (isCore[cell] == 0) {
            continue;
        }
        const int root = sets.root(cell);
        if (root == cell) {
            claims.coreOfCell[cell] = static_cast<int>(claims.pieceOfCore.size());
            claims.pieceOfCore.push_back(partition.pieceOfCell[cell]);
        }
        claims.coreOfCell[cell] = claims.coreOfCell[root];
    }
    return claims;
}

/// Floods outwards from the cells in `queue`; returns the wave in which each cell was claimed.
std::vector<int> growCores(const Region& region, const Partition& partition, std::vector<int> queue,
                           std::vector<int>& coreOfCell) {
    std::vector<int> waveOfCell(coreOfCell.size(), 0);
    std::vector<std::pair<int, int>> arrivals;
    std::size_t done = 0;
    for (int wave = 1; done < queue.size(); ++wave) {
        const auto claim = [&](int cell, int side) {
            const int other = region.neighbours[cell][side];
            if (!partition.together(cell, other) || coreOfCell[other] != unclaimed) {
                return false;
            }
            coreOfCell[other] = coreOfCell[cell];
            waveOfCell[other] = wave;
            queue.push_back(other);
            return true;
        };
        arrivals.clear();
        for (const std::size_t end = queue.size(); done < end; ++done) {
            for (int side = 0; side < 4; ++side) {
                // Every other wave also takes corners, so fronts are octagons and not diamonds.
                if (claim(queue[done], side) && wave % 2 == 0) {
                    arrivals.emplace_back(queue.back(), side);
                }
            }
        }
        for (const auto& [cell, side] : arrivals) {
            claim(cell, turned(side, 1));
            claim(cell, turned(side, 3));
        }
    }
    return waveOfCell;
}

void rejoinDistantCores(const Region& region, const Partition& partition,
                        const std::vector<int>& waveOfCell, float lastWave, Claims& claims) {
    std::set<std::pair<int, int>> near;
    std::set<std::pair<int, int>> distant;
    std::vector<int>& cores = claims.coreOfCell;
    for (int cell = 0; cell < region.size(); ++cell) {
        for (const int side : {East, South}) {
            const int other = region.neighbours[cell][side];
            if (partition.together(cell, other) && cores[other] != cores[cell]) {
                (static_cast<float>(waveOfCell[cell]) <= lastWave ? near : distant)
                    .emplace(std::minmax(cores[cell], cores[other]));
            }
        }
    }
    DisjointSets sets(claims.pieceOfCore.size());
    for (const auto& meeting : distant) {
        if (!near.contains(meeting)) {
            sets.join(meeting.first, meeting.second);
        }
    }
    for (int& core : cores) {
        core = core == unclaimed ? core : sets.root(core);
    }
}

/// Each new piece keeps the row of the one that it was part of.
Partition divided(const Region& region, const Partition& whole, std::vector<int> labels,
                  int labelCount) {
    Partition cut = partitionByLabel(region, std::move(labels), labelCount);
    for (int cell = 0; cell < region.size(); ++cell) {
        cut.pieces[cut.pieceOfCell[cell]].row = whole.pieces[whole.pieceOfCell[cell]].row;
    }
    return cut;
}

Partition cutOnce(const Region& region, Partition partition, const CutStep& cutStep,
                  const CancelFlag& cancel) {
    const auto [step, reach] = cutStep;
    if (step < 0.5F || 2 * step * step > static_cast<float>(region.size())) {
        return partition; // Nothing is that narrow, or there is no room for two cores.
    }
    Claims claims = labelCores(region, partition, coreCells(region, partition, step));
    cancel.throwIfCancelled();
    std::vector<int> coresInPiece(partition.pieces.size(), 0);
    for (const int piece : claims.pieceOfCore) {
        ++coresInPiece[piece];
    }
    std::vector<int> seeds;
    for (int cell = 0; cell < region.size(); ++cell) {
        if (claims.coreOfCell[cell] != unclaimed && coresInPiece[partition.pieceOfCell[cell]] > 1) {
            seeds.push_back(cell);
        } else {
            claims.coreOfCell[cell] = unclaimed;
        }
    }
    if (seeds.empty()) {
        return partition;
    }
    const std::vector<int> waves =
        growCores(region, partition, std::move(seeds), claims.coreOfCell);
    cancel.throwIfCancelled();
    if (std::isfinite(reach)) {
        rejoinDistantCores(region, partition, waves, step + reach, claims);
    }

    const int coreCount = static_cast<int>(claims.pieceOfCore.size());
    std::vector<int> labels = std::move(claims.coreOfCell);
    for (int cell = 0; cell < region.size(); ++cell) {
        if (labels[cell] == unclaimed) {
            labels[cell] = coreCount + partition.pieceOfCell[cell];
        }
    }
    return divided(region, partition, std::move(labels), coreCount + partition.size());
}

/// Pieces are cut independently, so each batch can go on as a region of its own.
Partition cutInBatches(const Region& region, const Partition& partition,
                       const std::vector<std::vector<int>>& batches,
                       std::span<const CutStep> cutSteps, const CancelFlag& cancel) {
    std::vector<int> indexInBatch(region.cells.size());
    const auto cuts = parallelMap(batches.size(), cancel, [&](std::size_t batch) {
        const std::vector<int>& cells = batches[batch];
        for (int index = 0; index < std::ssize(cells); ++index) {
            indexInBatch[cells[index]] = index;
        }
        const int firstPiece = partition.pieceOfCell[cells.front()];
        Region part;
        part.first = region.first;
        Partition pieces;
        for (const int cell : cells) {
            part.cells.push_back(region.cells[cell]);
            for (int& other : part.neighbours.emplace_back(region.neighbours[cell])) {
                other = partition.together(cell, other) ? indexInBatch[other] : noCell;
            }
            if (pieces.pieceOfCell.emplace_back(partition.pieceOfCell[cell] - firstPiece) ==
                pieces.size()) {
                pieces.pieces.push_back(partition.pieces[partition.pieceOfCell[cell]]);
            }
        }
        return cutAtNecks(part, std::move(pieces), cutSteps, cancel);
    });
    std::vector<int> labels(region.cells.size());
    int count = 0;
    for (std::size_t batch = 0; batch < batches.size(); ++batch) {
        for (std::size_t index = 0; index < batches[batch].size(); ++index) {
            labels[batches[batch][index]] = count + cuts[batch].pieceOfCell[index];
        }
        count += cuts[batch].size();
    }
    return divided(region, partition, std::move(labels), count);
}

} // namespace

std::vector<std::uint8_t> coreCells(const Region& region, const Partition& partition, float step) {
    // The border lies half a cell short of the nearest outside centre.
    const std::vector<int> widths = discWidths(std::min<double>(step + 0.5001, maxSamplesPerSide));
    const std::vector<int> depths = columnDepths(region, partition);
    const int tooDeep = static_cast<int>(widths.size()) - 1;
    std::vector<std::uint8_t> isCore(region.cells.size(), 1);
    int blocked = 0;
    const auto capsule = [&](int cell, int behind) {
        const bool continues = partition.together(cell, region.neighbours[cell][behind]);
        blocked = std::max((continues ? blocked : widths[0]) - 1,
                           widths[std::min(depths[cell], tooDeep)]);
        isCore[cell] = blocked > 0 ? 0 : isCore[cell];
    };
    for (int cell = 0; cell < region.size(); ++cell) {
        capsule(cell, West);
    }
    for (int cell = region.size() - 1; cell >= 0; --cell) {
        capsule(cell, East);
    }
    return isCore;
}

int countCores(const Region& region, const Partition& partition, float step) {
    if (step < 0.5F) {
        return partition.size(); // No piece shrinks.
    }
    return static_cast<int>(
        labelCores(region, partition, coreCells(region, partition, step)).pieceOfCore.size());
}

Partition cutAtNecks(const Region& region, Partition partition, std::span<const CutStep> cutSteps,
                     const CancelFlag& cancel) {
    for (; !cutSteps.empty(); cutSteps = cutSteps.subspan(1)) {
        cancel.throwIfCancelled();
        if (region.cells.size() > 4 * cellsPerTask && partition.size() > 1) {
            const auto batches = batchesOf(partition, 2 * cellsPerTask);
            if (std::ranges::all_of(batches, [&](const auto& cells) {
                    return 4 * cells.size() < 3 * region.cells.size();
                })) {
                return cutInBatches(region, partition, batches, cutSteps, cancel);
            }
        }
        partition = cutOnce(region, std::move(partition), cutSteps.front(), cancel);
    }
    return partition;
}

} // namespace scarp
