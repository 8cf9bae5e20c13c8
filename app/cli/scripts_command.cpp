#include "app/cli/scripts_command.h"

#include "app/cli/console.h"
#include "app/cli/input_options.h"
#include "core/io/engine_scripts.h"

namespace scarp::cli {
namespace {

class ScriptsCommand : public Command {
public:
    std::string name() const override { return "scripts"; }
    std::string help() const override { return "Copy an engine's scripts into its project"; }

    std::vector<Option> options() override {
        return {{"FOLDER", "PATH", "The engine's project; for Blender, any folder", &folder_, true},
                {"--engine", "NAME", "unity, unreal, godot or blender", &engine_, true}};
    }

    void run() override {
        const Engine engine = parseOption("--engine", engine_.value_or(""), parseTargetEngine);
        const InstalledScripts installed =
            installEngineScripts(engine, pathArgument("FOLDER", folder_.value_or("")));
        for (const Path& copy : installed.keptAside) {
            printWarnings(
                {"a script differed from this version's, and is kept as " + pathText(copy)});
        }
        printMessage((installed.written.empty() ? "up to date: " : "copied to ") +
                     pathText(installed.folder));
        printMessage(engineScriptsHint(engine));
    }

private:
    Text folder_;
    Text engine_;
};

} // namespace

std::unique_ptr<Command> makeScriptsCommand() {
    return std::make_unique<ScriptsCommand>();
}

} // namespace scarp::cli
