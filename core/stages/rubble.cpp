#include "core/placement/rock_index.h"
#include "core/placement/rocks.h"
#include "core/placement/rubble/resting_stone.h"
#include "core/placement/rubble/scatter_stones.h"
#include "core/placement/seating/seating.h"
#include "core/stages/debug_draw.h"
#include "core/stages/stage_helpers.h"

namespace scarp::stages::rubble {
namespace {

struct Settings {
    double amount = 6;
    Length size = inRocks(0.36);
    Length reach = inRocks(1.6);
    double gather = 0; ///< Percent.
};

const ParameterTable<Settings>& table() {
    static const ParameterTable<Settings> parameters{
        {&Settings::amount,
         {"amount",
          QT_TRANSLATE_NOOP("Declarations", "Amount"),
          QT_TRANSLATE_NOOP("Declarations",
                            "How many stones fall along one rock size of a tall cliff's foot."),
          QT_TRANSLATE_NOOP("Declarations", "stones"),
          {0, 100},
          {0, 30}}},
        {&Settings::size,
         {"size",
          QT_TRANSLATE_NOOP("Declarations", "Stone size"),
          QT_TRANSLATE_NOOP("Declarations", "The length of the larger stones; most are smaller."),
          "",
          positiveSize,
          {0.03, 0.8}}},
        {&Settings::reach,
         {"reach",
          QT_TRANSLATE_NOOP("Declarations", "Reach"),
          QT_TRANSLATE_NOOP("Declarations", "How far the fans spread from the foot."),
          "",
          anySize,
          {0.1, 4}}},
        {&Settings::gather,
         {"gather",
          QT_TRANSLATE_NOOP("Declarations", "Gather"),
          QT_TRANSLATE_NOOP("Declarations", "More heaps the stones under gullies and tall faces, "
                                            "and leaves the foot of low ledges clear."),
          QT_TRANSLATE_NOOP("Declarations", "percent"),
          {0, 100}}}};
    return parameters;
}

RubbleRules rulesOf(const StageInput& input, int zone, Hash seed, float maxScale) {
    const Settings settings = table().read(input.values);
    const Units units = input.scene.units(zone);
    const Seating* seating = input.before.find(products::seating);
    return {.amount = static_cast<float>(settings.amount),
            .size = units.metres(settings.size),
            .reach = units.metres(settings.reach),
            .gather = static_cast<float>(settings.gather / 100),
            .steepSlope = radians(steepSlopeOf(input.before)),
            .coverage = seating != nullptr ? seating->rules[zone].coverage : 1,
            .maxScale = maxScale,
            .seed = seed};
}

/// Those of the regions, with the ground on which their stones may lie and the rocks on it.
std::vector<Hash> keysOf(const StageInput& input, const CellClassMap& cellClasses,
                         const IndexedRocks& standing) {
    const Settings settings = table().read(input.values);
    const Heightfield& terrain = *input.scene.terrain;
    const std::vector<Hash>& keys = input.before.at(products::regionKeys);
    Grid<Hash> rocks(terrain.tileHashes().columns(), terrain.tileHashes().rows());
    standing.addToTileHashes(rocks, terrain);
    if (input.scene.earlierRocks) {
        input.scene.earlierRocks->addToTileHashes(rocks, terrain);
    }
    return parallelMap(keys.size(), input.cancel, [&](std::size_t index) {
        const Region& region = input.before.at(products::regions)[index];
        const Units units = unitsOf(input, region);
        const float around = farthestStone(units.metres(settings.reach),
                                           units.metres(settings.size), units.metres(inRocks(1)));
        const Eigen::AlignedBox2f extent = extentOf(region.spans, terrain);
        std::vector<int> tiles;
        addTiles(tiles, terrain, {extent.min().array() - around, extent.max().array() + around});
        Hash key = hashOf(keys[index], cellClasses.hashOfTiles(tiles));
        for (const int tile : tiles) {
            key = hashOf(key, rocks.values()[tile]);
        }
        return key;
    });
}

std::vector<Placement> stonesInView(std::vector<Placement> stones, const Scene& scene,
                                    const IndexedRocks& standing) {
    std::erase_if(stones, [&](const Placement& stone) {
        const RockVolume volume(*(*scene.library)[stone.prefab], stone);
        return standing.index().contains(volume.centre) || isInEarlierRock(volume, scene);
    });
    return stones;
}

StageOutput run(const StageInput& input) {
    refuseTooManyRocks(input);
    const Scene& scene = input.scene;
    const Results& before = input.before;
    std::optional<CellClassMap> ownClasses;
    const CellClassMap& cellClasses =
        before.has(products::seating)
            ? before.at(products::seating).cellClasses
            : ownClasses.emplace(scene, before, std::vector<ZoneDistances>(scene.zoneCount()),
                                 input.cancel);
    const MatchRules matchRules =
        before.has(products::matchRules) ? before.at(products::matchRules) : MatchRules();
    const std::vector<Matcher> matchers = matchersOfZones(scene, matchRules);
    // A second rubble stage must not repeat the first.
    const Hash seed = hashOf(scene.seed, hashText("rubble"), before.has(products::fallenStones));
    const auto* formations = before.find(products::formations);
    const IndexedRocks standing(scene.library, before.shared(products::rocks), scene.rockSize);
    std::vector<Hash> keys = keysOf(input, cellClasses, standing);
    const auto fallen = perRegion(input, keys, products::fallenStones, [&](std::size_t at) {
        const Region& region = before.at(products::regions)[at];
        const int zone = region.zone();
        return stonesInView(
            scatterStones(region, formations != nullptr ? &(*formations)[at] : nullptr,
                          {scene, cellClasses.ofZone(zone), matchers[zone]},
                          rulesOf(input, zone, seed, matchRules.maxScale), input.cancel),
            scene, standing);
    });
    StageOutput output = withStones(input, *fallen);
    output.bytes += output.items * sizeof(Placement);
    output.results.set(products::fallenStones, fallen);
    output.results.set(products::regionKeys, share(std::move(keys)));
    return output;
}

Reach reach(const Units& units, const Values& values) {
    const Settings settings = table().read(values);
    return {farthestStone(units.metres(settings.reach), units.metres(settings.size),
                          static_cast<float>(units.rockSize)),
            0};
}

} // namespace

StageType type() {
    return {.id = "rubble",
            .label = QT_TRANSLATE_NOOP("Declarations", "Rubble"),
            .help = QT_TRANSLATE_NOOP(
                "Declarations", "Adds small stones that fan out from the foot of the cliffs."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "stones"),
            .needs = {&products::regions},
            .reads = {&products::rocks, &products::formations},
            .makes = {&products::rocks},
            .usesSeed = true,
            .usesPrefabs = true,
            .usesEarlierRocks = true,
            .parameters = table().parameters(),
            .run = run,
            .draw = drawRocks,
            .colourings = rockColourings(),
            .reach = reach};
}

} // namespace scarp::stages::rubble
