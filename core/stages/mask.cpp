#include "core/base/message.h"
#include "core/base/text.h"
#include "core/model/obstacle_field.h"
#include "core/pipeline/layer_ground.h"
#include "core/pipeline/scene_keys.h"
#include "core/sites/districts.h"
#include "core/sites/products.h"
#include "core/sites/wanted_ground.h"
#include "core/stages/debug_draw.h"
#include "core/stages/stage_helpers.h"
#include "core/terrain/steep_cells.h"

#include <map>
#include <unordered_set>

namespace scarp::stages::mask {
namespace {

// Cells.
constexpr int shortestSection = 32;
constexpr int longestSection = 512;
constexpr int longestWholeCliff = 1024;

constexpr Length usualSection = inRocks(18);

struct Settings {
    double slope = defaultSteepSlope; ///< Degrees.
    Length smoothing = {};
    Area minArea = {0.03, LengthUnit::Rocks};
    Length minHeight = inRocks(0.08);
    Length section = inRocks(0); ///< 0 parts only the cliffs over longestWholeCliff.
};

const ParameterTable<Settings>& table() {
    static const ParameterTable<Settings> parameters{
        {&Settings::slope,
         {"slope",
          QT_TRANSLATE_NOOP("Declarations", "Slope"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "Ground steeper than this gets rocks. Less takes in gentler hillsides."),
          QT_TRANSLATE_NOOP("Declarations", "degrees"),
          {1, 89},
          {15, 80}}},
        {&Settings::smoothing,
         {"smoothing",
          QT_TRANSLATE_NOOP("Declarations", "Smoothing"),
          QT_TRANSLATE_NOOP("Declarations", "Averages the slope over this distance. More gives "
                                            "calmer outlines and loses small ledges."),
          "",
          anySize,
          {0, 1}}},
        {&Settings::minArea,
         {"min_area",
          QT_TRANSLATE_NOOP("Declarations", "Least area"),
          QT_TRANSLATE_NOOP("Declarations", "Steep patches smaller than this stay bare."),
          "",
          anySize,
          {0, 4}}},
        {&Settings::minHeight,
         {"min_height",
          QT_TRANSLATE_NOOP("Declarations", "Least height"),
          QT_TRANSLATE_NOOP("Declarations",
                            "Steep patches lower than this, foot to top, stay bare."),
          "",
          anySize,
          {0, 2}}},
        {&Settings::section,
         {"section",
          QT_TRANSLATE_NOOP("Declarations", "Section length"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "A longer cliff is dressed in sections about this long. Less makes edits quicker; "
              "more gives fewer joints. At 0, only very long cliffs are parted."),
          "",
          anySize,
          {6, 40}}}};
    return parameters;
}

SectionRules sectionRulesOf(const Units& units, const Settings& settings) {
    const bool isSet = settings.section.amount > 0;
    const int length =
        std::max(shortestSection,
                 wholeCells(units, isSet ? settings.section : usualSection, longestSection));
    return {length, isSet ? length : longestWholeCliff};
}

/// Per row of tiles, a hash of all that decides its spans, within `reach` cells of it.
std::vector<Hash> keysOfBands(const Scene& scene, int reach) {
    Hash common = hashOf(scene.obstacles ? scene.obstacles->contentHash() : 0,
                         scene.layerGround ? scene.layerGround->contentHash : 0);
    for (int zone = 1; zone < scene.zoneCount(); ++zone) {
        common = hashOf(common, zoneKey(scene, zone));
    }
    const Grid<Hash>& heights = scene.terrain->tileHashes();
    std::vector<Hash> keys;
    for (int band = 0; band < heights.rows(); ++band) {
        const int first = std::max(0, band - tilesOver(reach));
        const int end = std::min(heights.rows(), band + tilesOver(reach) + 1);
        const std::span near(heights.row(first).begin(), heights.row(end - 1).end());
        Hash& key = keys.emplace_back(hashOf(common, hashBytes(std::as_bytes(near))));
        for (int across = 0; scene.markupRaster && across < heights.columns(); ++across) {
            if (const auto& tile = scene.markupRaster->tiles.at(across, band)) {
                key = hashOf(key, across, tile->contentHash());
            }
        }
    }
    return keys;
}

std::vector<std::shared_ptr<const SpanBand>> spanBandsOf(const StageInput& input,
                                                         const Settings& settings,
                                                         const std::vector<SectionRules>& rules) {
    const Heightfield& terrain = *input.scene.terrain;
    const int smoothing = wholeCells(input.scene.units(), settings.smoothing, maxSamplesPerSide);
    const Grid<std::uint8_t> smoothed =
        smoothing > 0 ? steepCells(terrain, settings.slope, smoothing, input.cancel)
                      : Grid<std::uint8_t>();
    const int longest = std::ranges::max(rules, {}, &SectionRules::length).length;
    const std::vector<Hash> keys =
        keysOfBands(input.scene, std::max(smoothing, districtReach(longest)));
    return parallelMap(keys.size(), input.cancel, [&](std::size_t index) {
        for (const Results* earlier : input.earlier) {
            if (const auto& old = earlier->at(products::steepGround).bands[index];
                old->key == keys[index]) {
                return old;
            }
        }
        std::vector<RowSpan> spans;
        std::vector<std::uint8_t> cells(terrain.columns() - 1);
        const int top = static_cast<int>(index) * tileSide;
        for (int row = top; row < std::min(top + tileSide, terrain.rows() - 1); ++row) {
            if (smoothing > 0) {
                std::ranges::copy(smoothed.row(row), cells.begin());
            } else {
                markSteepRow(terrain, settings.slope, row, cells);
            }
            applyMarkup(input.scene, row, cells);
            addSpans(spans, row, cells);
        }
        SpanBand band{keys[index], {}, {}};
        std::map<int, DistrictFinder> finders; // By length.
        for (const RowSpan& span : spans) {
            const int length = rules[span.zone].length;
            finders.try_emplace(length, terrain, top, length)
                .first->second.addParts(span, band.spans, band.districts);
        }
        return std::make_shared<const SpanBand>(std::move(band));
    });
}

Hash keyOf(const Scene& scene, const Section& section) {
    Hash key = hashOf(hashBytes(std::as_bytes(std::span(section.spans))),
                      zoneKey(scene, section.spans.front().zone));
    forTilesOf(section.spans, *scene.terrain,
               [&](int tile) { key = hashOf(key + scene.terrain->tileHashes().values()[tile]); });
    if (const auto& place = section.place) {
        key = hashOf(key, place->district.x(), place->district.y(),
                     hashBytes(std::as_bytes(std::span(place->borders))));
    }
    return key;
}

std::shared_ptr<const Region> regionOf(const StageInput& input, Section& section, Hash key) {
    for (const Results* earlier : input.earlier) {
        const auto& known = earlier->at(products::steepGround).byKey;
        if (const auto found = known.find(key); found != known.end()) {
            return found->second;
        }
    }
    auto region = std::make_shared<Region>(std::move(section.spans), *input.scene.terrain);
    region->section = std::move(section.place);
    return region;
}

/// Whether a section comes within `margin` cells of the ground that is to be dressed.
bool isNearDressed(const Scene& scene, const Section& section, int margin) {
    const Heightfield& terrain = *scene.terrain;
    const WorldBox cells = grown(section.cells, margin);
    const Eigen::AlignedBox2f extent(
        terrain.placeOfSample(cells.min().x(), cells.min().y()),
        terrain.placeOfSample(cells.max().x() + 1, cells.max().y() + 1));
    return (!scene.previewBounds || extent.intersects(*scene.previewBounds)) &&
           (!scene.dressedCells ||
            cells.translated(terrain.place().first).intersects(*scene.dressedCells));
}

/// Ground that the artist has painted in is never too small or too low, and part of a long cliff is
/// never too small.
bool isDropped(const StageInput& input, const Settings& settings, const Region& region) {
    const Units units = unitsOf(input, region);
    const auto isIncluded = [&](Cell cell) {
        return input.scene.markupRaster->at(cell).rule == CellRule::Include;
    };
    const bool isWhole = !region.section || region.section->borders.empty();
    return ((isWhole && region.surfaceArea < units.squareMetres(settings.minArea)) ||
            region.heightSpan < units.metres(settings.minHeight)) &&
           !(input.scene.markupRaster && std::ranges::any_of(region.cells, isIncluded));
}

std::string whyNoRegions(const Scene& scene, const Settings& settings, bool isAnySteep) {
    if (isAnySteep) {
        return Message::tr(
            "every steep patch is under the least area or height; try a smaller rock size");
    }
    return scene.layerGround
               ? Message::tr("no ground where this layer goes is steeper than %1 degrees; check "
                             "where it goes, or lower the slope",
                             {formatNumber(settings.slope)})
               : Message::tr("no ground that may take rocks is steeper than %1 degrees; check the "
                             "height range and cell size, or lower the slope",
                             {formatNumber(settings.slope)});
}

StageOutput run(const StageInput& input) {
    const Settings settings = table().read(input.values);
    const Scene& scene = input.scene;
    SteepGround ground;
    for (int zone = 0; zone < scene.zoneCount(); ++zone) {
        ground.rules.push_back(sectionRulesOf(scene.units(zone), settings));
    }
    ground.bands = spanBandsOf(input, settings, ground.rules);
    std::vector<Section> sections = findSections(ground.bands, ground.rules, input.cancel);
    // Rocks lean on the sections beside their own, which a preview need not follow far.
    std::erase_if(sections, [&](const Section& section) {
        const SectionRules& rules = ground.rules[section.spans.front().zone];
        return !isNearDressed(scene, section, scene.previewBounds ? rules.length : rules.reach());
    });
    const auto found = parallelMap(sections.size(), input.cancel, [&](std::size_t index) {
        const Hash key = keyOf(scene, sections[index]);
        return std::pair(key, regionOf(input, sections[index], key));
    });

    StageOutput output;
    SharedItems<Region>::Pointers regions;
    std::vector<Hash> keys;
    std::unordered_set<int> cliffs;
    ground.byKey = {found.begin(), found.end()};
    for (std::size_t index = 0; index < sections.size(); ++index) {
        const auto& [key, region] = found[index];
        if (isDropped(input, settings, *region)) {
            continue;
        }
        ground.regions.push_back(region);
        output.bytes += region->cells.size() * (sizeof(Cell) + 7 * sizeof(int)) +
                        3 * std::span(region->spans).size_bytes();
        if (isNearDressed(scene, sections[index], 0) &&
            scene.terrain->isAtOwnDatum(region->cells.front())) {
            regions.push_back(region);
            keys.push_back(key);
            cliffs.insert(sections[index].cliff);
        }
    }
    output.items = cliffs.size();
    if (regions.empty() && !scene.previewBounds) {
        output.warnings.push_back(whyNoRegions(scene, settings, !sections.empty()));
    }
    output.results.set(products::steepGround,
                       std::make_shared<const SteepGround>(std::move(ground)));
    output.results.set(products::steepSlope, std::make_shared<const double>(settings.slope));
    output.results.set(products::pieces,
                       perRegion(input, keys, products::pieces, [&](std::size_t region) {
                           return wholeRegion(*regions[region]);
                       }));
    output.results.set(products::regions,
                       std::make_shared<const SharedItems<Region>>(std::move(regions)));
    output.results.set(products::regionKeys, share(std::move(keys)));
    return output;
}

Reach reach(const Units& units, const Values& values) {
    const Settings settings = table().read(values);
    const SectionRules rules = sectionRulesOf(units, settings);
    return {units.metres(inCells(rules.longestCluster())),
            units.metres(inCells(rules.reach())) + units.metres(settings.smoothing)};
}

Overlay draw(const StageInput& /*input*/, const Results& made, ViewChoice /*choice*/) {
    return drawRegions(made, [](int, int) { return steepTint; });
}

} // namespace

StageType type() {
    return {.id = "mask",
            .label = QT_TRANSLATE_NOOP("Declarations", "Slope mask"),
            .help = QT_TRANSLATE_NOOP("Declarations", "Finds the steep ground."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "regions"),
            .needs = {},
            .makes = {&products::regions, &products::pieces},
            .parameters = table().parameters(),
            .run = run,
            .draw = draw,
            .reach = reach};
}

} // namespace scarp::stages::mask
