#include "core/base/message.h"
#include "core/base/text.h"
#include "core/placement/matching/match.h"
#include "core/placement/matching/matcher.h"
#include "core/placement/rocks.h"
#include "core/placement/seating/seating.h"
#include "core/sites/products.h"
#include "core/stages/debug_draw.h"
#include "core/stages/stage_helpers.h"

namespace scarp::stages::seat {
namespace {

constexpr int acrossAnyMap = 3 * maxSamplesPerSide / 2; ///< Cells: more than the longest diagonal.

constexpr Length farthestFit = inRocks(8); ///< From a region, to the ground that its rocks try.

struct Settings {
    double coverage = 100;   ///< Percent.
    double sink = 35;        ///< Percent.
    double bedIn = 0;        ///< Percent.
    double lean = 35;        ///< Percent.
    double dip = 0;          ///< Degrees.
    double dipDirection = 0; ///< Degrees.
    Length rise = inRocks(0.2);
    Length bulge = inRocks(0.45);
    Length margin = inCells(2);
    Length clearance = inRocks(0.05);
    double overlap = 1.35;
    bool refine = true;
    bool fill = true;
    GapMethod gaps = GapMethod::Fillers;
    Area leastGain = {0.07, LengthUnit::Rocks};
};

Parameter bedInParameter() {
    return {"bed_in",
            QT_TRANSLATE_NOOP("Declarations", "Bed in"),
            QT_TRANSLATE_NOOP("Declarations",
                              "More hides the undersides of rocks at the foot, and their backs at "
                              "the lip, so that they grow out of the ground."),
            QT_TRANSLATE_NOOP("Declarations", "percent"),
            {0, 100}};
}

Parameter gapsParameter() {
    return {"gaps",
            QT_TRANSLATE_NOOP("Declarations", "Close gaps with"),
            QT_TRANSLATE_NOOP("Declarations",
                              "Fillers: small rocks are wedged in, as in a stone wall. Backing: "
                              "large rocks are set behind, as in bedrock."),
            "",
            {},
            {},
            {QT_TRANSLATE_NOOP("Declarations", "fillers"),
             QT_TRANSLATE_NOOP("Declarations", "backing")}};
}

const ParameterTable<Settings>& table() {
    static const ParameterTable<Settings> parameters{
        {&Settings::coverage,
         {"coverage",
          QT_TRANSLATE_NOOP("Declarations", "Coverage"),
          QT_TRANSLATE_NOOP("Declarations",
                            "How much of the face gets rock. Less gathers it into outcrops."),
          QT_TRANSLATE_NOOP("Declarations", "percent"),
          {0, 100}}},
        {&Settings::sink,
         {"sink",
          QT_TRANSLATE_NOOP("Declarations", "Sink"),
          QT_TRANSLATE_NOOP("Declarations", "How much of each rock is underground at least. More "
                                            "looks like bedrock, less like boulders."),
          QT_TRANSLATE_NOOP("Declarations", "percent"),
          {25, 85}}},
        {&Settings::bedIn, bedInParameter()},
        {&Settings::lean,
         {"lean",
          QT_TRANSLATE_NOOP("Declarations", "Lean"),
          QT_TRANSLATE_NOOP("Declarations", "How far rocks lie back on a sloping face. None keeps "
                                            "them upright, in steps; more makes a smoother wall."),
          QT_TRANSLATE_NOOP("Declarations", "percent"),
          {0, 100}}},
        {&Settings::dip,
         {"dip",
          QT_TRANSLATE_NOOP("Declarations", "Dip"),
          QT_TRANSLATE_NOOP("Declarations",
                            "Tilts the bedding of all rocks alike. None keeps it level."),
          QT_TRANSLATE_NOOP("Declarations", "degrees"),
          {0, 60},
          {0, 40}}},
        {&Settings::dipDirection,
         {"dip_direction",
          QT_TRANSLATE_NOOP("Declarations", "Dip direction"),
          QT_TRANSLATE_NOOP("Declarations", "Which way the bedding runs downhill: 0 towards the "
                                            "heightmap's top, 90 to its right."),
          QT_TRANSLATE_NOOP("Declarations", "degrees"),
          {0, 360}},
         [](const Settings& settings) { return settings.dip > 0; }},
        {&Settings::rise,
         {"rise",
          QT_TRANSLATE_NOOP("Declarations", "Rise above lip"),
          QT_TRANSLATE_NOOP("Declarations",
                            "How far rocks may stand above the top of the cliff. Less keeps the "
                            "top clear to walk on; more breaks up the skyline."),
          "",
          anySize,
          {0, 1}}},
        {&Settings::bulge,
         {"bulge",
          QT_TRANSLATE_NOOP("Declarations", "Bulge"),
          QT_TRANSLATE_NOOP("Declarations", "How far rocks may stand out of the face. Less hugs "
                                            "the terrain; more gives deep relief."),
          "",
          positiveSize,
          {0.1, 1.5}}},
        {&Settings::margin,
         {"margin",
          QT_TRANSLATE_NOOP("Declarations", "Margin"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "How far beyond the steep ground rocks may spread freely. Less keeps paths clear."),
          "",
          anySize,
          {0, 1}}},
        {&Settings::clearance,
         {"clearance",
          QT_TRANSLATE_NOOP("Declarations", "Clearance"),
          QT_TRANSLATE_NOOP("Declarations", "How far all of every rock stays from roads and other "
                                            "excluded ground. It is rounded up to whole cells."),
          "",
          anySize,
          {0, 1}}},
        {&Settings::overlap,
         {"overlap",
          QT_TRANSLATE_NOOP("Declarations", "Overlap"),
          QT_TRANSLATE_NOOP("Declarations", "How much larger than its box a rock starts. More "
                                            "makes a solid wall, less separate stones."),
          QT_TRANSLATE_NOOP("Declarations", "times"),
          {0.5, 3},
          {0.8, 2}}},
        {&Settings::refine,
         {"refine", QT_TRANSLATE_NOOP("Declarations", "Fit by shape"),
          QT_TRANSLATE_NOOP("Declarations",
                            "On: rocks are nudged to fit by their real shape, and those that add "
                            "nothing go. Off: each just fills its box.")}},
        {&Settings::fill,
         {"fill", QT_TRANSLATE_NOOP("Declarations", "Fill gaps"),
          QT_TRANSLATE_NOOP("Declarations", "On: rocks are added where the face is bare.")}},
        {&Settings::gaps, gapsParameter(), [](const Settings& settings) { return settings.fill; }},
        {&Settings::leastGain,
         {"least_gain",
          QT_TRANSLATE_NOOP("Declarations", "Least gain"),
          QT_TRANSLATE_NOOP("Declarations", "The bare face that a rock must cover to be kept. Less "
                                            "gives more small fillers; more saves triangles."),
          "",
          anySize,
          {0.01, 0.5}}}};
    return parameters;
}

SeatRules rulesOf(const Settings& settings, const Units& units, bool onlyShells) {
    const auto share = [](double percent) { return static_cast<float>(percent / 100); };
    const float bearing = radians(settings.dipDirection);
    const Vec3 downhill(std::sin(bearing), 0, -std::cos(bearing));
    return {.poseRules = {share(settings.lean), static_cast<float>(settings.overlap),
                          turnAbout(Vec3::UnitY().cross(downhill), radians(settings.dip))},
            .fit = {.sink = share(settings.sink),
                    .rise = units.metres(settings.rise),
                    .bulge = units.metres(settings.bulge),
                    .bedIn = share(settings.bedIn)},
            .rockSize = static_cast<float>(units.rockSize),
            .coverage = share(settings.coverage),
            .distances = {wholeCells(units, settings.margin, acrossAnyMap),
                          static_cast<int>(std::ceil(
                              std::min<float>(units.cells(settings.clearance), acrossAnyMap)))},
            .leastGain = units.squareMetres(settings.leastGain),
            .refine = settings.refine,
            .onlyShells = onlyShells,
            .passes = seatingSchedule(settings.gaps, settings.refine, settings.fill, onlyShells)};
}

std::vector<SeatRules> rulesOfZones(const StageInput& input) {
    const Settings settings = table().read(input.values);
    std::vector<SeatRules> rules;
    rules.reserve(input.scene.zoneCount());
    for (int zone = 0; zone < input.scene.zoneCount(); ++zone) {
        const Matcher matcher(input.scene, input.before.at(products::matchRules), zone);
        rules.push_back(rulesOf(settings, input.scene.units(zone), matcher.hasOnlyShells()));
    }
    return rules;
}

std::string whyNoneStayed(const StageInput& input) {
    const Settings settings = table().read(input.values);
    std::vector<std::string> causes{Message::tr("covers less than the least gain")};
    if (settings.coverage < 100) {
        causes.push_back(Message::tr("lies on ground that a coverage of %1% leaves bare",
                                     {formatNumber(settings.coverage)}));
    }
    if (input.scene.markupRaster) {
        causes.push_back(Message::tr("comes within the clearance of excluded ground"));
    }
    std::ranges::reverse(causes);
    return settings.coverage == 0
               ? Message::tr("the coverage is 0%")
               : Message::tr("kept no rock, as each one %1",
                             {Message::joined(causes, QT_TRANSLATE_NOOP("Message", "%1, or %2"))});
}

StageOutput run(const StageInput& input) {
    auto seating = std::make_shared<const Seating>(
        seatRocks(input.scene, input.before, rulesOfZones(input), input.earlier, input.cancel));
    StageOutput output = withRocks(input, seating->rocks());
    if (output.items == 0 && input.before.has(products::rocks) &&
        !input.before.at(products::rocks).empty() && !input.scene.previewBounds) {
        output.warnings.push_back(whyNoneStayed(input));
    }
    output.bytes = 2 * output.bytes + seating->cellClasses.bytes();
    output.results.set(products::seating, std::move(seating));
    return output;
}

std::vector<Phrase> views(const Units& /*units*/, const Values& values, int /*rounds*/) {
    const Settings settings = table().read(values);
    std::vector<Phrase> names;
    for (const SeatingPass& pass : seatingSchedule(settings.gaps, settings.refine, settings.fill)) {
        names.push_back({pass.name, {pass.radius}});
    }
    return names;
}

/// A pass is shown by seating again as far as that, over a tint that shows what is still bare.
Overlay draw(const StageInput& input, const Results& made, ViewChoice choice) {
    if (choice.view == 0) {
        return drawRocks(input, made, choice);
    }
    std::vector<SeatRules> rules = rulesOfZones(input);
    for (SeatRules& ofZone : rules) {
        ofZone.passes.resize(choice.view);
    }
    const Seating soFar = seatRocks(input.scene, input.before, std::move(rules), {}, input.cancel);
    Overlay overlay = drawRocks(input, withRocks(input, soFar.rocks()).results, choice);
    overlay.cells = drawRegions(made, [](int, int) { return steepTint; }).cells;
    return overlay;
}

Reach reach(const Units& units, const Values& values) {
    const Settings settings = table().read(values);
    return {units.metres(settings.bulge), units.metres(farthestFit) +
                                              units.metres(settings.margin) +
                                              units.metres(settings.clearance)};
}

} // namespace

StageType type() {
    return {.id = "seat",
            .label = QT_TRANSLATE_NOOP("Declarations", "Seat rocks"),
            .help = QT_TRANSLATE_NOOP(
                "Declarations",
                "Fits each rock into the ground by its real shape, and fills the gaps."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "rocks"),
            .needs = {&products::regions, &products::matches},
            .reads = {&products::formations},
            .makes = {&products::rocks},
            .usesSeed = true,
            .usesPrefabs = true,
            .usesEarlierRocks = true,
            .parameters = table().parameters(),
            .run = run,
            .draw = draw,
            .views = views,
            .colourings = rockColourings(),
            .reach = reach};
}

} // namespace scarp::stages::seat
