#include "app/cli/bake_task.h"

#include "app/cli/console.h"
#include "app/cli/report.h"
#include "core/analysis/no_rocks.h"
#include "core/base/append.h"
#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/io/export/output_checks.h"
#include "core/io/project/preset_file.h"
#include "core/io/project/project_file.h"
#include "core/io/project/scene_loader.h"
#include "core/pipeline/evaluator.h"
#include "core/placement/rocks.h"

namespace scarp::cli {
namespace {

/// A project or preset that was read may be replaced only by a new version of itself.
void refuseOverwrite(const Path& source, const Text& newVersion, const std::vector<Path>& files) {
    for (const Path& file : files) {
        const bool isNewVersion = newVersion && isSameFile(file, pathFromText(*newVersion));
        if (!source.empty() && !isNewVersion && isSameFile(source, file)) {
            throw Error(pathText(file) + ": it is an input, and would be overwritten");
        }
    }
}

/// Also settles the rock size, and adds the warnings of the files.
LoadedScene loadScene(Input& input) {
    LoadedScene loaded = SceneLoader().load(input.project);
    append(input.warnings, loaded.warnings);
    const float cellSize = loaded.scene.terrain->cellSize();
    if (!input.rockSizeChosen) {
        loaded.scene.rockSize = defaultRockSize(cellSize);
    }
    if (input.budget) {
        const BudgetFit fit = fitToBudget(loaded.scene, input.project.recipe, *input.budget);
        loaded.scene.rockSize = fit.rockSize;
        if (!fit.isClose()) {
            input.warnings.push_back("the nearest rock size uses only " +
                                     formatRounded(100 * fit.used, 0) + "% of the budget");
        }
    } else if (!input.rockSizeChosen) {
        input.warnings.push_back("no --rock-size was given, so it is " +
                                 formatNumber(loaded.scene.rockSize) + " m, the default for " +
                                 formatNumber(cellSize) + " m cells");
    }
    input.project.rockSize = loaded.scene.rockSize;
    return loaded;
}

Evaluation evaluateWithProgress(const Scene& scene, const Recipe& recipe, ProgressBar& progress) {
    const auto showStage = [&](std::size_t next) {
        const std::size_t total = recipe.stages.size();
        progress.show(next + 1, total + 2, next < total ? recipe.stages[next].id : "writing");
    };
    showStage(0);
    return Evaluator().evaluate(scene, recipe, CancelFlag::never(),
                                [&](const Evaluation& soFar) { showStage(soFar.stages.size()); });
}

std::string describeChanges(const ExportedFile& file) {
    const ExportChanges& changes = file.changes;
    return pathText(file.path.filename()) + ": " + std::to_string(changes.added) + " added, " +
           std::to_string(changes.moved) + " moved, " + std::to_string(changes.removed) +
           (changes.isFirst ? " removed; it is the first export"
                            : " removed since the last export");
}

} // namespace

std::vector<Option> BakeTask::options() {
    std::vector<Option> all = input_.options();
    all.push_back(
        {"--report", "FILE", "Writes times, counts, quality and warnings as JSON", &report_});
    all.push_back(
        {"--save-project", "FILE", "Saves all settings as a .scarp project", &saveProject_});
    all.push_back({"--save-preset", "FILE", "Saves the recipe and the rock size", &savePreset_});
    return all;
}

void BakeTask::run(const Input& input, const BakeOutputs& outputs) const {
    checkFiles(input, outputs.files, namedSourcesOf(input.project));
    withThreads(input.threads, [&] { dress(input, outputs); });
}

void BakeTask::checkFiles(const Input& input, std::vector<Path> files,
                          const SourceFiles& sources) const {
    for (const auto& [option, text] : {std::pair{"--report", report_},
                                       {"--save-project", saveProject_},
                                       {"--save-preset", savePreset_}}) {
        if (text) {
            files.push_back(pathArgument(option, *text));
        }
    }
    checkOutputs(files, sources);
    refuseOverwrite(input.projectFile, saveProject_, files);
    refuseOverwrite(input.presetFile, savePreset_, files);
}

void BakeTask::dress(Input input, const BakeOutputs& outputs) const {
    const Project& project = input.project;
    Recipe recipe = project.recipe;
    if (outputs.lastStage) {
        recipe.stages.resize(recipe.indexOf(*outputs.lastStage) + 1);
    }
    std::optional<ProgressBar> progress(std::in_place);
    progress->show(0, 1, "reading");
    const LoadedScene loaded = loadScene(input);
    checkFiles(input, outputs.files, loaded.sources);
    const Evaluation evaluation = evaluateWithProgress(loaded.scene, recipe, *progress);
    append(input.warnings, evaluation.warnings());
    if (!outputs.lastStage) {
        if (const auto warning = noRocksWarning(evaluation)) {
            input.warnings.push_back(*warning);
        }
        append(input.warnings, outputWarnings(outputs.files, loaded.sources));
    }
    if (saveProject_ && !input.projectFile.empty() && !readyExportsOf(project).empty() &&
        !isSameFile(input.projectFile, pathFromText(*saveProject_))) {
        input.warnings.push_back(*saveProject_ + " exports to the same files as " +
                                 pathText(input.projectFile.filename()));
    }

    FileBatch batch;
    const std::vector<ExportedFile> exports = outputs.add(batch, project, evaluation);
    if (report_) {
        batch.add(pathArgument("--report", *report_),
                  encodeReport(evaluation, exports, input.warnings));
    }
    if (saveProject_) {
        const Path file = pathArgument("--save-project", *saveProject_);
        batch.add(file, checkedProjectBytes(project, file));
    }
    if (savePreset_) {
        const Path file = pathArgument("--save-preset", *savePreset_);
        batch.add(file, checkedPresetBytes(
                            {pathText(file.stem()), "", project.rockSize, project.recipe}, file));
    }
    batch.commit();

    progress.reset();
    printWarnings(input.warnings);
    if (input.budget) {
        printMessage("rock size for the budget: " + formatNumber(project.rockSize) + " m");
    }
    if (!finalRocks(evaluation).empty()) {
        printMessage("rocks placed: " + std::to_string(exportedRockCount(evaluation)));
    }
    for (const ExportedFile& file : exports) {
        printMessage(describeChanges(file));
    }
}

} // namespace scarp::cli
