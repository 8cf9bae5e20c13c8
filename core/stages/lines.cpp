#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"
#include "core/model/markup/guides.h"
#include "core/params/parameter_table.h"
#include "core/stages/debug_draw.h"
#include "core/stages/stage_helpers.h"

namespace scarp::stages::lines {
namespace {

constexpr float verticesPerRock = 4;
constexpr int smoothingVertices = 3;

enum class Along { Water, Roads, DrawnLines, Lip, Toe };

struct Settings {
    Along along = Along::Water;
    double slope = defaultSteepSlope; ///< Degrees.
    Length minHeight = inRocks(2);
    Length minLength = inRocks(3);

    bool followsCliffs() const { return along == Along::Lip || along == Along::Toe; }
};

const ParameterTable<Settings>& table() {
    constexpr auto followsCliffs = [](const Settings& settings) {
        return settings.followsCliffs();
    };
    static const ParameterTable<Settings> parameters{
        {&Settings::along,
         {"along",
          QT_TRANSLATE_NOOP("Declarations", "Along"),
          QT_TRANSLATE_NOOP("Declarations",
                            "The water's edge, the sides of the roads, the lines that you have "
                            "drawn, or the top or the foot of the cliffs."),
          "",
          {},
          {},
          {QT_TRANSLATE_NOOP("Declarations", "water"), QT_TRANSLATE_NOOP("Declarations", "roads"),
           QT_TRANSLATE_NOOP("Declarations", "drawn lines"),
           QT_TRANSLATE_NOOP("Declarations", "lip"), QT_TRANSLATE_NOOP("Declarations", "toe")}}},
        {&Settings::slope,
         {"slope",
          QT_TRANSLATE_NOOP("Declarations", "Slope"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "Ground steeper than this is a cliff. Less moves the lines out onto gentler ground."),
          QT_TRANSLATE_NOOP("Declarations", "degrees"),
          {1, 89},
          {15, 80}},
         followsCliffs},
        {&Settings::minHeight,
         {"min_height",
          QT_TRANSLATE_NOOP("Declarations", "Least height"),
          QT_TRANSLATE_NOOP("Declarations", "Where a cliff is lower than this, it gets no line."),
          "",
          anySize,
          {0, 10}},
         followsCliffs},
        {&Settings::minLength,
         {"min_length",
          QT_TRANSLATE_NOOP("Declarations", "Least length"),
          QT_TRANSLATE_NOOP(
              "Declarations",
              "Shorter lines are left out. More passes over puddles and scraps of cliff."),
          "",
          anySize,
          {0, 30}}}};
    return parameters;
}

/// The hash of the terrain on which the lines of cliffs were traced.
constexpr Product<Hash> tracedTerrain{{QT_TRANSLATE_NOOP("Message", "traced terrains")}};

struct DrapedLine {
    std::shared_ptr<const Region> region;
    Shared<EdgeLine> edge;
    LineKind kind;
    Hash key;
};

struct FoundLine {
    Contour contour;
    LineKind kind;
};

std::vector<FoundLine> foundLines(const StageInput& input, const Settings& settings,
                                  const Guides& guides) {
    const Heightfield& terrain = *input.scene.terrain;
    std::vector<FoundLine> lines;
    const auto add = [&](std::vector<Contour> contours) {
        for (Contour& contour : contours) {
            lines.push_back({std::move(contour), {0, settings.followsCliffs()}});
        }
    };
    if (settings.followsCliffs()) {
        add(cliffLines(terrain,
                       {settings.along == Along::Lip ? CliffEnd::Lip : CliffEnd::Toe,
                        radians(settings.slope), input.scene.units().metres(settings.minHeight)},
                       input.cancel));
    } else if (settings.along != Along::Water) {
        for (const GuideLine& line :
             settings.along == Along::Roads ? guides.roads : guides.drawnLines) {
            lines.push_back({{line.points}, {line.halfWidth}});
        }
    } else if (guides.waterLevel) {
        add(waterLines(terrain, *guides.waterLevel, input.cancel));
    }
    return lines;
}

std::string whyNoLines(const Settings& settings, const Guides& guides) {
    switch (settings.along) {
    case Along::Water:
        return guides.waterLevel
                   ? Message::tr("the water level of %1 m meets no ground",
                                 {formatNumber(*guides.waterLevel)})
                   : Message::tr("there is no water; set the water level (--water-level)");
    case Along::Roads:
        return Message::tr("there is no road; draw or import one");
    case Along::DrawnLines:
        return Message::tr("there is no drawn line; draw a road, and let it keep no rocks out");
    default:
        return Message::tr(
            "no cliff is steep and high enough; lower the slope or the least height");
    }
}

/// Metres of the legs that may come into an extent.
double lengthWithin(const Contour& line, const Eigen::AlignedBox2f& extent) {
    double length = 0;
    for (std::size_t index = 1; index < line.points.size(); ++index) {
        const auto leg = Eigen::AlignedBox2f(line.points[index - 1]).extend(line.points[index]);
        length += leg.intersects(extent) ? leg.sizes().norm() : 0;
    }
    return length;
}

Hash keyOf(const EdgeLine& line, const Region& region, const LineKind& kind,
           const Heightfield& terrain) {
    Hash key = hashReal(kind.halfWidth);
    for (const EdgeVertex& vertex : line.vertices) {
        key = hashOf(key, vertex.place);
    }
    forTilesOf(region.spans, terrain,
               [&](int tile) { key = hashOf(key, terrain.tileHashes().values()[tile]); });
    return key;
}

std::vector<DrapedLine> draped(const FoundLine& found, const Heightfield& terrain, float spacing) {
    std::vector<DrapedLine> lines;
    for (EdgeLine& line : drapedLines(found.contour, terrain, spacing)) {
        smoothLine(line, found.kind.isOfCliff ? smoothingVertices : 0);
        const auto region = std::make_shared<const Region>(regionUnder(line, terrain));
        const Hash key = keyOf(line, *region, found.kind, terrain);
        lines.push_back({region, share(std::vector{std::move(line)}), found.kind, key});
    }
    return lines;
}

StageOutput run(const StageInput& input) {
    const Settings settings = table().read(input.values);
    const Scene& scene = input.scene;
    const Heightfield& terrain = *scene.terrain;
    for (const Results* earlier : input.earlier) {
        // No mark moves a cliff's lines.
        if (const Hash* traced = earlier->find(tracedTerrain);
            traced != nullptr && *traced == terrain.contentHash()) {
            return {*earlier, earlier->at(products::regions).size()};
        }
    }
    const Guides none;
    const Guides& guides = scene.guides ? *scene.guides : none;
    std::vector<FoundLine> found = foundLines(input, settings, guides);
    StageOutput output;
    if (found.empty()) {
        output.warnings.push_back(whyNoLines(settings, guides));
    }
    std::erase_if(found, [&](const FoundLine& line) {
        return lengthOf(line.contour) < scene.units().metres(settings.minLength);
    });
    double length = 0;
    for (const FoundLine& line : found) {
        length += lengthWithin(line.contour, terrain.extent());
    }
    if (length > maxRocks * scene.rockSize) {
        throw Error(
            Message::tr("%1 m of line are too much for a rock size of %2 m; use a larger one",
                        {formatRounded(length, 0), formatNumber(scene.rockSize)}));
    }

    const float spacing =
        std::min(terrain.cellSize(), static_cast<float>(scene.rockSize) / verticesPerRock);
    SharedItems<Region>::Pointers regions;
    SharedItems<std::vector<EdgeLine>>::Pointers edges;
    SharedItems<LineKind>::Pointers kinds;
    std::vector<Hash> keys;
    for (const DrapedLine& line :
         parallelConcat(found.size(), input.cancel, [&](std::size_t index) {
             return draped(found[index], terrain, spacing);
         })) {
        regions.push_back(line.region);
        edges.push_back(line.edge);
        kinds.push_back(std::make_shared<const LineKind>(line.kind));
        keys.push_back(line.key);
        output.bytes += 2 * std::span(line.edge->front().vertices).size_bytes();
    }
    if (settings.followsCliffs() && !keys.empty()) {
        output.results.set(tracedTerrain, std::make_shared<const Hash>(terrain.contentHash()));
    }
    output.items = keys.size();
    if (keys.empty() && output.warnings.empty()) {
        output.warnings.push_back(
            Message::tr("every line is under the least length, or off the map"));
    }
    output.results.set(products::regions,
                       std::make_shared<const SharedItems<Region>>(std::move(regions)));
    output.results.set(products::edges, std::make_shared<const SharedItems<std::vector<EdgeLine>>>(
                                            std::move(edges)));
    output.results.set(products::lineKinds,
                       std::make_shared<const SharedItems<LineKind>>(std::move(kinds)));
    output.results.set(products::regionKeys, share(std::move(keys)));
    return output;
}

Overlay draw(const StageInput& /*input*/, const Results& made, ViewChoice /*choice*/) {
    Overlay overlay;
    for (const std::vector<EdgeLine>& lines : made.at(products::edges)) {
        const EdgeLine& line = lines.front();
        for (int vertex = 0; vertex < line.size(); ++vertex) {
            overlay.lines.push_back(
                {line.at(vertex), line.at(vertex + 1), colourOfId(line.vertices.front().place), 3});
        }
    }
    return overlay;
}

Reach reach(const Units& units, const Values& values) {
    const Settings settings = table().read(values);
    return {0, units.metres(settings.minLength) +
                   (settings.followsCliffs() ? units.metres(inCells(mostCliffSteps)) : 0)};
}

} // namespace

StageType type() {
    return {.id = "lines",
            .label = QT_TRANSLATE_NOOP("Declarations", "Trace lines"),
            .help =
                QT_TRANSLATE_NOOP("Declarations", "Finds the lines that stones are to follow. It "
                                                  "starts a recipe, in place of the slope mask."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "lines"),
            .needs = {},
            .makes = {&products::regions, &products::edges, &products::lineKinds},
            .usesGuides = true,
            .parameters = table().parameters(),
            .run = run,
            .draw = draw,
            .reach = reach};
}

} // namespace scarp::stages::lines
