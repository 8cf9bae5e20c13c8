#include "core/pipeline/evaluation.h"

namespace scarp {

std::vector<std::string> Evaluation::warnings() const {
    std::vector<std::string> all;
    for (std::size_t index = 0; index < stages.size(); ++index) {
        for (const std::string& warning : stages[index]->output.warnings) {
            all.push_back(recipe.stages[index].id + ": " + warning);
        }
    }
    return all;
}

std::vector<Phrase> Evaluation::views(std::size_t stage) const {
    const Stage& shown = recipe.stages.at(stage);
    std::vector<Phrase> names;
    if (shown.type->views != nullptr && !shown.bypassed) {
        const int rounds = stage < stages.size() ? stages[stage]->output.rounds : 0;
        names = shown.type->views(scene.units(), shown.values, rounds);
    }
    names.insert(names.begin(), Phrase{QT_TRANSLATE_NOOP("Declarations", "Result")});
    return names;
}

Overlay Evaluation::draw(std::size_t stage, int view, const CancelFlag& cancel,
                         int colouring) const {
    view = view > 0 && view < std::ssize(views(stage)) ? view : 0;
    while (!stages.at(stage)->ran) {
        if (stage == 0) {
            return {};
        }
        --stage;
        view = 0;
    }
    const Stage& shown = recipe.stages[stage];
    const Results before = stage > 0 ? stages[stage - 1]->output.results : Results{};
    colouring = colouring < std::ssize(shown.type->colourings) ? colouring : 0;
    return shown.type->draw({scene, before, shown.values, cancel}, stages[stage]->output.results,
                            {view, colouring});
}

std::vector<Plot> Evaluation::plots(std::size_t stage, const CancelFlag& cancel) const {
    std::vector<Plot> all;
    if (stages.at(stage)->ran) {
        const Stage& shown = recipe.stages[stage];
        const Results before = stage > 0 ? stages[stage - 1]->output.results : Results{};
        for (const PlotType& plot : shown.type->plots) {
            all.push_back(
                plot.make({scene, before, shown.values, cancel}, stages[stage]->output.results));
        }
    }
    return all;
}

} // namespace scarp
