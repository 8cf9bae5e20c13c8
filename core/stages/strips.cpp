#include "core/base/disjoint_sets.h"
#include "core/sites/face_distance.h"
#include "core/sites/products.h"
#include "core/stages/debug_draw.h"
#include "core/stages/stage_helpers.h"

namespace scarp::stages::strips {
namespace {

enum class Rule { Elongated, TwoBorders, Ledges };

struct Settings {
    Rule rule = Rule::Elongated;
    double minAspect = 2;
    Length ledgeHeight = inRocks(1.6);
};

const ParameterTable<Settings>& table() {
    static const ParameterTable<Settings> parameters{
        {&Settings::rule,
         {"rule",
          QT_TRANSLATE_NOOP("Declarations", "Rule"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "Two borders: a strip touches other pieces along exactly two borders. Elongated: so "
              "is any row or long, thin piece, such as a chain's end, a lone ledge or a ring. "
              "Ledges: a strip is any piece of a low face."),
          "",
          {},
          {},
          {QT_TRANSLATE_NOOP("Declarations", "elongated"),
           QT_TRANSLATE_NOOP("Declarations", "two_borders"),
           QT_TRANSLATE_NOOP("Declarations", "ledges")}}},
        {&Settings::minAspect,
         {"min_aspect",
          QT_TRANSLATE_NOOP("Declarations", "Least aspect"),
          QT_TRANSLATE_NOOP("Declarations", "How long for its width a piece must be to count as "
                                            "elongated. More gives more blocks."),
          "",
          {1, 1000},
          {1, 8}},
         [](const Settings& settings) { return settings.rule == Rule::Elongated; }},
        {&Settings::ledgeHeight,
         {"ledge_height",
          QT_TRANSLATE_NOOP("Declarations", "Ledge height"),
          QT_TRANSLATE_NOOP("Declarations", "By the rule of ledges, a face that is lower than this "
                                            "from toe to lip is a strip. More gives more strips."),
          "",
          anySize,
          {0, 3}},
         [](const Settings& settings) { return settings.rule == Rule::Ledges; }}};
    return parameters;
}

/// Per piece that is not `known` to be a strip, its unbroken stretches of contact with one other.
std::vector<int> borderCounts(const Region& region, const Partition& partition,
                              const std::vector<std::uint8_t>& known) {
    std::vector<std::pair<int, int>> piecesOfSide;
    std::vector<std::pair<std::array<int, 4>, int>> ends; // Two pieces and a sample; then the side.
    for (int cell = 0; cell < region.size(); ++cell) {
        for (const int side : {East, South}) {
            const int other = region.neighbours[cell][side];
            if (other == noCell || partition.together(cell, other) ||
                (known[partition.pieceOfCell[cell]] & known[partition.pieceOfCell[other]]) != 0) {
                continue;
            }
            const auto [first, second] =
                std::minmax(partition.pieceOfCell[cell], partition.pieceOfCell[other]);
            for (const Eigen::Vector2i& end : sideEnds(region.cells[cell], side)) {
                ends.push_back(
                    {{first, second, end.x(), end.y()}, static_cast<int>(piecesOfSide.size())});
            }
            piecesOfSide.emplace_back(first, second);
        }
    }
    std::sort(ends.begin(), ends.end());
    DisjointSets borders(piecesOfSide.size());
    for (std::size_t index = 1; index < ends.size(); ++index) {
        if (ends[index].first == ends[index - 1].first) {
            borders.join(ends[index].second, ends[index - 1].second);
        }
    }
    std::vector<int> counts(partition.pieces.size(), 0);
    for (int side = 0; side < std::ssize(piecesOfSide); ++side) {
        if (borders.root(side) == side) {
            ++counts[piecesOfSide[side].first];
            ++counts[piecesOfSide[side].second];
        }
    }
    return counts;
}

/// The square of its widest span over its area, so a bent ledge or a ring counts as long too.
float elongation(const Moments& piece) {
    const float span = piece.faceBox().size.maxCoeff();
    return std::max(piece.aspect(), span * span / piece.area()) / std::max(piece.flatness(), 0.01F);
}

/// Flags the pieces whose faces measure under `height` metres from toe to lip, on average.
StripFlags ledgesOf(const Region& region, const Partition& partition, const Heightfield& terrain,
                    float height, const CancelFlag& cancel) {
    const FaceDistances& distances = faceDistances(region, terrain, cancel);
    std::vector<double> excess(partition.pieces.size(), 0);
    for (int cell = 0; cell < region.size(); ++cell) {
        excess[partition.pieceOfCell[cell]] +=
            distances.toLip[cell] + distances.toToe[cell] - height;
    }
    StripFlags flags;
    for (const double sum : excess) {
        flags.isStrip.push_back(sum < 0 ? 1 : 0);
    }
    return flags;
}

StripFlags sort(const Region& region, const Partition& partition, const Heightfield& terrain,
                const Settings& settings, const CancelFlag& cancel) {
    std::vector<std::uint8_t> isStrip(partition.pieces.size(), 0);
    if (settings.rule == Rule::Elongated) {
        const std::vector<Moments> moments = pieceMoments(region, partition, terrain, cancel);
        for (int piece = 0; piece < partition.size(); ++piece) {
            const bool isRow = partition.pieces[piece].row != Piece::noRow;
            isStrip[piece] = isRow || elongation(moments[piece]) >= settings.minAspect ? 1 : 0;
        }
    }
    const std::vector<int> borders = borderCounts(region, partition, isStrip);
    for (int piece = 0; piece < partition.size(); ++piece) {
        isStrip[piece] |= borders[piece] == 2 ? 1 : 0;
    }
    return {isStrip};
}

StageOutput run(const StageInput& input) {
    const Settings settings = table().read(input.values);
    const Results& before = input.before;
    StageOutput output{before};
    output.results.set(
        products::strips, perRegion(input, products::strips, [&](std::size_t index) {
            const Region& region = before.at(products::regions)[index];
            const Partition& pieces = before.at(products::pieces)[index];
            const Heightfield& terrain = *input.scene.terrain;
            return settings.rule == Rule::Ledges
                       ? ledgesOf(region, pieces, terrain,
                                  unitsOf(input, region).metres(settings.ledgeHeight), input.cancel)
                       : sort(region, pieces, terrain, settings, input.cancel);
        }));
    for (const StripFlags& flags : output.results.at(products::strips)) {
        output.items += std::count(flags.isStrip.begin(), flags.isStrip.end(), 1);
        output.bytes += sizeof(StripFlags) + flags.isStrip.size();
    }
    return output;
}

Overlay draw(const StageInput& input, const Results& made, ViewChoice /*choice*/) {
    return drawPieces(input, made, [&](int region, int piece) {
        const float shade = unitFloat(made.at(products::pieces)[region].pieces[piece].id);
        const float hue = made.at(products::strips)[region].isStrip[piece] != 0 ? 0.5F : 0.03F;
        return colourFromHsv(hue + 0.1F * shade, 0.75F, 0.95F);
    });
}

} // namespace

StageType type() {
    return {.id = "strips",
            .label = QT_TRANSLATE_NOOP("Declarations", "Strips and blocks"),
            .help = QT_TRANSLATE_NOOP("Declarations",
                                      "Sorts pieces into strips (blue), which take a line of "
                                      "rocks, and blocks (orange), which take one."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "strips"),
            .needs = {&products::regions, &products::pieces},
            .makes = {&products::strips},
            .parameters = table().parameters(),
            .run = run,
            .draw = draw};
}

} // namespace scarp::stages::strips
