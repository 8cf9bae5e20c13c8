#include "core/placement/matching/match.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/placement/matching/matcher.h"
#include "core/placement/rocks.h"
#include "core/sites/formation_index.h"
#include "core/sites/products.h"
#include "core/stages/debug_draw.h"
#include "core/stages/stage_helpers.h"

#include <set>

namespace scarp::stages::match {
namespace {

struct Settings {
    double variety = 60; ///< Percent.
    double stretch = 1.5;
    bool evenScale = false;
    Length largest = inRocks(2.5);
    double assemblies = 60;  ///< Percent.
    double modelledSize = 0; ///< Percent.
    double maxScale = 0;     ///< 0 for no limit.
};

const ParameterTable<Settings>& table() {
    static const ParameterTable<Settings> parameters{
        {&Settings::variety,
         {"variety",
          QT_TRANSLATE_NOOP("Declarations", "Variety"),
          QT_TRANSLATE_NOOP("Declarations", "More mixes the prefabs and keeps neighbours unlike. "
                                            "Less always takes the best fit."),
          QT_TRANSLATE_NOOP("Declarations", "percent"),
          {0, 100}}},
        {&Settings::stretch,
         {"stretch",
          QT_TRANSLATE_NOOP("Declarations", "Stretch limit"),
          QT_TRANSLATE_NOOP("Declarations",
                            "How much more a prefab may be scaled one way than another. Less keeps "
                            "its shape and texture true; more fits the face better."),
          QT_TRANSLATE_NOOP("Declarations", "times"),
          {1, 10},
          {1, 3}},
         [](const Settings& settings) { return !settings.evenScale; }},
        {&Settings::evenScale,
         {"even_scale", QT_TRANSLATE_NOOP("Declarations", "Even scale only"),
          QT_TRANSLATE_NOOP("Declarations", "On: every rock is scaled alike along all its axes, "
                                            "whatever its own stretch limit.")}},
        {&Settings::modelledSize,
         {"modelled_size",
          QT_TRANSLATE_NOOP("Declarations", "Prefer modelled size"),
          QT_TRANSLATE_NOOP("Declarations", "More avoids enlarging a small prefab where a larger "
                                            "one would do, which keeps textures sharp."),
          QT_TRANSLATE_NOOP("Declarations", "percent"),
          {0, 100}}},
        {&Settings::maxScale,
         {"max_scale",
          QT_TRANSLATE_NOOP("Declarations", "Scale limit"),
          QT_TRANSLATE_NOOP("Declarations",
                            "No rock is enlarged more than this along any axis; large boxes take "
                            "more rocks instead. At 0 there is no limit."),
          QT_TRANSLATE_NOOP("Declarations", "times"),
          {0, 1000000},
          {0, 10}}},
        {&Settings::largest,
         {"largest",
          QT_TRANSLATE_NOOP("Declarations", "Largest box"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "A run or block longer than this takes several rocks. Masses are exempt."),
          "",
          positiveSize,
          {1, 8}}},
        {&Settings::assemblies,
         {"assemblies",
          QT_TRANSLATE_NOOP("Declarations", "Assemblies"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "How many of the large boxes take an assembly, if the library has any."),
          QT_TRANSLATE_NOOP("Declarations", "percent"),
          {0, 100}}}};
    return parameters;
}

std::vector<Site> sitesOf(const Results& results, const Scene& scene, std::size_t region,
                          const Matcher& matcher, float largest) {
    std::vector<Site> sites;
    if (results.has(products::runs)) {
        for (const Chain& chain : results.at(products::runs)[region]) {
            for (const LineSegment& run : chain.segments) {
                matcher.addParts(sites, {run.id, run.ground.faceBox()}, largest);
            }
        }
    }
    for (const auto* more : {results.find(products::blocks), results.find(products::masses)}) {
        for (const Site& site :
             more != nullptr ? std::span((*more)[region]) : std::span<const Site>()) {
            if (site.role != Site::Role::Dropped) {
                matcher.addParts(sites, site, largest);
            }
        }
    }
    const FormationIndex formations(results, std::span(&region, 1));
    for (Site& site : sites) {
        site.id = scene.drawAt(site.box.centre, site.id);
        site.formation = formations.near(*scene.terrain, site.box.centre, site.box.size.maxCoeff());
    }
    return sites;
}

std::vector<std::string> warningsOf(const StageInput& input, const std::vector<Matcher>& matchers) {
    if (!input.before.has(products::runs) && !input.before.has(products::blocks) &&
        !input.before.has(products::masses)) {
        return {Message::tr("has no boxes to fill; it needs runs, blocks or masses before it")};
    }
    std::set<int> zonesWithCliffs;
    for (const Region& region : input.before.at(products::regions)) {
        zonesWithCliffs.insert(region.zone());
    }
    std::vector<std::string> warnings;
    for (int zone = 0; zone < std::ssize(matchers); ++zone) {
        const std::string name =
            zone > 0 ? inQuotes(input.scene.markupRaster->zones[zone - 1].name) : "";
        const double rockSize = input.scene.rockSizeIn(zone);
        if (!matchers[zone].dressesFaces()) {
            warnings.push_back(
                zone > 0 ? Message::tr("no prefab of zone %1 has both the face role and a weight "
                                       "above 0, so most of the steep ground stays bare",
                                       {name})
                         : Message::tr("no prefab has both the face role and a weight above 0, so "
                                       "most of the steep ground stays bare"));
        } else if (zonesWithCliffs.contains(zone) &&
                   matchers[zone].longestFace() < static_cast<float>(rockSize)) {
            warnings.push_back(
                zone > 0
                    ? Message::tr(
                          "no prefab of zone %1 may be longer than %2 m, which is too small for a "
                          "rock size of %3 m, so steep ground stays bare; raise a prefab's Largest "
                          "or the scale limit, or lower the rock size",
                          {name, formatRounded(matchers[zone].longestFace(), 2),
                           formatNumber(rockSize)})
                    : Message::tr("no prefab may be longer than %1 m, which is too small for a "
                                  "rock size of %2 m, so steep ground stays bare; raise a prefab's "
                                  "Largest or the scale limit, or lower the rock size",
                                  {formatRounded(matchers[zone].longestFace(), 2),
                                   formatNumber(rockSize)}));
        }
    }
    return warnings;
}

StageOutput run(const StageInput& input) {
    refuseTooManyRocks(input);
    const Settings settings = table().read(input.values);
    const MatchRules rules{static_cast<float>(settings.variety / 100),
                           static_cast<float>(settings.stretch),
                           static_cast<float>(settings.assemblies / 100),
                           static_cast<float>(settings.modelledSize / 100),
                           settings.maxScale > 0 ? static_cast<float>(settings.maxScale)
                                                 : noScaleLimit,
                           settings.evenScale};
    const std::vector<Matcher> matchers = matchersOfZones(input.scene, rules);
    const auto matches = perRegion(input, products::matches, [&](std::size_t index) {
        const Region& region = input.before.at(products::regions)[index];
        const Units units = unitsOf(input, region);
        const float largest = std::max(units.metres(settings.largest), units.metres(inRocks(1)));
        const Matcher& matcher = matchers[region.zone()];
        return matcher.matchAll(sitesOf(input.before, input.scene, index, matcher, largest),
                                input.cancel);
    });

    std::size_t count = 0;
    for (const std::vector<Match>& some : *matches) {
        count += some.size();
    }
    std::vector<Placement> rocks;
    rocks.reserve(count);
    for (const std::vector<Match>& some : *matches) {
        std::ranges::transform(some, std::back_inserter(rocks), &Match::rock);
    }
    StageOutput output = withRocks(input, rocks);
    output.warnings = warningsOf(input, matchers);
    output.bytes += count * sizeof(Match);
    output.results.set(products::matches, matches);
    output.results.set(products::matchRules, std::make_shared<const MatchRules>(rules));
    return output;
}

Overlay draw(const StageInput& input, const Results& made, ViewChoice /*choice*/) {
    Overlay overlay = drawRocks(input, made);
    overlay.rockStyle = RockStyle::ByPrefab;
    return overlay;
}

/// A rock stands off its site by less than the longest box, and covers ground half as far again.
Reach reach(const Units& units, const Values& values) {
    return {1.5F * std::max(units.metres(table().read(values).largest), units.metres(inRocks(4))),
            0};
}

} // namespace

StageType type() {
    return {.id = "match",
            .label = QT_TRANSLATE_NOOP("Declarations", "Match prefabs"),
            .help = QT_TRANSLATE_NOOP("Declarations",
                                      "Picks the prefab whose size and proportions suit each box."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "rocks"),
            .needs = {&products::regions},
            .reads = {&products::runs, &products::blocks, &products::masses, &products::formations},
            .makes = {&products::matches, &products::rocks},
            .usesSeed = true,
            .usesPrefabs = true,
            .parameters = table().parameters(),
            .run = run,
            .draw = draw,
            .reach = reach};
}

} // namespace scarp::stages::match
