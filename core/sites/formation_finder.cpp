#include "core/sites/formation_finder.h"

#include "core/geometry/voronoi.h"

#include <deque>
#include <unordered_map>

namespace scarp {
namespace {

// At full grain, the natural logarithms of the largest factors.
constexpr float areaRange = 1.2F;
constexpr float proportionRange = 1;

/// Where the fall line from a cell reaches the lip, or is after `reach` metres on the map. Such
/// lines part in gullies, so that is where formations that are chosen by them part too.
Vec2 placeUphillOf(const Region& region, int cell, const Heightfield& terrain, float reach) {
    Vec2 owed = Vec2::Zero(); // In cells: how far the line has gone beyond the steps taken.
    const int steps =
        static_cast<int>(std::min<float>(reach / terrain.cellSize(), maxSamplesPerSide));
    for (int step = 0; step < steps; ++step) {
        const Vec2 gradient = terrain.gradient(region.cells[cell]);
        owed += gradient / std::max(gradient.cwiseAbs().sum(), std::numeric_limits<float>::min());
        const int side = std::ranges::max(std::array{North, East, South, West}, {},
                                          [&](int each) { return outwardOf(each).dot(owed); });
        if (region.neighbours[cell][side] == noCell) {
            break;
        }
        cell = region.neighbours[cell][side];
        owed -= outwardOf(side);
    }
    return onMap(terrain.centre(region.cells[cell]));
}

/// Per piece, the part of the map whose family and bedding it takes. The patches of a piece that is
/// no longer than a formation all take the same.
std::vector<Hash> districtsOf(const Region& region, const Partition& pieces,
                              const Heightfield& terrain, const FormationRules& rules) {
    std::vector<int> namingCells(pieces.pieces.size(), noCell);
    std::unordered_map<Hash, Eigen::AlignedBox2f> extents;
    std::vector<Eigen::AlignedBox2f*> extentOfPiece;
    extentOfPiece.reserve(pieces.pieces.size());
    for (const Piece& piece : pieces.pieces) {
        extentOfPiece.push_back(&extents[piece.unfracturedId()]);
    }
    for (int cell = 0; cell < region.size(); ++cell) {
        const int piece = pieces.pieceOfCell[cell];
        if (region.cells[cell].place() == pieces.pieces[piece].id || namingCells[piece] == noCell) {
            namingCells[piece] = cell;
        }
        extentOfPiece[piece]->extend(Vec2(region.cells[cell].column, region.cells[cell].row) *
                                     terrain.cellSize());
    }
    std::vector<Hash> districts(pieces.pieces.size());
    for (int piece = 0; piece < pieces.size(); ++piece) {
        const Eigen::AlignedBox2f& extent = *extentOfPiece[piece];
        const Vec2 place = extent.sizes().maxCoeff() <= rules.size
                               ? Vec2(extent.center())
                               : placeUphillOf(region, namingCells[piece], terrain, rules.size);
        districts[piece] = voronoiPart(Vec3(place.x(), 0, place.y()) / rules.size, rules.seed);
    }
    return districts;
}

Formation formationOf(Hash id, Hash district, const FormationRules& rules) {
    Random shared(district);
    Random own(id);
    const float bearing = shared.between(0, 2 * pi);
    const float slope = std::tan(rules.dip * shared.uniform());
    return {.id = id,
            .familyDraw = district,
            .coverageDraw = own.uniform(),
            .areaFactor = std::exp(rules.grain * areaRange * own.between(-1, 1)),
            .proportionFactor = std::exp(rules.grain * proportionRange * own.between(-1, 1)),
            .dip = slope * Vec2(std::cos(bearing), std::sin(bearing)),
            .beds = {rules.beds, rules.seed}};
}

/// Per cell, metres over the surface to another formation, up to `reach`.
std::vector<float> distancesToBorder(const Region& region, const Partition& groups,
                                     const Heightfield& terrain, float reach,
                                     const CancelFlag& cancel) {
    std::vector<float> distances(region.cells.size(), reach);
    std::deque<int> open;
    for (int cell = 0; cell < region.size(); ++cell) {
        if (std::ranges::any_of(region.neighbours[cell], [&](int other) {
                return other != noCell && !groups.together(cell, other);
            })) {
            distances[cell] = 0;
            open.push_back(cell);
        }
    }
    for (; !open.empty(); open.pop_front()) {
        cancel.throwIfCancelled();
        const int cell = open.front();
        const Vec3 here = terrain.centre(region.cells[cell]);
        for (const int other : region.neighbours[cell]) {
            if (other == noCell) {
                continue;
            }
            const float through =
                distances[cell] + (terrain.centre(region.cells[other]) - here).norm();
            if (through < distances[other]) {
                distances[other] = through;
                open.push_back(other);
            }
        }
    }
    return distances;
}

} // namespace

RegionFormations findFormations(const Region& region, const Partition& pieces,
                                const Heightfield& terrain, const FormationRules& rules,
                                const CancelFlag& cancel) {
    const std::vector<Hash> districts = districtsOf(region, pieces, terrain, rules);
    Partition groups = partitionWhere(
        region,
        [&](int cell, int other) {
            const int first = pieces.pieceOfCell[cell];
            const int second = pieces.pieceOfCell[other];
            return districts[first] == districts[second] &&
                   pieces.pieces[first].unfracturedId() == pieces.pieces[second].unfracturedId();
        },
        cancel);

    nameByLeastCell(region, groups);

    RegionFormations parted;
    const float halfGully = rules.gully / 2;
    const std::vector<float> distances =
        distancesToBorder(region, groups, terrain, halfGully, cancel);
    parted.prominenceOfCell.reserve(region.cells.size());
    for (int cell = 0; cell < region.size(); ++cell) {
        const int group = groups.pieceOfCell[cell];
        if (group == std::ssize(parted.formations)) {
            parted.formations.push_back(formationOf(hashOf(groups.pieces[group].id, rules.seed),
                                                    districts[pieces.pieceOfCell[cell]], rules));
        }
        const float boldness = 2 * unitFloat(scramble(parted.formations[group].id)) - 1;
        parted.isBare.push_back(distances[cell] < rules.bareWidth / 2);
        parted.prominenceOfCell.push_back(usualProminence * (1 + rules.relief * boldness) *
                                          (halfGully > 0 ? distances[cell] / halfGully : 1));
    }
    parted.formationOfCell = std::move(groups.pieceOfCell);
    return parted;
}

} // namespace scarp
