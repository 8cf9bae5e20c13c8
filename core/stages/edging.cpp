#include "core/base/append.h"
#include "core/base/error.h"
#include "core/base/message.h"
#include "core/model/markup/guides.h"
#include "core/params/parameter_table.h"
#include "core/placement/edging/stone_clusters.h"
#include "core/placement/edging/surroundings.h"
#include "core/placement/rocks.h"
#include "core/stages/debug_draw.h"
#include "core/stages/stage_helpers.h"

namespace scarp::stages::edging {
namespace {

struct Settings {
    EdgingSide side = EdgingSide::Both;
    Length offset = inRocks(0);
    Length width = inRocks(1);
    double density = 1;
    double gaps = 30; ///< Percent.
    Length size = inRocks(1.2);
    double steepest = 45; ///< Degrees.
};

const ParameterTable<Settings>& table() {
    static const ParameterTable<Settings> parameters{
        {&Settings::side,
         {"side",
          QT_TRANSLATE_NOOP("Declarations", "Side"),
          QT_TRANSLATE_NOOP("Declarations", "Where the stones lie. Left and right are as a road "
                                            "was drawn. On a shore, uphill is the land."),
          "",
          {},
          {},
          {QT_TRANSLATE_NOOP("Declarations", "both"), QT_TRANSLATE_NOOP("Declarations", "left"),
           QT_TRANSLATE_NOOP("Declarations", "right"), QT_TRANSLATE_NOOP("Declarations", "uphill"),
           QT_TRANSLATE_NOOP("Declarations", "downhill")}}},
        {&Settings::offset,
         {"offset",
          QT_TRANSLATE_NOOP("Declarations", "Offset"),
          QT_TRANSLATE_NOOP("Declarations",
                            "More moves the stones away from the line, or from the side of a road. "
                            "With stones on both sides of a line, it moves them uphill."),
          "",
          {-anySize.high, anySize.high},
          {-3, 6}}},
        {&Settings::width,
         {"width",
          QT_TRANSLATE_NOOP("Declarations", "Width"),
          QT_TRANSLATE_NOOP("Declarations", "How wide a band the stones lie in. Less gives a "
                                            "border, and more a field of stones."),
          "",
          anySize,
          {0, 8}}},
        {&Settings::density,
         {"density",
          QT_TRANSLATE_NOOP("Declarations", "Density"),
          QT_TRANSLATE_NOOP("Declarations",
                            "How many stones there are along one rock size of line, on each side "
                            "of a road. More gives larger clusters."),
          QT_TRANSLATE_NOOP("Declarations", "stones"),
          {0, 20},
          {0, 5}}},
        {&Settings::gaps,
         {"gaps",
          QT_TRANSLATE_NOOP("Declarations", "Gaps"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "How much of the line stays bare. More gathers the same stones into fewer clusters."),
          QT_TRANSLATE_NOOP("Declarations", "percent"),
          {0, 90}}},
        {&Settings::size,
         {"size",
          QT_TRANSLATE_NOOP("Declarations", "Stone size"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "The length of the stone that leads a cluster; the others are smaller."),
          "",
          positiveSize,
          {0.3, 3}}},
        {&Settings::steepest,
         {"steepest",
          QT_TRANSLATE_NOOP("Declarations", "Steepest ground"),
          QT_TRANSLATE_NOOP("Declarations", "No stone lies on ground that is steeper than this."),
          QT_TRANSLATE_NOOP("Declarations", "degrees"),
          {1, 89},
          {10, 70}}}};
    return parameters;
}

constexpr RegionProduct<std::vector<Placement>> stonesOfLines{
    {QT_TRANSLATE_NOOP("Message", "stones of lines")}};

/// Metres from a line to any part of its stones.
float farthestStoneOf(const Units& units, const Settings& settings) {
    return std::abs(units.metres(settings.offset)) + units.metres(settings.width) +
           3 * units.metres(settings.size) + units.metres(inRocks(farthestFromCliff));
}

/// Those of the lines, with all that has a say in their stones.
std::vector<Hash> keysOf(const StageInput& input, const Settings& settings) {
    const Scene& scene = input.scene;
    const Grid<Hash> near = hashSurroundings(scene, farthestStoneOf(scene.units(), settings));
    const Hash everywhere = hashBytes(std::as_bytes(near.values()));
    std::vector<Hash> keys = input.before.at(products::regionKeys);
    parallelChunks(keys.size(), 64, input.cancel, [&](std::size_t begin, std::size_t end) {
        for (std::size_t line = begin; line < end; ++line) {
            // A road may be of any width, so for its stones all the ground counts.
            const bool isRoad = input.before.at(products::lineKinds)[line].halfWidth > 0;
            Hash& key = keys[line] = hashOf(
                keys[line], scene.guides ? scene.guides->contentHash : 0, isRoad ? everywhere : 0);
            forTilesOf(input.before.at(products::regions)[line].spans, *scene.terrain,
                       [&](int tile) { key = hashOf(key, near.values()[tile]); });
        }
    });
    return keys;
}

StageOutput run(const StageInput& input) {
    const Settings settings = table().read(input.values);
    const Results& before = input.before;
    const Units units = input.scene.units();
    const auto& chains = before.at(products::runs);
    double length = 0;
    for (const std::vector<Chain>& ofLine : chains) {
        for (const LineSegment& run : ofLine.front().segments) {
            length += run.length;
        }
    }
    if (settings.density * length > maxRocks * units.rockSize) {
        throw Error(Message::tr(
            "it would lay more than %1 stones; lower the density, or use a larger rock size",
            {std::to_string(maxRocks)}));
    }
    // A second edging stage must not repeat the first.
    const bool isRepeat = before.has(products::rocks);
    const ClusterMaker maker(input.scene, {.side = settings.side,
                                           .offset = units.metres(settings.offset),
                                           .width = units.metres(settings.width),
                                           .density = static_cast<float>(settings.density),
                                           .gaps = static_cast<float>(settings.gaps / 100),
                                           .size = units.metres(settings.size),
                                           .steepest = radians(settings.steepest),
                                           .seed = hashOf(input.scene.seed, input.scene.layer,
                                                          hashText("edging"), isRepeat)});
    std::vector<Hash> keys = keysOf(input, settings);
    const auto laid = perRegion(input, keys, stonesOfLines, [&](std::size_t line) {
        std::vector<Placement> stones;
        for (const LineSegment& run : chains[line].front().segments) {
            input.cancel.throwIfCancelled();
            const EdgeLine& edge = before.at(products::edges)[line].front();
            if (input.scene.terrain->isAtOwnDatum(edge.cellsAt(run.begin).front())) {
                append(stones, maker.stonesOf(edge, before.at(products::lineKinds)[line], run));
            }
        }
        return stones;
    });
    StageOutput output = withStones(input, *laid);
    output.bytes += output.items * sizeof(Placement);
    output.results.set(stonesOfLines, laid);
    output.results.set(products::regionKeys, share(std::move(keys)));
    if (!maker.hasPrefabs()) {
        output.warnings.push_back(
            Message::tr("no prefab has both the rubble role and a weight above 0"));
    }
    return output;
}

Reach reach(const Units& units, const Values& values) {
    return {farthestStoneOf(units, table().read(values)), 0};
}

} // namespace

StageType type() {
    return {.id = "edging",
            .label = QT_TRANSLATE_NOOP("Declarations", "Edging"),
            .help = QT_TRANSLATE_NOOP("Declarations",
                                      "Lays a cluster of stones beside each run of a traced line."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "stones"),
            .needs = {&products::lineKinds, &products::edges, &products::runs},
            .reads = {&products::rocks},
            .makes = {&products::rocks},
            .usesSeed = true,
            .usesPrefabs = true,
            .usesGuides = true,
            .usesEarlierRocks = true,
            .parameters = table().parameters(),
            .run = run,
            .draw = drawRocks,
            .colourings = rockColourings(),
            .reach = reach};
}

} // namespace scarp::stages::edging
