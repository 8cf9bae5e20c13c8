#include "core/sites/formation_finder.h"
#include "core/sites/products.h"
#include "core/stages/debug_draw.h"
#include "core/stages/stage_helpers.h"

namespace scarp::stages::formations {
namespace {

constexpr Length widestLinedGully = inRocks(1);
constexpr Length thinnestBed = inRocks(0.2);

struct Settings {
    Length size = inRocks(18);
    Length gully = inRocks(1);
    double grain = 30;  ///< Percent.
    double relief = 80; ///< Percent.
    double dip = 4;     ///< Degrees.
    Length beds = inRocks(0);
};

const ParameterTable<Settings>& table() {
    static const ParameterTable<Settings> parameters{
        {&Settings::size,
         {"size",
          QT_TRANSLATE_NOOP("Declarations", "Size"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "A longer cliff is parted into formations about this long. More gives fewer."),
          "",
          positiveSize,
          {2, 30}}},
        {&Settings::gully,
         {"gully",
          QT_TRANSLATE_NOOP("Declarations", "Gully width"),
          QT_TRANSLATE_NOOP("Declarations", "Rocks lie back over this width where two formations "
                                            "meet. A gully wider than one rock has a bare floor."),
          "",
          anySize,
          {0, 5}}},
        {&Settings::grain,
         {"grain",
          QT_TRANSLATE_NOOP("Declarations", "Grain"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "How much the size and proportion of rocks differ from one formation to the next."),
          QT_TRANSLATE_NOOP("Declarations", "percent"),
          {0, 100}}},
        {&Settings::relief,
         {"relief",
          QT_TRANSLATE_NOOP("Declarations", "Relief"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "How much some formations stand out as buttresses while others lie back."),
          QT_TRANSLATE_NOOP("Declarations", "percent"),
          {0, 100}}},
        {&Settings::dip,
         {"dip",
          QT_TRANSLATE_NOOP("Declarations", "Dip"),
          QT_TRANSLATE_NOOP("Declarations",
                            "Each formation tilts its bedding its own way, by up to this much."),
          QT_TRANSLATE_NOOP("Declarations", "degrees"),
          {0, 45},
          {0, 30}},
         [](const Settings& settings) { return settings.beds.amount == 0; }},
        {&Settings::beds,
         {"beds",
          QT_TRANSLATE_NOOP("Declarations", "Bed thickness"),
          QT_TRANSLATE_NOOP("Declarations",
                            "Slices the blocks into level beds about this thick, whose tops run "
                            "through from rock to rock. At 0 there are none."),
          "",
          anySize,
          {0, 2}}}};
    return parameters;
}

StageOutput run(const StageInput& input) {
    const Settings settings = table().read(input.values);
    const auto formationsOf = [&](std::size_t index) {
        const Region& region = input.before.at(products::regions)[index];
        const Units units = unitsOf(input, region);
        const bool hasBeds = settings.beds.amount > 0;
        const FormationRules rules{
            .size = std::max(units.metres(settings.size), units.metres(inCells(1))),
            .gully = units.metres(settings.gully),
            .bareWidth = units.metres(settings.gully) - units.metres(widestLinedGully),
            .grain = static_cast<float>(settings.grain / 100),
            .relief = static_cast<float>(settings.relief / 100),
            .dip = hasBeds ? 0 : radians(settings.dip),
            .beds = hasBeds ? std::max(units.metres(settings.beds), units.metres(thinnestBed)) : 0,
            .seed = hashOf(input.scene.seed, hashText("formations"))};
        return findFormations(region, input.before.at(products::pieces)[index],
                              *input.scene.terrain, rules, input.cancel);
    };
    StageOutput output{input.before};
    output.results.set(products::formations, perRegion(input, products::formations, formationsOf));
    std::vector<Hash> ids; // One formation may span several sections.
    for (const RegionFormations& parted : output.results.at(products::formations)) {
        std::ranges::transform(parted.formations, std::back_inserter(ids), &Formation::id);
        output.bytes += parted.formations.size() * sizeof(Formation) +
                        parted.formationOfCell.size() * (sizeof(int) + sizeof(float));
    }
    std::ranges::sort(ids);
    output.items = std::unique(ids.begin(), ids.end()) - ids.begin();
    return output;
}

/// A colour each, darker where it lies back.
Overlay draw(const StageInput& /*input*/, const Results& made, ViewChoice /*choice*/) {
    return drawRegions(made, [&](int region, int cell) {
        const RegionFormations& parted = made.at(products::formations)[region];
        const float hue = unitFloat(parted.formations[parted.formationOfCell[cell]].id);
        return colourFromHsv(hue, 0.65F,
                             std::lerp(0.3F, 1.0F, std::sqrt(parted.prominenceOfCell[cell])));
    });
}

} // namespace

StageType type() {
    return {.id = "formations",
            .label = QT_TRANSLATE_NOOP("Declarations", "Formations"),
            .help =
                QT_TRANSLATE_NOOP("Declarations", "Parts the cliff into stretches, each with one "
                                                  "family of rock, one bedding and its own grain."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "formations"),
            .needs = {&products::regions, &products::pieces},
            // It passes the pieces on, so that they may still be merged after it.
            .makes = {&products::formations, &products::pieces},
            .usesSeed = true,
            .parameters = table().parameters(),
            .run = run,
            .draw = draw};
}

} // namespace scarp::stages::formations
