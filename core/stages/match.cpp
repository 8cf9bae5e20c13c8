#include "core/seating/matcher.h"
#include "core/stages/painting.h"
#include "core/stages/stage_kit.h"

namespace scarp::stages::match {
namespace {

struct Settings {
    double variety = 60; ///< Percent.
    double stretch = 1.5;
    Length largest = inRocks(2.5);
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
          {1, 3}}},
        {&Settings::largest,
         {"largest",
          QT_TRANSLATE_NOOP("Declarations", "Largest box"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "A run or block longer than this takes several rocks. Masses are exempt."),
          "",
          positiveSize,
          {1, 8}}}};
    return parameters;
}

std::vector<Site> sitesOf(const Results& results) {
    std::vector<Site> sites;
    for (std::size_t line = 0; results.runs && line < results.runs->size(); ++line) {
        for (const Stretch& run : (*results.runs)[line].stretches) {
            sites.push_back({run.id, run.ground.faceBox(), (*results.edges)[line].region});
        }
    }
    for (const Shared<Site>& more : {results.blocks, results.masses}) {
        if (more) {
            sites.insert(sites.end(), more->begin(), more->end());
        }
    }
    return sites;
}

StageOutput run(const StageInput& input) {
    refuseTooManyRocks(input);
    const Settings settings = table().read(input.values);
    const auto rockSize = static_cast<float>(input.scene.rockSize);
    auto matching = std::make_shared<Matching>();
    matching->rules = {static_cast<float>(settings.variety / 100),
                       static_cast<float>(settings.stretch)};
    const Matcher matcher(input.scene, matching->rules);
    const float largest = std::max(input.scene.units().metres(settings.largest), rockSize);

    std::vector<Site> sites = sitesOf(input.before);
    std::erase_if(sites, [](const Site& site) { return site.role == Site::Role::Dropped; });
    sites = parallelConcat(sites.size(), input.cancel,
                           [&](std::size_t site) { return matcher.split(sites[site], largest); });
    matching->matches = matcher.matchAll(sites, input.cancel);

    StageOutput output = withRocks(
        input, parallelMap(sites.size(), input.cancel, [&](std::size_t index) {
            const auto& [site, pick] = matching->matches[index];
            const Figure figure(*input.scene.library, pick, matching->rules.stretch);
            return figure.placement(figure.startIn(envelopeOf(site, {}, rockSize)), site.id);
        }));
    if (!input.before.runs && !input.before.blocks && !input.before.masses) {
        output.warnings.emplace_back(
            "has no boxes to fill; it needs runs, blocks or masses before it");
    }
    output.bytes += std::span(matching->matches).size_bytes();
    output.results.matches = std::move(matching);
    return output;
}

Overlay draw(const StageInput& input, const Results& made, ViewChoice /*choice*/) {
    Overlay overlay = paintRocks(input, made);
    overlay.rockStyle = RockStyle::ByPrefab;
    return overlay;
}

} // namespace

StageType type() {
    return {.id = "match",
            .label = QT_TRANSLATE_NOOP("Declarations", "Match prefabs"),
            .help = QT_TRANSLATE_NOOP("Declarations",
                                      "Picks the prefab whose size and proportions suit each box."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "rocks"),
            .needs = {Product::Regions},
            .reads = {Product::Runs, Product::Blocks, Product::Masses},
            .makes = {Product::Matches, Product::Rocks},
            .usesSeed = true,
            .usesPrefabs = true,
            .parameters = table().parameters(),
            .run = run,
            .draw = draw};
}

} // namespace scarp::stages::match
