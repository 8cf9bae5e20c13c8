#include "core/sites/products.h"
#include "core/stages/piece_drawing.h"
#include "core/stages/stage_helpers.h"

namespace scarp::stages::merge {
namespace {

/// A piece under this share of the target area joins any neighbour, whatever the targets.
constexpr float scrapShare = 0.1F;

struct Settings {
    Area area = {1, LengthUnit::Rocks};
    double aspect = 3;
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
          {1, 10}}}};
    return parameters;
}

JoinCost costTowards(float targetArea, float targetAspect) {
    return [=, scrap = scrapCost(scrapShare * targetArea)](const Moments& larger,
                                                           const Moments& smaller,
                                                           float border) -> std::optional<float> {
        // Joining must bring the larger piece nearer to the target than it was.
        if (larger.area() + smaller.area() / 2 < targetArea) {
            const Moments both = larger + smaller;
            const float aspect = both.aspect();
            if (aspect <= std::max(targetAspect, larger.aspect())) {
                return both.area() / targetArea + aspect / targetAspect + 4 * (1 - both.flatness());
            }
        }
        constexpr float afterAllOthers = 1000;
        const auto lastResort = scrap(larger, smaller, border);
        return lastResort ? std::optional(afterAllOthers + *lastResort) : std::nullopt;
    };
}

JoinCost costOf(const StageInput& input, const Region& region) {
    const Settings settings = table().read(input.values);
    return costTowards(unitsOf(input, region).squareMetres(settings.area),
                       static_cast<float>(settings.aspect));
}

StageOutput run(const StageInput& input) {
    StageOutput output = withPieces(input, [&](const Region& region, const Partition& partition) {
        return joinPieces(region, partition, *input.scene.terrain, costOf(input, region),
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
            joinPieces(region, parts, terrain, costOf(input, region), input.cancel,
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
