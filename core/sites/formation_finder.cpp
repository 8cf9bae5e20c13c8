#include "core/sites/formation_finder.h"

#include "core/base/inline_calls.h"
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

/// What all the formations of a district draw their family and bedding by; the same for several
/// districts if formations are longer than they are. None if formations are shorter.
std::optional<Hash> drawOfDistrict(const District& district, const SectionPlace& section,
                                   const Heightfield& terrain, const FormationRules& rules) {
    const float cells = rules.size / terrain.cellSize();
    const auto length = static_cast<float>(section.length);
    if (cells < length - 1) {
        return std::nullopt;
    }
    const Vec2 place = (district.cast<float>().array() + 0.5F) * (length / cells);
    return cells <= length + 1 ? hashOf(district.x(), district.y(), rules.seed)
                               : voronoiPart({place.x(), 0, place.y()}, rules.seed);
}

/// The cells at which the cliff goes on in another section.
struct OpenCells {
    std::vector<int> inFormation; ///< As does their formation.
    std::vector<int> atGully;
};

OpenCells openCellsOf(const Region& region, const Heightfield& terrain,
                      const FormationRules& rules) {
    OpenCells open;
    if (const auto& section = region.section) {
        const std::optional<Hash> own = drawOfDistrict(section->district, *section, terrain, rules);
        for (const SectionBorder& border : section->borders) {
            const bool goesOn =
                own && own == drawOfDistrict(border.beyond, *section, terrain, rules);
            forCellsIn(region, border.cell, border.cell, [&](int cell) {
                (goesOn ? open.inFormation : open.atGully).push_back(cell);
            });
        }
    }
    return open;
}

/// Per piece, what it draws its family and bedding by. The patches of a piece that is
/// no longer than a formation all take the same.
std::vector<Hash> drawsOfPieces(const Region& region, const Partition& pieces,
                                const Heightfield& terrain, const FormationRules& rules) {
    if (const auto& section = region.section) {
        if (const std::optional<Hash> draw =
                drawOfDistrict(section->district, *section, terrain, rules)) {
            return std::vector<Hash>(pieces.pieces.size(),
                                     *draw); // NOLINT: braces would list the two.
        }
    }
    std::vector<int> namingCells(pieces.pieces.size(), noCell);
    std::unordered_map<Hash, Eigen::AlignedBox2f> extents;
    std::vector<Eigen::AlignedBox2f*> extentOfPiece;
    extentOfPiece.reserve(pieces.pieces.size());
    for (const Piece& piece : pieces.pieces) {
        extentOfPiece.push_back(&extents[piece.unfracturedId()]);
    }
    for (int cell = 0; cell < region.size(); ++cell) {
        const int piece = pieces.pieceOfCell[cell];
        if (region.placeOf(cell) == pieces.pieces[piece].id || namingCells[piece] == noCell) {
            namingCells[piece] = cell;
        }
        extentOfPiece[piece]->extend(
            terrain.placeOfSample(region.cells[cell].column, region.cells[cell].row));
    }
    std::vector<Hash> draws(pieces.pieces.size());
    for (int piece = 0; piece < pieces.size(); ++piece) {
        const Eigen::AlignedBox2f& extent = *extentOfPiece[piece];
        const Vec2 place = extent.sizes().maxCoeff() <= rules.size
                               ? Vec2(extent.center())
                               : placeUphillOf(region, namingCells[piece], terrain, rules.size);
        draws[piece] = voronoiPart(Vec3(place.x(), 0, place.y()) / rules.size, rules.seed);
    }
    return draws;
}

Formation formationOf(Hash id, Hash draw, const FormationRules& rules) {
    Random shared(draw);
    Random own(id);
    const float bearing = shared.between(0, 2 * pi);
    const float slope = std::tan(rules.dip * shared.uniform());
    return {.id = id,
            .familyDraw = draw,
            .coverageDraw = own.uniform(),
            .areaFactor = std::exp(rules.grain * areaRange * own.between(-1, 1)),
            .proportionFactor = std::exp(rules.grain * proportionRange * own.between(-1, 1)),
            .dip = slope * Vec2(std::cos(bearing), std::sin(bearing)),
            .beds = {rules.beds, rules.seed}};
}

/// Per cell, metres over the surface to another formation, up to `reach`.
SCARP_INLINE_CALLS std::vector<float>
distancesToBorder(const Region& region, const Partition& groups, const std::vector<int>& atGully,
                  const Heightfield& terrain, float reach, const CancelFlag& cancel) {
    std::vector<float> distances(region.cells.size(), reach);
    std::deque<int> open(atGully.begin(), atGully.end());
    for (const int cell : atGully) {
        distances[cell] = 0;
    }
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
    const std::vector<Hash> draws = drawsOfPieces(region, pieces, terrain, rules);
    Partition groups = partitionWhere(
        region,
        [&](int cell, int other) {
            const int first = pieces.pieceOfCell[cell];
            const int second = pieces.pieceOfCell[other];
            return draws[first] == draws[second] &&
                   pieces.pieces[first].unfracturedId() == pieces.pieces[second].unfracturedId();
        },
        cancel);

    nameByLeastCell(region, groups);
    const OpenCells open = openCellsOf(region, terrain, rules);
    for (const int cell : open.inFormation) {
        groups.pieces[groups.pieceOfCell[cell]].id = draws.front();
    }

    RegionFormations parted;
    const float halfGully = rules.gully / 2;
    const std::vector<float> distances =
        distancesToBorder(region, groups, open.atGully, terrain, halfGully, cancel);
    parted.prominenceOfCell.reserve(region.cells.size());
    for (int cell = 0; cell < region.size(); ++cell) {
        const int group = groups.pieceOfCell[cell];
        if (group == std::ssize(parted.formations)) {
            parted.formations.push_back(formationOf(hashOf(groups.pieces[group].id, rules.seed),
                                                    draws[pieces.pieceOfCell[cell]], rules));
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
