#include "app/cli/bake_task.h"

#include "app/cli/console.h"
#include "app/cli/input_loading.h"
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
#include "core/level/level_evaluator.h"
#include "core/project/layer_edits.h"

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

Level levelUpTo(Level level, const std::string& stage) {
    const auto [layer, id] = stageArgument(level.layers, stage);
    level.layers.resize(layer + 1);
    Recipe& recipe = level.layers.back().recipe;
    recipe.stages.resize(recipe.indexOf(id) + 1);
    return level;
}

Dressing evaluateWithProgress(const Scene& scene, const Level& level, ProgressBar& progress) {
    Texts steps;
    for (const Layer& layer : level.layers) {
        for (const Stage& stage : layer.recipe.stages) {
            steps.push_back((level.layers.size() > 1 ? layer.name + '/' : "") + stage.id);
        }
    }
    steps.emplace_back("writing");
    std::size_t next = 0;
    const auto showNext = [&] {
        progress.show(next + 1, steps.size() + 1, steps[next]);
        ++next;
    };
    showNext();
    return LevelEvaluator().evaluate(scene, level, CancelFlag::never(),
                                     [&](std::size_t, const Evaluation&) { showNext(); });
}

std::string describeCellFiles(const CellFileCounts& cells) {
    return "files: " + std::to_string(cells.written) + " written, " +
           std::to_string(cells.unchanged) + " unchanged, " + std::to_string(cells.removed) +
           " removed";
}

std::string describeChanges(const ExportedFile& file) {
    const ExportChanges& changes = file.changes;
    return pathText(file.path.filename()) + ": " + std::to_string(changes.added) + " added, " +
           std::to_string(changes.moved) + " moved, " + std::to_string(changes.removed) +
           (changes.isFirst ? " removed; it is the first export"
                            : " removed since the last export") +
           (file.cells ? "; " + describeCellFiles(*file.cells) : "");
}

void addWarnings(Input& input, std::initializer_list<std::optional<std::string>> warnings) {
    for (const std::optional<std::string>& warning : warnings) {
        if (warning) {
            input.warnings.push_back(*warning);
        }
    }
}

/// A part cannot know the changes, as a rock may have moved to another.
void printOutcome(const Input& input, const ExportSummary& summary, bool knowsChanges = true) {
    printInputWarnings(input);
    if (summary.rocks > 0) {
        printMessage("rocks placed: " + std::to_string(summary.rocks));
    }
    for (const ExportedFile& file : summary.files) {
        printMessage(knowsChanges || !file.cells
                         ? describeChanges(file)
                         : pathText(file.path.filename()) + ": " + describeCellFiles(*file.cells));
    }
}

} // namespace

std::vector<Option> BakeTask::options() {
    std::vector<Option> all = input_.options();
    all.push_back(
        {"--report", "FILE", "Writes times, counts, quality and warnings as JSON", &report_});
    all.push_back(
        {"--save-project", "FILE", "Saves all settings as a .scarp project", &saveProject_});
    all.push_back(
        {"--save-preset", "FILE", "Saves the layers, with what they have learned", &savePreset_});
    return all;
}

void BakeTask::run(const Input& input, const BakeOutputs& outputs) const {
    checkFiles(input, outputs.files, namedSourcesOf(input.project));
    if (outputs.lastStage) {
        levelUpTo({input.project.layers},
                  *outputs.lastStage); // A wrong id is refused before the long work.
    }
    withThreads(input.threads, [&] {
        std::optional<ProgressBar> progress(std::in_place);
        progress->show(0, 1, "reading");
        Input settled = input;
        SceneLoader loader;
        dress(settled, loadInput(loader, settled, false), outputs, progress);
    });
}

void BakeTask::run(const Input& input, const BakePlan& plan) const {
    const std::vector<Path> files = checkedOutputsOf(plan.setups);
    if (plan.part || plan.partsToFinish) {
        checkSetupsForParts(plan.setups);
    }
    checkFiles(input, files, namedSourcesOf(input.project));
    withThreads(input.threads, [&] { bake(input, plan, files); });
}

void BakeTask::bake(Input input, const BakePlan& plan, const std::vector<Path>& files) const {
    const std::optional<std::string> hindrance = whyNotInWindows(input.project, plan.setups);
    const bool asksForWindows = plan.part || plan.partsToFinish || !plan.cacheFolder.empty();
    if (asksForWindows && hindrance) {
        throw Error("with a cache or parts: " + *hindrance);
    }
    std::optional<ProgressBar> progress(std::in_place);
    progress->show(0, 1, "reading");
    SceneLoader loader;
    const bool isInWindows = asksForWindows || isBakedInWindows(*loader.worldOf(input.project),
                                                                input.project, plan.setups);
    const LoadedScene loaded = loadInput(loader, input, isInWindows);
    if (isInWindows || (!hindrance && isTooMuchAtOnce(loaded))) {
        checkFiles(input, files, loaded.sources);
        WorldDresser dresser(loader, input.project, {plan.cacheFolder, report_.has_value()});
        dressInWindows(input, loaded, dresser, plan, progress);
        return;
    }
    const auto add = [&](FileBatch& batch, const Project& project, const Dressing& dressing,
                         const SourceFiles&) {
        return addExports(batch, project, dressing, plan.setups).files;
    };
    dress(input, loaded, BakeOutputs{files, add}, progress);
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
    for (const Path& preset : input.presetFiles) {
        refuseOverwrite(preset, savePreset_, files);
    }
}

void BakeTask::dress(Input& input, const LoadedScene& loaded, const BakeOutputs& outputs,
                     std::optional<ProgressBar>& progress) const {
    checkFiles(input, outputs.files, loaded.sources);
    const Level level =
        outputs.lastStage ? levelUpTo(loaded.level, *outputs.lastStage) : loaded.level;
    const Dressing dressing = evaluateWithProgress(loaded.scene, level, *progress);
    BakeTotals totals(level.layers, report_.has_value());
    totals.addWork(dressing);
    totals.addRocks(*loaded.scene.library, *dressing.rocks());
    append(input.warnings, loaded.warnings);
    append(input.warnings, totals.warnings());
    if (!outputs.lastStage) {
        addWarnings(input, {totals.noRocksWarning(), hiddenLayersWarning(dressing)});
        append(input.warnings, outputWarnings(outputs.files, loaded.sources));
    }
    FileBatch batch;
    const std::vector<ExportedFile> exports =
        outputs.add(batch, input.project, dressing, loaded.sources);
    commit(batch, input, loaded, totals, exports);
    progress.reset();
    printOutcome(input, {totals.counts().rocks, exports});
}

void BakeTask::dressInWindows(Input& input, const LoadedScene& loaded, WorldDresser& dresser,
                              const BakePlan& plan, std::optional<ProgressBar>& progress) const {
    const auto show = [&](std::size_t done, std::size_t count) {
        progress->show(done, count,
                       "window " + std::to_string(done + 1) + " of " + std::to_string(count));
    };
    FileBatch batch;
    const ExportSummary summary =
        plan.partsToFinish ? finishParts(batch, dresser, plan.setups, *plan.partsToFinish)
        : plan.part        ? exportPart(batch, dresser, plan.setups, *plan.part, show)
                           : exportWorld(batch, dresser, plan.setups, show);
    // Those of the glimpse stand in when no ground was read.
    append(input.warnings, dresser.warnings().empty() ? loaded.warnings : dresser.warnings());
    if (!plan.partsToFinish && (!plan.part || summary.rocks > 0)) {
        append(input.warnings, dresser.totals().warnings());
        addWarnings(input,
                    {dresser.totals().noRocksWarning(), hiddenLayersWarning(dresser.frame())});
    }
    append(input.warnings, outputWarnings(checkedOutputsOf(plan.setups), loaded.sources));
    commit(batch, input, loaded, dresser.totals(), summary.files);
    progress.reset();
    printOutcome(input, summary, !plan.part && !plan.partsToFinish);
    if (plan.part) {
        printMessage("when all the parts are done, write the index with --finish " +
                     std::to_string(plan.part->count));
    }
}

void BakeTask::commit(FileBatch& batch, Input& input, const LoadedScene& loaded,
                      const BakeTotals& totals, const std::vector<ExportedFile>& exports) const {
    if (saveProject_ && !input.projectFile.empty() && !readyExportsOf(input.project).empty() &&
        !isSameFile(input.projectFile, pathFromText(*saveProject_))) {
        input.warnings.push_back(*saveProject_ + " exports to the same files as " +
                                 pathText(input.projectFile.filename()));
    }
    if (!input.changeFiles.empty() && !saveProject_) {
        input.warnings.emplace_back(
            "the changes hold for this run only; --save-project keeps them");
    }
    if (report_) {
        batch.add(pathArgument("--report", *report_),
                  encodeReport(totals, exports, input.warnings));
    }
    if (saveProject_) {
        const Path file = pathArgument("--save-project", *saveProject_);
        batch.add(file, checkedProjectBytes(projectToSave(input.project, *loaded.world), file));
    }
    if (savePreset_) {
        const Path file = pathArgument("--save-preset", *savePreset_);
        batch.add(file, checkedPresetBytes(presetOf(pathText(file.stem()), loaded.level,
                                                    loaded.scene.terrain.get()),
                                           file));
    }
    batch.commit();
}

} // namespace scarp::cli
