#include "app/cli/command_line.h"

#include "core/base/text.h"

#include <CLI/CLI.hpp>

namespace scarp::cli {
namespace {

CLI::Option* declareTarget(CLI::App& parser, const Option& option) {
    if (const auto* list = std::get_if<Texts*>(&option.target)) {
        if (option.form.empty()) {
            return parser.add_flag(option.names, **list, option.help);
        }
        return parser.add_option(option.names, **list, option.help)
            ->allow_extra_args(false)
            ->type_name(option.form);
    }
    Text* target = std::get<Text*>(option.target);
    if (option.form.empty()) {
        const auto store = [target](std::int64_t count) { *target = count > 0 ? "true" : "false"; };
        return parser.add_flag_function(option.names, store, option.help);
    }
    const auto store = [target](const std::string& text) { *target = text; };
    return parser.add_option_function<std::string>(option.names, store, option.help)
        ->type_name(option.form);
}

/// Says what is wrong with the first word that `parser` had no use for.
void refuseLeftovers(const CLI::App& parser) {
    Texts leftovers = parser.remaining();
    std::erase(leftovers, "--");
    if (leftovers.empty()) {
        return;
    }
    const std::string word = leftovers.front().substr(0, leftovers.front().find('='));
    const bool isOption = word.starts_with('-');
    Texts known;
    if (isOption) {
        for (const CLI::Option* option : parser.get_options()) {
            for (const std::string& name : option->get_lnames()) {
                known.push_back("--" + name);
            }
        }
    } else {
        for (const CLI::App* command : parser.get_subcommands({})) {
            known.push_back(command->get_name());
        }
    }
    if (known.empty()) {
        throw UsageError(inQuotes(leftovers.front()) + " is one argument too many");
    }
    throw UsageError(std::string("there is no ") + (isOption ? "option " : "command ") +
                     inQuotes(word) + " here; the nearest is " +
                     inQuotes(nearestWord(word, known)));
}

void refuseAnyLeftovers(const CLI::App& parser) {
    refuseLeftovers(parser);
    for (const CLI::App* command : parser.get_subcommands()) {
        refuseLeftovers(*command);
    }
}

} // namespace

Command* parseCommandLine(const Commands& commands, const Texts& arguments) {
    CLI::App parser("Dresses the steep ground of a terrain with rock prefabs.", "scarp-cli");
    parser.set_version_flag("--version", "scarp-cli " SCARP_VERSION, "Print the version and exit");
    parser.footer("Exit status: 0 done, 1 bad input or a failed write, 2 bad usage.");
    parser.allow_extras()->allow_windows_style_options(false)->require_subcommand(0, 1);
    Texts names;
    for (const auto& command : commands) {
        names.push_back(command->name());
        CLI::App* commandParser = parser.add_subcommand(command->name(), command->help());
        for (const Option& option : command->options()) {
            declareTarget(*commandParser, option)->required(option.required)->group(option.group);
        }
    }
    try {
        parser.parse(Texts(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::Success& request) {
        parser.exit(request);
        return nullptr;
    } catch (const CLI::ParseError& error) {
        refuseAnyLeftovers(parser);
        throw UsageError(error.what());
    }
    refuseAnyLeftovers(parser);
    for (const auto& command : commands) {
        if (parser.got_subcommand(command->name())) {
            return command.get();
        }
    }
    throw UsageError("a command is needed: " + joined(names, ", "));
}

} // namespace scarp::cli
