#include "core/sites/face_fracture.h"

#include "core/base/inline_calls.h"
#include "core/geometry/voronoi.h"
#include "core/sites/face_distance.h"

namespace scarp {
namespace {

constexpr int creaseRounds = 2;

/// At full strength, in patch sizes squared per squared difference of two unit normals: facing 30°
/// away from a patch is as bad as lying 1.5 patch sizes from it.
constexpr float creasePrice = 8;

/// A piece is no ledge if any part of it is this many times the least height.
constexpr float tallestOfLedge = 1.5F;

struct Facet {
    Vec3 centre;
    Vec3 normal;
    float area;
};

/// Per piece.
std::vector<bool> lowPiecesOf(const Region& region, const Partition& partition,
                              const Heightfield& terrain, float height, const CancelFlag& cancel) {
    std::vector<bool> isLow(partition.pieces.size(), height > 0);
    if (height <= 0) {
        return isLow;
    }
    const FaceDistances& distances = faceDistances(region, terrain, cancel);
    std::vector<double> excess(partition.pieces.size(), 0);
    for (int cell = 0; cell < region.size(); ++cell) {
        const float here = distances.toLip[cell] + distances.toToe[cell];
        excess[partition.pieceOfCell[cell]] += here - height;
        if (here > tallestOfLedge * height) {
            isLow[partition.pieceOfCell[cell]] = false;
        }
    }
    for (std::size_t piece = 0; piece < isLow.size(); ++piece) {
        isLow[piece] = isLow[piece] && excess[piece] < 0;
    }
    return isLow;
}

SCARP_INLINE_CALLS std::vector<Facet> facetsOfPatches(const Partition& patches,
                                                      const std::vector<Facet>& cells) {
    struct FacetSums {
        Eigen::Vector3d centres = Eigen::Vector3d::Zero();
        Vec3 normals = Vec3::Zero();
        double area = 0;
    };
    std::vector<FacetSums> sums(patches.pieces.size());
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        FacetSums& own = sums[patches.pieceOfCell[cell]];
        own.centres += cells[cell].centre.cast<double>() * cells[cell].area;
        own.normals += cells[cell].normal * cells[cell].area;
        own.area += cells[cell].area;
    }
    std::vector<Facet> facets(sums.size());
    std::ranges::transform(sums, facets.begin(), [](const FacetSums& own) {
        return Facet{(own.centres / own.area).cast<float>(), own.normals.normalized(),
                     static_cast<float>(own.area)};
    });
    return facets;
}

/// The patch that suits a cell's place and facing best, of its own and those that touch that.
SCARP_INLINE_CALLS int bestPatch(const Facet& cell, int own, const TouchingPieces& touching,
                                 const std::vector<Facet>& patches, float price) {
    const auto costOf = [&](int patch) {
        return (patches[patch].centre - cell.centre).squaredNorm() +
               price * (patches[patch].normal - cell.normal).squaredNorm();
    };
    int best = own;
    float least = costOf(own);
    for (const int other : touching.of(own)) {
        const float cost = costOf(other);
        best = cost < least ? other : best;
        least = std::min(least, cost);
    }
    return best;
}

Partition patchesOf(const Region& region, const Partition& partition,
                    const std::vector<bool>& isLow, const Heightfield& terrain,
                    const FractureRules& rules, const CancelFlag& cancel) {
    std::vector<Facet> cells(region.cells.size());
    forEachCell(region, cancel, [&](int cell) {
        const Cell at = region.cells[cell];
        cells[cell] = {terrain.centre(at), normalOf(terrain.gradient(at)), terrain.surfaceArea(at)};
    });
    std::vector<Hash> labels(region.cells.size(), 0);
    const auto dividedBy = [&](const auto& labelOf) {
        forEachCell(region, cancel, [&](int cell) {
            labels[cell] =
                isLow[partition.pieceOfCell[cell]] ? 0 : static_cast<Hash>(labelOf(cell));
        });
        return partitionWhere(
            region,
            [&](int cell, int other) {
                return labels[cell] == labels[other] && partition.together(cell, other);
            },
            cancel);
    };
    const float size = std::max(rules.size, terrain.cellSize());
    // In three dimensions, as parts of the map alone would be tall and thin on a steep face.
    Partition patches = dividedBy([&](int cell) {
        return voronoiPart(cells[cell].centre / size, rules.seedAt(cells[cell].centre));
    });
    const float price = creasePrice * rules.creases * rules.size * rules.size;
    for (int round = 0; round < creaseRounds; ++round) {
        const std::vector<Facet> facets = facetsOfPatches(patches, cells);
        const TouchingPieces touching(contactsOf(region, patches, cancel), patches.size());
        patches = dividedBy([&](int cell) {
            return bestPatch(cells[cell], patches.pieceOfCell[cell], touching, facets, price);
        });
    }
    return patches;
}

} // namespace

Partition fractureFaces(const Region& region, const Partition& partition,
                        const Heightfield& terrain, const FractureRules& rules,
                        const CancelFlag& cancel) {
    const std::vector<bool> isLow =
        lowPiecesOf(region, partition, terrain, rules.leastHeight, cancel);
    Partition patches = std::ranges::count(isLow, false) == 0
                            ? partitionByLabel(region, partition.pieceOfCell, partition.size())
                            : patchesOf(region, partition, isLow, terrain, rules, cancel);
    nameByLeastCell(region, patches);
    for (int cell = 0; cell < region.size(); ++cell) {
        const Piece& whole = partition.pieces[partition.pieceOfCell[cell]];
        Piece& patch = patches.pieces[patches.pieceOfCell[cell]];
        patch.row = whole.row;
        patch.fracturedFrom = whole.unfracturedId();
    }
    return patches;
}

} // namespace scarp
