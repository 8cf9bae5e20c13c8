#include "core/stages/piece_drawing.h"

#include "core/base/parallel.h"
#include "core/sites/products.h"

namespace scarp::stages {
namespace {

enum class Colouring { ByPiece, BySize, ByAspect, ByFacing };

/// From north, which is the heightmap's top, round by east.
constexpr ColourRamp compassRamp{
    {{50, 110, 235}, {60, 200, 130}, {250, 215, 60}, {230, 70, 120}, {50, 110, 235}}};

/// Square metres at the first stop; each later one is four times as much. The scale does not follow
/// the pieces, so a colour means the same at every step and round.
double smallestArea(const Scene& scene) {
    return std::max(0.25, std::exp2(std::round(2 * std::log2(scene.rockSize))) / 4);
}

Colour colourOfShape(const Scene& scene, const Moments& shape, Colouring colouring) {
    if (colouring == Colouring::BySize) {
        return colourAlong(amountRamp, std::log2(shape.area() / smallestArea(scene)) / 2);
    }
    if (colouring == Colouring::ByAspect) {
        return colourAlong(amountRamp, std::log2(shape.aspect()));
    }
    const Vec3 out = shape.faceBox().axes.col(2);
    return colourAlong(compassRamp, 2 + std::atan2(-out.x(), out.z()) * 2 / std::numbers::pi);
}

std::vector<LegendStop> legendOf(const Scene& scene, Colouring colouring) {
    const std::array directions{
        QT_TRANSLATE_NOOP("Declarations", "North"), QT_TRANSLATE_NOOP("Declarations", "East"),
        QT_TRANSLATE_NOOP("Declarations", "South"), QT_TRANSLATE_NOOP("Declarations", "West")};
    std::vector<LegendStop> legend;
    for (int stop = 0; stop < std::ssize(amountRamp); ++stop) {
        if (colouring == Colouring::BySize) {
            legend.push_back({amountRamp[stop],
                              {QT_TRANSLATE_NOOP("Declarations", "%1 m²"),
                               {smallestArea(scene) * std::exp2(2 * stop)}}});
        } else if (colouring == Colouring::ByAspect) {
            legend.push_back({amountRamp[stop],
                              {QT_TRANSLATE_NOOP("Declarations", "%1 : 1"), {std::exp2(stop)}}});
        } else if (colouring == Colouring::ByFacing) {
            legend.push_back({compassRamp[stop], {directions[stop % 4]}});
        }
    }
    return legend;
}

/// The id's own colour where that stands out from `taken`, so that an edit recolours few pieces.
Colour colourUnlike(const std::vector<Colour>& taken, Hash id) {
    constexpr int clearlyApart = 110 * 110; // Squared, in sRGB bytes.
    constexpr int attempts = 48;
    Colour best;
    int bestGap = -1;
    for (int attempt = 0; attempt < attempts && bestGap < clearlyApart; ++attempt) {
        const Colour colour = colourOfId(attempt == 0 ? id : hashOf(id, attempt));
        int gap = clearlyApart;
        for (const Colour other : taken) {
            gap = std::min(gap, Eigen::Vector3i(colour.red - other.red, colour.green - other.green,
                                                colour.blue - other.blue)
                                    .squaredNorm());
        }
        if (gap > bestGap) {
            best = colour;
            bestGap = gap;
        }
    }
    return best;
}

std::vector<Colour> coloursOfHeads(const Region& region, const PieceHistory& history) {
    const std::vector<int> sizes = cellCounts(history.parts);
    const auto goesFirst = [&](int part, int other) { // Large parts have the most neighbours.
        return std::pair(-sizes[part], part) < std::pair(-sizes[other], other);
    };
    std::vector<int> order = history.headsAfter(0);
    std::sort(order.begin(), order.end(), goesFirst);
    const auto neighbours = history.neighbours(region);
    std::vector<Colour> colours(order.size());
    for (const int part : order) {
        std::vector<Colour> taken;
        for (const int other : neighbours[part]) {
            if (goesFirst(other, part)) {
                taken.push_back(colours[other]);
            }
        }
        colours[part] = colourUnlike(taken, history.parts.pieces[part].id);
    }
    return colours;
}

} // namespace

std::vector<std::string> pieceColourings() {
    return {QT_TRANSLATE_NOOP("Declarations", "Piece"), QT_TRANSLATE_NOOP("Declarations", "Size"),
            QT_TRANSLATE_NOOP("Declarations", "Aspect"),
            QT_TRANSLATE_NOOP("Declarations", "Facing")};
}

Partition piecesAfter(const Region& region, const PieceHistory& history, std::size_t rounds) {
    const std::vector<int> heads = history.headsAfter(rounds);
    std::vector<int> labels = history.parts.pieceOfCell;
    for (int& label : labels) {
        label = heads[label];
    }
    return partitionByLabel(region, std::move(labels), history.parts.size());
}

Overlay paintHistory(const Scene& scene, const Region& region, const PieceHistory& history,
                     std::size_t rounds, int colouring) {
    Overlay overlay;
    overlay.cells.reserve(region.cells.size());
    if (Colouring{colouring} == Colouring::ByPiece) {
        const std::vector<int> heads = history.headsAfter(rounds);
        const std::vector<Colour> colours = coloursOfHeads(region, history);
        for (int cell = 0; cell < region.size(); ++cell) {
            overlay.cells.push_back(
                {region.cells[cell], colours[heads[history.parts.pieceOfCell[cell]]]});
        }
        return overlay;
    }
    const Partition pieces = piecesAfter(region, history, rounds);
    std::vector<Colour> colours;
    for (const Moments& shape : pieceMoments(region, pieces, *scene.terrain)) {
        colours.push_back(colourOfShape(scene, shape, Colouring{colouring}));
    }
    for (int cell = 0; cell < region.size(); ++cell) {
        overlay.cells.push_back({region.cells[cell], colours[pieces.pieceOfCell[cell]]});
    }
    return overlay;
}

Overlay paintEachRegion(const StageInput& input, int colouring,
                        const std::function<Overlay(std::size_t region)>& paint) {
    const Results& before = input.before;
    Overlay whole;
    for (const Overlay& part :
         parallelMap(before.at(products::regions).size(), input.cancel, paint)) {
        whole.cells.insert(whole.cells.end(), part.cells.begin(), part.cells.end());
        whole.lines.insert(whole.lines.end(), part.lines.begin(), part.lines.end());
    }
    whole.legend = legendOf(input.scene, Colouring{colouring});
    return whole;
}

} // namespace scarp::stages
