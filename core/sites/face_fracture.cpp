#include "core/sites/face_fracture.h"

#include "core/geometry/voronoi.h"

namespace scarp {
namespace {

constexpr int creaseRounds = 2;

/// At full strength, in patch sizes squared per squared difference of two unit normals: facing 30°
/// away from a patch is as bad as lying 1.5 patch sizes from it.
constexpr float creasePrice = 8;

/// Per cell, the patch that suits its place and facing best, of its own and those that touch it.
std::vector<int> bestPatches(const Region& region, const Partition& patches,
                             const Heightfield& terrain, const FractureRules& rules,
                             const CancelFlag& cancel) {
    std::vector<OrientedBox> boxes;
    std::vector<std::vector<int>> choices;
    for (const Moments& patch : pieceMoments(region, patches, terrain, cancel)) {
        choices.push_back({static_cast<int>(boxes.size())});
        boxes.push_back(patch.faceBox());
    }
    for (const Contact& contact : contactsOf(region, patches, cancel)) {
        choices[contact.first].push_back(contact.second);
        choices[contact.second].push_back(contact.first);
    }
    const float price = creasePrice * rules.creases * rules.size * rules.size;
    std::vector<int> best(region.cells.size());
    forEachCell(region, cancel, [&](int cell) {
        const Vec3 place = terrain.centre(region.cells[cell]);
        const Vec3 normal = normalOf(terrain.gradient(region.cells[cell]));
        best[cell] = std::ranges::min(choices[patches.pieceOfCell[cell]], {}, [&](int patch) {
            return (boxes[patch].centre - place).squaredNorm() +
                   price * (boxes[patch].axes.col(2) - normal).squaredNorm();
        });
    });
    return best;
}

} // namespace

Partition fractureFaces(const Region& region, const Partition& partition,
                        const Heightfield& terrain, const FractureRules& rules,
                        const CancelFlag& cancel) {
    const auto dividedBy = [&](const auto& labels) {
        return partitionWhere(
            region,
            [&](int cell, int other) {
                return labels[cell] == labels[other] && partition.together(cell, other);
            },
            cancel);
    };
    const float size = std::max(rules.size, terrain.cellSize());
    // In three dimensions, as parts of the map alone would be tall and thin on a steep face.
    std::vector<Hash> points(region.cells.size());
    forEachCell(region, cancel, [&](int cell) {
        points[cell] = voronoiPart(terrain.centre(region.cells[cell]) / size, rules.seed);
    });
    Partition patches = dividedBy(points);
    for (int round = 0; round < creaseRounds; ++round) {
        patches = dividedBy(bestPatches(region, patches, terrain, rules, cancel));
    }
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
