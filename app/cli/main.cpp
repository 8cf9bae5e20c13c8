#include "app/cli/bake_command.h"
#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "app/cli/engine_commands.h"
#include "app/cli/example_command.h"
#include "app/cli/farm_command.h"
#include "app/cli/lock_command.h"
#include "app/cli/render_command.h"
#include "app/cli/stages_command.h"
#include "app/cli/terrain_command.h"
#include "render/headless_context.h"

#include <QGuiApplication>

#include <csignal>

#ifdef _WIN32
#include <windows.h>
#endif

namespace scarp::cli {
namespace {

enum ExitStatus { Done = 0, BadInput = 1, BadUsage = 2 };

Commands allCommands() {
    Commands commands;
    commands.push_back(makeBakeCommand());
    commands.push_back(makeFarmCommand());
    commands.push_back(makeRenderCommand());
    commands.push_back(makeLockCommand());
    commands.push_back(makeTerrainCommand());
    commands.push_back(makeStagesCommand());
    commands.push_back(makeExampleCommand());
    commands.push_back(makeScriptsCommand());
    commands.push_back(makeCalibrateCommand());
    return commands;
}

ExitStatus runProgram() {
    try {
        Texts arguments;
        // Qt has them in Unicode on Windows too.
        for (const QString& argument : QCoreApplication::arguments().mid(1)) {
            arguments.push_back(argument.toStdString());
        }
        const Commands commands = allCommands();
        if (Command* command = parseCommandLine(commands, arguments)) {
            command->run();
        }
        return Done;
    } catch (const UsageError& error) {
        printMessage(std::string("error: ") + error.what());
        printMessage("For the commands and their options: scarp-cli [COMMAND] --help");
        return BadUsage;
    } catch (const std::bad_alloc&) {
        printMessage("error: there is not enough memory");
    } catch (const std::exception& error) {
        printMessage(std::string("error: ") + error.what());
    }
    return BadInput;
}

} // namespace
} // namespace scarp::cli

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    // A limit on file size then fails the write, with a message, rather than ending the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
#ifdef _WIN32
    SetConsoleOutputCP(CP_UTF8);
#endif
    const bool needsDesktop =
        scarp::headlessNeedsDesktop && argc > 1 && std::string_view(argv[1]) == "render";
    const auto application = needsDesktop ? std::make_unique<QGuiApplication>(argc, argv)
                                          : std::make_unique<QCoreApplication>(argc, argv);
    return scarp::cli::runProgram();
}
