#include "core/sites/neck_cut.h"
#include "core/sites/products.h"
#include "core/stages/piece_drawing.h"
#include "core/stages/stage_helpers.h"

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

std::vector<CutStep> cutStepsOf(const Units& units, const Values& values) {
    std::vector<CutStep> cutSteps;
    for (const Length step : table().read(values).steps) {
        cutSteps.push_back({units.cells(step)});
    }
    if (cutSteps.empty()) {
        // Cores far apart would meet midway, where an edit near either could move the cut.
        for (const Length step : ladder(units)) {
            cutSteps.push_back({units.cells(step), units.cells(inRocks(2))});
        }
    }
    return cutSteps;
}

StageOutput run(const StageInput& input) {
    return withPieces(input, [&](const Region& region, const Partition& partition) {
        return cutAtNecks(region, partition, cutStepsOf(unitsOf(input, region), input.values),
                          input.cancel);
    });
}

std::vector<Phrase> views(const Units& units, const Values& values, int /*rounds*/) {
    std::vector<Phrase> names;
    for (const CutStep& cutStep : cutStepsOf(units, values)) {
        names.push_back({QT_TRANSLATE_NOOP("Declarations", "Step %1: cores at %2 m"),
                         {static_cast<double>(names.size() + 1), cutStep.step * units.cellSize}});
    }
    return names;
}

Overlay draw(const StageInput& input, const Results& /*made*/, ViewChoice choice) {
    return paintEachRegion(input, choice.colouring, [&](std::size_t index) {
        const Region& region = input.before.at(products::regions)[index];
        const Partition& uncut = input.before.at(products::pieces)[index];
        const std::vector<CutStep> cutSteps = cutStepsOf(unitsOf(input, region), input.values);
        const std::size_t stepsDone = choice.view == 0 ? cutSteps.size() : choice.view;
        std::vector<Partition> states{uncut};
        for (const CutStep& cutStep : cutSteps) {
            states.push_back(cutAtNecks(region, states.back(), {&cutStep, 1}, input.cancel));
        }
        Overlay overlay = paintHistory(input.scene, region, historyOfCuts(states),
                                       cutSteps.size() - stepsDone, choice.colouring);
        const Partition& after = states[stepsDone];
        const Partition& before = choice.view == 0 ? after : states[stepsDone - 1];
        addBorders(overlay, region, *input.scene.terrain, darkLine, 1,
                   [&](int cell, int other) { return !before.together(cell, other); });
        if (choice.view > 0) {
            const auto isCore = coreCells(region, before, cutSteps[stepsDone - 1].step);
            for (int cell = 0; cell < region.size(); ++cell) {
                overlay.cells[cell].colour.alpha = isCore[cell] != 0 ? 255 : 70;
            }
            addBorders(overlay, region, *input.scene.terrain, brightLine, 3,
                       [&](int cell, int other) {
                           return before.together(cell, other) && !after.together(cell, other);
                       });
        }
        return overlay;
    });
}

Plot coresPerStep(const StageInput& input, const Results& /*made*/) {
    Plot plot{std::vector<int>(cutStepsOf(input.scene.units(), input.values).size(), 0)};
    for (std::size_t index = 0; index < input.before.at(products::regions).size(); ++index) {
        const Region& region = input.before.at(products::regions)[index];
        const std::vector<CutStep> cutSteps = cutStepsOf(unitsOf(input, region), input.values);
        Partition partition = input.before.at(products::pieces)[index];
        for (std::size_t step = 0; step < cutSteps.size(); ++step) {
            plot.counts[step] += countCores(region, partition, cutSteps[step].step);
            partition =
                cutAtNecks(region, std::move(partition), {&cutSteps[step], 1}, input.cancel);
        }
    }
    return plot;
}

} // namespace

StageType type() {
    return {.id = "cut",
            .label = QT_TRANSLATE_NOOP("Declarations", "Cut at necks"),
            .help = QT_TRANSLATE_NOOP("Declarations",
                                      "Cuts the steep ground, too finely, wherever it narrows."),
            .itemName = QT_TRANSLATE_NOOP("Declarations", "pieces"),
            .needs = {&products::regions, &products::pieces},
            .makes = {&products::pieces},
            .parameters = table().parameters(),
            .run = run,
            .draw = draw,
            .views = views,
            .colourings = pieceColourings(),
            .plots = {{"steps", QT_TRANSLATE_NOOP("Declarations", "cores"), coresPerStep}}};
}

} // namespace scarp::stages::cut
