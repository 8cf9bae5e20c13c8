#include "core/geometry/noise.h"
#include "core/sites/piece_growth.h"
#include "core/sites/products.h"
#include "core/stages/piece_drawing.h"
#include "core/stages/stage_helpers.h"

namespace scarp::stages::merge {
namespace {

/// A piece under this share of the target area joins any neighbour, whatever the targets.
constexpr float scrapShare = 0.1F;

/// Rocks overlap and the cliff ends, so they show squarer than their target. This makes up for it.
constexpr float proportionEmphasis = 1.15F;

constexpr float variationLength = 2.5F; ///< In sides of a square of the target area.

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
          {0.1, 16}}},
        {&Settings::aspect,
         {"aspect",
          QT_TRANSLATE_NOOP("Declarations", "Target aspect"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "How long a joined piece may be for its width. Less keeps pieces compact."),
          "",
          {1, 1000},
          {1, 10}},
         [](const Settings& settings) { return settings.proportion == 0; }},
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

std::vector<Formation> formationOfEach(const Partition& parts, const Results& results,
                                       std::size_t region) {
    std::vector<Formation> ofPart(parts.pieces.size());
    if (const auto* formations = results.find(products::formations)) {
        const RegionFormations& parted = (*formations)[region];
        for (std::size_t cell = 0; cell < parts.pieceOfCell.size(); ++cell) {
            ofPart[parts.pieceOfCell[cell]] = parted.formations[parted.formationOfCell[cell]];
        }
    }
    return ofPart;
}

PieceTarget targetAt(const Vec3& point, const Formation& formation, const Settings& settings,
                     float usualArea) {
    float area = usualArea * formation.areaFactor;
    if (settings.variation > 0 && usualArea > 0) {
        const Vec2 place = onMap(point) / (variationLength * std::sqrt(usualArea));
        area *= std::exp(static_cast<float>(settings.variation / 100) *
                         smoothNoise(place, hashText("merge")));
    }
    return {area,
            std::pow(static_cast<float>(settings.proportion), proportionEmphasis) *
                formation.proportionFactor,
            formation.id};
}

/// Only scraps join across the border of a formation.
Partition merged(const StageInput& input, std::size_t index, JoinRounds* record = nullptr) {
    const Region& region = input.before.at(products::regions)[index];
    const Partition& parts = input.before.at(products::pieces)[index];
    const Heightfield& terrain = *input.scene.terrain;
    const Settings settings = table().read(input.values);
    const float area = unitsOf(input, region).squareMetres(settings.area);
    const std::vector<Formation> formations = formationOfEach(parts, input.before, index);
    const auto targetOf = [&](int part, const Vec3& centre) {
        return targetAt(centre, formations[part], settings, area);
    };
    if (settings.proportion > 0) {
        return growPieces(region, parts, terrain, targetOf, scrapShare * area, input.cancel,
                          record);
    }
    const auto cost = [&, scrap = scrapCost(scrapShare * area)](
                          JoinSide larger, JoinSide smaller, float border) -> std::optional<float> {
        const PieceTarget target = targetOf(larger.piece, larger.ground.centre());
        if (target.group == formations[smaller.piece].id) {
            if (const auto price = costByAspect(larger.ground, smaller.ground, target.area,
                                                static_cast<float>(settings.aspect))) {
                return price;
            }
        }
        constexpr float afterAllOthers = 1000;
        const auto lastResort = scrap(larger, smaller, border);
        return lastResort ? std::optional(afterAllOthers + *lastResort) : std::nullopt;
    };
    return joinPieces(region, parts, terrain, cost, input.cancel, record);
}

StageOutput run(const StageInput& input) {
    StageOutput output =
        withPieces(input, [&](std::size_t region) { return merged(input, region); });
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
    return paintEachRegion(input, choice.colouring, [&](std::size_t index) {
        const Region& region = input.before.at(products::regions)[index];
        PieceHistory history{input.before.at(products::pieces)[index]};
        merged(input, index, &history.rounds);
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
