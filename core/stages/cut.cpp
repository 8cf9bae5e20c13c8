#include "core/geometry/neck_cut.h"
#include "core/stages/painting.h"
#include "core/stages/stage_kit.h"

namespace scarp::stages::cut {
namespace {

struct Settings {
    Steps steps = {};
};

Steps ladder(const Units& /*units*/) {
    return {inRocks(1), inRocks(0.7), inRocks(0.5), inRocks(0.35), inRocks(0.25), inRocks(0.17)};
}

const ParameterTable<Settings>& table() {
    static const ParameterTable<Settings> parameters{
        {&Settings::steps,
         {"steps",
          QT_TRANSLATE_NOOP("Declarations", "Steps"),
          QT_TRANSLATE_NOOP("Declarations",
                            "One cut per step, in order. A step cuts necks up to twice as wide as "
                            "itself: large steps part broad faces, small ones part ledges. Auto is "
                            "a ladder down from the rock size."),
          "",
          positiveSize,
          {0.05, 3},
          {},
          {},
          ladder}}};
    return parameters;
}

struct Rung {
    float step;  ///< Cells.
    float reach; ///< Cells.
};

std::vector<Rung> rungsOf(const Units& units, const Values& values) {
    std::vector<Rung> rungs;
    for (const Length step : table().read(values).steps) {
        rungs.push_back({units.cells(step), std::numeric_limits<float>::infinity()});
    }
    if (rungs.empty()) {
        // Cores far apart would meet midway, where an edit near either could move the cut.
        for (const Length step : ladder(units)) {
            rungs.push_back({units.cells(step), units.cells(inRocks(2))});
        }
    }
    return rungs;
}

Partition cutBy(std::span<const Rung> rungs, const Region& region, Partition partition,
                const CancelFlag& cancel) {
    for (const Rung& rung : rungs) {
        cancel.throwIfCancelled();
        partition = cutAtNecks(region, partition, rung.step, rung.reach);
    }
    return partition;
}

StageOutput run(const StageInput& input) {
    const std::vector<Rung> rungs = rungsOf(input.scene.units(), input.values);
    return withPieces(input, [&](const Region& region, const Partition& partition) {
        return cutBy(rungs, region, partition, input.cancel);
    });
}

std::vector<Phrase> views(const Units& units, const Values& values, int /*rounds*/) {
    std::vector<Phrase> names;
    for (const Rung& rung : rungsOf(units, values)) {
        names.push_back({QT_TRANSLATE_NOOP("Declarations", "Step %1: cores at %2 m"),
                         {static_cast<double>(names.size() + 1), rung.step * units.cellSize}});
    }
    return names;
}

Overlay draw(const StageInput& input, const Results& made, ViewChoice choice) {
    const int view = choice.view;
    if (view == 0) {
        return paintPieces(input, made);
    }
    const std::vector<Rung> rungs = rungsOf(input.scene.units(), input.values);
    const Rung& shown = rungs.at(view - 1);
    Overlay overlay;
    for (std::size_t index = 0; index < made.regions->size(); ++index) {
        const Region& region = (*made.regions)[index];
        const Partition before = cutBy(std::span(rungs).first(view - 1), region,
                                       (*input.before.pieces)[index], input.cancel);
        const Partition after = cutAtNecks(region, before, shown.step, shown.reach);
        const std::vector<std::uint8_t> isCore = coreCells(region, before, shown.step);
        for (int cell = 0; cell < region.size(); ++cell) {
            Colour colour = colourOfId(after.pieces[after.pieceOfCell[cell]].id);
            colour.alpha = isCore[cell] != 0 ? 255 : 70;
            overlay.cells.push_back({region.cells[cell], colour});
        }
        addBorders(overlay, region, *input.scene.terrain, darkLine, 1,
                   [&](int cell, int other) { return !before.together(cell, other); });
        addBorders(overlay, region, *input.scene.terrain, brightLine, 3, [&](int cell, int other) {
            return before.together(cell, other) && !after.together(cell, other);
        });
    }
    return overlay;
}

} // namespace

StageType type() {
    return {.id = "cut",
            .label = QT_TRANSLATE_NOOP("Declarations", "Cut at necks"),
            .help = QT_TRANSLATE_NOOP("Declarations",
                                      "Cuts the steep ground, too finely, wherever it narrows."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "pieces"),
            .needs = {Product::Regions, Product::Pieces},
            .makes = {Product::Pieces},
            .parameters = table().parameters(),
            .run = run,
            .draw = draw,
            .views = views};
}

} // namespace scarp::stages::cut
