#include "app/cli/engine_commands.h"

#include "app/cli/console.h"
#include "app/cli/input_options.h"
#include "core/io/engines/calibration_kit.h"
#include "core/io/engines/engine_scripts.h"
#include "core/io/project/export_json.h"

namespace scarp::cli {
namespace {

/// A command that writes an engine's files into a folder.
class EngineCommand : public Command {
public:
    explicit EngineCommand(std::string folderHelp) : folderHelp_(std::move(folderHelp)) {}

    std::vector<Option> options() override {
        return {{"FOLDER", "PATH", folderHelp_, &folder_, true},
                {"--engine", "NAME", "unity, unreal, godot or blender", &engine_, true}};
    }

    void run() override {
        write(parseOption("--engine", engine_.value_or(""), parseTargetEngine),
              pathArgument("FOLDER", folder_.value_or("")));
    }

private:
    virtual void write(Engine engine, const Path& folder) const = 0;

    std::string folderHelp_;
    Text folder_;
    Text engine_;
};

class ScriptsCommand : public EngineCommand {
public:
    ScriptsCommand() : EngineCommand("The engine's project; for Blender, any folder") {}
    std::string name() const override { return "scripts"; }
    std::string help() const override { return "Copy an engine's scripts into its project"; }

private:
    void write(Engine engine, const Path& folder) const override {
        const InstalledScripts installed = installEngineScripts(engine, folder);
        for (const Path& copy : installed.keptAside) {
            printWarnings(
                {"a script differed from this version's, and is kept as " + pathText(copy)});
        }
        printMessage((installed.written.empty() ? "up to date: " : "copied to ") +
                     pathText(installed.folder));
        printMessage(engineScriptsHint(engine));
    }
};

class CalibrateCommand : public EngineCommand {
public:
    CalibrateCommand() : EngineCommand("The files go into a new folder inside this one") {}
    std::string name() const override { return "calibrate"; }
    std::string help() const override {
        return "Write a terrain, a rock and its placement, to check an engine with";
    }

private:
    void write(Engine engine, const Path& folder) const override {
        printMessage("the steps are in " +
                     pathText(writeCalibrationKit(engine, folder) / "README.txt"));
    }
};

} // namespace

std::unique_ptr<Command> makeScriptsCommand() {
    return std::make_unique<ScriptsCommand>();
}

std::unique_ptr<Command> makeCalibrateCommand() {
    return std::make_unique<CalibrateCommand>();
}

} // namespace scarp::cli
