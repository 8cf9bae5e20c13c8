#include "app/cli/farm_command.h"

#include "app/cli/console.h"
#include "app/cli/export_options.h"
#include "app/cli/input_loading.h"
#include "core/base/append.h"
#include "core/base/parallel.h"
#include "core/io/export/output_checks.h"
#include "core/io/files/file_batch.h"
#include "core/io/project/project_file.h"
#include "core/io/terrain/world_terrain.h"
#include "core/io/world/farm_job.h"
#include "core/io/world/world_export.h"

#include <QCoreApplication>

namespace scarp::cli {
namespace {

constexpr double cellsOfUsualPart = 4096.0 * 4096;
constexpr double mostUsualParts = 1000; ///< Slurm's own default limit on an array.

int usualPartCount(const WorldTerrain& world) {
    return static_cast<int>(
        std::min(std::ceil(cellCountOf(world.cells()) / cellsOfUsualPart), mostUsualParts));
}

class FarmCommand : public Command {
public:
    std::string name() const override { return "farm"; }
    std::string help() const override {
        return "Write a job that bakes in parts, for Slurm and for render farms";
    }

    std::vector<Option> options() override {
        std::vector<Option> all{
            {"--job-folder", "FOLDER", "Where the job is written. Default: scarp_job", &folder_},
            {"--parts", "N", "Default: one for each 4096 x 4096 cells", &parts_},
            {"--program", "PATH",
             "How the farm's machines start scarp-cli. Default: this one's path", &program_},
            {"--cache", "FOLDER", "A cache that the parts share", &cache_}};
        append(all, export_.options());
        append(all, input_.options());
        return all;
    }

    void run() override {
        export_.checkNames();
        Input input = input_.read();
        const std::vector<ExportSetup> setups = export_.apply(input, true);
        checkSetupsForParts(setups);
        if (const auto hindrance = whyNotInWindows(input.project, setups)) {
            throw Error(*hindrance);
        }
        FarmJob job{pathArgument("--job-folder", folder_.value_or("scarp_job")),
                    parts_ ? parseOption("--parts", *parts_, parsePartCount) : 0,
                    program_.value_or(QCoreApplication::applicationFilePath().toStdString()),
                    cache_ ? pathArgument("--cache", *cache_) : Path()};
        if (!input.projectFile.empty() && isSameFile(input.projectFile, job.projectFile())) {
            throw Error(pathText(input.projectFile) + ": it is an input, and would be overwritten");
        }
        withThreads(input.threads, [&] { write(job, input, setups); });
        printInputWarnings(input);
        printMessage("parts: " + std::to_string(job.parts));
        printMessage("for Slurm, run: sh " + pathText(job.submitFile()));
        printMessage("for a render farm, submit: " + pathText(job.templateFile()));
    }

private:
    static void write(FarmJob& job, Input& input, const std::vector<ExportSetup>& setups) {
        SceneLoader loader;
        const LoadedScene loaded = loadInput(loader, input, true);
        checkOutputs(checkedOutputsOf(setups), loaded.sources);
        append(input.warnings, loaded.warnings);
        job.parts = job.parts > 0 ? job.parts : usualPartCount(*loaded.world);
        Project project = projectToSave(settledProject(input.project, loaded), *loaded.world);
        project.exports = setups;
        confirmGuesses(project, loaded.guesses); // They are said here, and not in every log.

        makeFolderFor(job.projectFile());
        FileBatch batch;
        batch.add(job.projectFile(), checkedProjectBytes(project, job.projectFile()));
        for (const auto& [file, bytes] : encodeFarmJob(job)) {
            batch.add(file, bytes);
        }
        batch.commit();
    }

    InputOptions input_;
    ExportOptions export_;
    Text folder_;
    Text parts_;
    Text program_;
    Text cache_;
};

} // namespace

std::unique_ptr<Command> makeFarmCommand() {
    return std::make_unique<FarmCommand>();
}

} // namespace scarp::cli
