#include "core/base/text.h"
#include "core/geometry/steep_cells.h"
#include "core/stages/painting.h"
#include "core/stages/stage_kit.h"

namespace scarp::stages::mask {
namespace {

struct Settings {
    double slope = 40; ///< Degrees.
    Length smoothing = {};
    Area minArea = {0.03, LengthUnit::Rocks};
    Length minHeight = inRocks(0.08);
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
          {0, 2}}}};
    return parameters;
}

void removeExcluded(Grid<std::uint8_t>& steep, const StageInput& input) {
    parallelFor(steep.rows(), input.cancel, [&](std::size_t index) {
        const int row = static_cast<int>(index);
        for (int column = 0; column < steep.columns(); ++column) {
            if (steep.at(column, row) != 0 &&
                input.scene.excludes(
                    {static_cast<std::uint16_t>(column), static_cast<std::uint16_t>(row)})) {
                steep.at(column, row) = 0;
            }
        }
    });
}

StageOutput run(const StageInput& input) {
    const Settings settings = table().read(input.values);
    const Units units = input.scene.units();
    Grid<std::uint8_t> steep =
        steepCells(*input.scene.terrain, settings.slope,
                   wholeCells(units, settings.smoothing, maxSamplesPerSide), input.cancel);
    if (input.scene.plan) {
        removeExcluded(steep, input);
    }
    std::vector<Region> regions = findRegions(steep, *input.scene.terrain, input.cancel);
    const std::size_t specks = std::erase_if(regions, [&](const Region& region) {
        return region.surfaceArea < units.squareMetres(settings.minArea) ||
               region.heightSpan < units.metres(settings.minHeight);
    });

    StageOutput output{{}, regions.size()};
    std::vector<Partition> pieces;
    for (const Region& region : regions) {
        pieces.push_back(wholeRegion(region));
        output.bytes += region.cells.size() * (sizeof(Cell) + 5 * sizeof(int));
    }
    if (regions.empty()) {
        output.warnings.push_back(
            specks > 0
                ? "every steep patch is under the least area or height; try a smaller rock size"
                : "no ground that may take rocks is steeper than " + formatNumber(settings.slope) +
                      " degrees; check the height range and cell size, or lower the slope");
    }
    output.results.steepSlope = settings.slope;
    output.results.regions = share(std::move(regions));
    output.results.pieces = share(std::move(pieces));
    return output;
}

Overlay draw(const StageInput& /*input*/, const Results& made, ViewChoice /*choice*/) {
    return paintRegions(made, [](int, int) { return Colour{240, 90, 50, 220}; });
}

} // namespace

StageType type() {
    return {.id = "mask",
            .label = QT_TRANSLATE_NOOP("Declarations", "Slope mask"),
            .help = QT_TRANSLATE_NOOP("Declarations", "Finds the steep ground."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "regions"),
            .needs = {},
            .makes = {Product::Regions, Product::Pieces},
            .parameters = table().parameters(),
            .run = run,
            .draw = draw};
}

} // namespace scarp::stages::mask
