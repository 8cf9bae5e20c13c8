#include "core/geometry/piece_merge.h"
#include "core/stages/painting.h"
#include "core/stages/stage_kit.h"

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

StageOutput run(const StageInput& input) {
    const Settings settings = table().read(input.values);
    const JoinCost cost = costTowards(input.scene.units().squareMetres(settings.area),
                                      static_cast<float>(settings.aspect));
    return withPieces(input, [&](const Region& region, const Partition& partition) {
        return joinPieces(region, partition, *input.scene.terrain, cost, input.cancel);
    });
}

} // namespace

StageType type() {
    return {.id = "merge",
            .label = QT_TRANSLATE_NOOP("Declarations", "Merge pieces"),
            .help = QT_TRANSLATE_NOOP("Declarations",
                                      "Joins neighbouring pieces towards a target size and shape."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "pieces"),
            .needs = {Product::Regions, Product::Pieces},
            .makes = {Product::Pieces},
            .parameters = table().parameters(),
            .run = run,
            .draw = paintPieces};
}

} // namespace scarp::stages::merge
