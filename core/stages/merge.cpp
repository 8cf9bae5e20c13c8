#include "core/geometry/noise.h"
#include "core/sites/products.h"
#include "core/stages/piece_drawing.h"
#include "core/stages/stage_helpers.h"

namespace scarp::stages::merge {
namespace {

/// A piece under this share of the target area joins any neighbour, whatever the targets.
constexpr float scrapShare = 0.1F;

/// Depth counts this much more than width and height, so that pieces end at ridges and gullies.
constexpr float foldPrice = 5;

/// In target areas squared. A perfect piece of the target area has 2, and pieces end up between
/// half their limit and the whole of it.
constexpr float mostSpread = 5;

constexpr float variationLength = 3; ///< In sides of a square of the target area.

struct Settings {
    Area area = {1, LengthUnit::Rocks};
    double aspect = 3;
    double proportion = 0; ///< Width over height; 0 for any.
    double variation = 0;  ///< Percent.
};

const ParameterTable<Settings>& table() {
    static const ParameterTable<Settings> parameters{
        {&Settings::area,
         {"area",
          QT_TRANSLATE_NOOP("Declarations", "Target area"),
          QT_TRANSLATE_NOOP("Declarations",
                            "Pieces join until they are about this large. More gives fewer."),
          "",
          anySize,
          {0.1, 12}}},
        {&Settings::aspect,
         {"aspect",
          QT_TRANSLATE_NOOP("Declarations", "Target aspect"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "How long a joined piece may be for its width. Less keeps pieces compact."),
          "",
          {1, 1000},
          {1, 10}}},
        {&Settings::proportion,
         {"proportion",
          QT_TRANSLATE_NOOP("Declarations", "Proportion"),
          QT_TRANSLATE_NOOP("Declarations",
                            "Width over height on the face: 0.35 gives columns, and 3 gives beds. "
                            "It takes the place of the target aspect, unless it is 0."),
          "",
          {0, 100},
          {0, 4}}},
        {&Settings::variation,
         {"variation",
          QT_TRANSLATE_NOOP("Declarations", "Variation"),
          QT_TRANSLATE_NOOP("Declarations",
                            "How much the target area wanders along the cliff. More gives "
                            "stretches of large pieces and stretches of small ones."),
          QT_TRANSLATE_NOOP("Declarations", "percent"),
          {0, 100}}}};
    return parameters;
}

/// The spread of a piece about its centre, in its face's frame. For a given area it is least where
/// the piece is flat and has the wanted proportion.
float spreadOf(const Moments& piece, float proportion) {
    const Vec3 weights(1 / proportion, proportion, foldPrice);
    return piece.area() * piece.faceBox().size.cwiseAbs2().dot(weights);
}

std::optional<float> costByProportion(const Moments& larger, const Moments& smaller,
                                      float targetArea, float proportion) {
    const float both = spreadOf(larger + smaller, proportion);
    if (both > mostSpread * targetArea * targetArea) {
        return std::nullopt;
    }
    return (both - spreadOf(larger, proportion) - spreadOf(smaller, proportion)) /
           (targetArea * targetArea);
}

std::optional<float> costByAspect(const Moments& larger, const Moments& smaller, float targetArea,
                                  float targetAspect) {
    // Joining must bring the larger piece nearer to the target than it was.
    if (larger.area() + smaller.area() / 2 >= targetArea) {
        return std::nullopt;
    }
    const Moments both = larger + smaller;
    const float aspect = both.aspect();
    if (aspect > std::max(targetAspect, larger.aspect())) {
        return std::nullopt;
    }
    return both.area() / targetArea + aspect / targetAspect + 4 * (1 - both.flatness());
}

std::vector<Formation> formationOfEach(const Partition& partition, const Results& results,
                                       const Region& region) {
    std::vector<Formation> ofPiece(partition.pieces.size());
    if (results.has(products::formations)) {
        const RegionFormations& parted =
            results.at(products::formations)[indexOfRegion(results, region)];
        for (int cell = 0; cell < region.size(); ++cell) {
            ofPiece[partition.pieceOfCell[cell]] = parted.formations[parted.formationOfCell[cell]];
        }
    }
    return ofPiece;
}

std::optional<float> costWithin(const Formation& formation, const Settings& settings,
                                float usualArea, const Moments& larger, const Moments& smaller) {
    float area = usualArea * formation.areaFactor;
    if (settings.variation > 0 && area > 0) {
        const Vec2 place = onMap(larger.centre()) / (variationLength * std::sqrt(area));
        area *= std::exp(static_cast<float>(settings.variation / 100) *
                         smoothNoise(place, hashText("merge")));
    }
    const float proportion = static_cast<float>(settings.proportion) * formation.proportionFactor;
    return proportion > 0
               ? costByProportion(larger, smaller, area, proportion)
               : costByAspect(larger, smaller, area, static_cast<float>(settings.aspect));
}

/// Only scraps join across the border of a formation.
JoinCost costOf(const StageInput& input, const Region& region, const Partition& partition) {
    const Settings settings = table().read(input.values);
    const float area = unitsOf(input, region).squareMetres(settings.area);
    return [=, scrap = scrapCost(scrapShare * area),
            formations = formationOfEach(partition, input.before, region)](
               JoinSide larger, JoinSide smaller, float border) -> std::optional<float> {
        const Formation& formation = formations[larger.piece];
        if (formation.id == formations[smaller.piece].id) {
            if (const auto cost =
                    costWithin(formation, settings, area, larger.ground, smaller.ground)) {
                return cost;
            }
        }
        constexpr float afterAllOthers = 1000;
        const auto lastResort = scrap(larger, smaller, border);
        return lastResort ? std::optional(afterAllOthers + *lastResort) : std::nullopt;
    };
}

StageOutput run(const StageInput& input) {
    StageOutput output = withPieces(input, [&](const Region& region, const Partition& partition) {
        return joinPieces(region, partition, *input.scene.terrain, costOf(input, region, partition),
                          input.cancel);
    });
    for (const Partition& partition : output.results.at(products::pieces)) {
        output.rounds = std::max(output.rounds, partition.joinRounds);
    }
    return output;
}

std::vector<Phrase> views(const Units& /*units*/, const Values& /*values*/, int rounds) {
    std::vector<Phrase> names{Phrase{QT_TRANSLATE_NOOP("Declarations", "Before merging")}};
    for (int round = 1; round <= rounds; ++round) {
        names.push_back({QT_TRANSLATE_NOOP("Declarations", "Round %1 of %2"),
                         {static_cast<double>(round), static_cast<double>(rounds)}});
    }
    return names;
}

Overlay draw(const StageInput& input, const Results& /*made*/, ViewChoice choice) {
    const Heightfield& terrain = *input.scene.terrain;
    return paintEachRegion(
        input, choice.colouring, [&](const Region& region, const Partition& parts) {
            PieceHistory history{parts};
            joinPieces(region, parts, terrain, costOf(input, region, parts), input.cancel,
                       &history.rounds);
            const std::size_t rounds = choice.view == 0 ? history.rounds.size() : choice.view - 1;
            Overlay overlay = paintHistory(input.scene, region, history, rounds, choice.colouring);
            const Partition after = piecesAfter(region, history, rounds);
            addBorders(overlay, region, terrain, darkLine, 1,
                       [&](int cell, int other) { return !after.together(cell, other); });
            if (choice.view > 1) { // The borders that this round has removed.
                const Partition before = piecesAfter(region, history, rounds - 1);
                addBorders(overlay, region, terrain, brightLine, 3, [&](int cell, int other) {
                    return after.together(cell, other) && !before.together(cell, other);
                });
            }
            return overlay;
        });
}

Plot histogram(const StageInput& input, const Results& made, float (Moments::*measure)() const,
               Range axis) {
    constexpr int bins = 32;
    const auto countsOf = [&](const SharedItems<Partition>& pieces) {
        std::vector<int> counts(bins, 0);
        for (std::size_t region = 0; region < pieces.size(); ++region) {
            input.cancel.throwIfCancelled();
            for (const Moments& piece : pieceMoments(made.at(products::regions)[region],
                                                     pieces[region], *input.scene.terrain)) {
                const double share =
                    std::log((piece.*measure)() / axis.low) / std::log(axis.high / axis.low);
                ++counts[static_cast<int>(std::clamp(share * bins, 0.0, bins - 1.0))];
            }
        }
        return counts;
    };
    return {countsOf(made.at(products::pieces)), countsOf(input.before.at(products::pieces)), axis};
}

Plot areas(const StageInput& input, const Results& made) {
    const double rockArea = input.scene.rockSize * input.scene.rockSize;
    return histogram(input, made, &Moments::area, {rockArea / 100, rockArea * 100});
}

Plot aspects(const StageInput& input, const Results& made) {
    return histogram(input, made, &Moments::aspect, {1, 32});
}

} // namespace

StageType type() {
    return {.id = "merge",
            .label = QT_TRANSLATE_NOOP("Declarations", "Merge pieces"),
            .help = QT_TRANSLATE_NOOP("Declarations",
                                      "Joins neighbouring pieces towards a target size and shape."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "pieces"),
            .needs = {&products::regions, &products::pieces},
            .reads = {&products::formations},
            .makes = {&products::pieces},
            .parameters = table().parameters(),
            .run = run,
            .draw = draw,
            .views = views,
            .colourings = pieceColourings(),
            .plots = {{"area", QT_TRANSLATE_NOOP("Declarations", "pieces"), areas},
                      {"aspect", QT_TRANSLATE_NOOP("Declarations", "pieces"), aspects}}};
}

} // namespace scarp::stages::merge
