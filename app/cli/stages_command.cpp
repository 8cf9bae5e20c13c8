#include "app/cli/stages_command.h"

#include "app/cli/console.h"
#include "core/base/text.h"
#include "core/io/project/preset_file.h"
#include "core/stages/registry.h"

namespace scarp::cli {
namespace {

/// Broken at spaces to fit a terminal, with each line indented.
std::string paragraph(std::string_view text, std::size_t indent) {
    constexpr std::size_t width = 80;
    std::string all;
    std::string line;
    for (const std::string_view word : split(text, " ")) {
        if (!line.empty() && indent + line.size() + 1 + word.size() > width) {
            all.append(indent, ' ').append(line).append("\n");
            line.clear();
        }
        line.append(line.empty() ? "" : " ").append(word);
    }
    return all.append(indent, ' ').append(line).append("\n");
}

std::string describeStage(const StageType& type) {
    std::string text = type.id + ": " + type.label + "\n" + paragraph(type.help, 2);
    for (const Parameter& parameter : type.parameters) {
        text += "  " + type.id + "." + parameter.key + " = " +
                formatValue(parameter, parameter.defaultValue) + "  (" + describeRange(parameter) +
                ")\n" + paragraph(parameter.help, 6);
    }
    return text + "\n";
}

std::string describePreset(const Preset& preset) {
    Texts ids;
    for (const Stage& stage : preset.recipe.stages) {
        ids.push_back(stage.id + (stage.bypassed ? " (bypassed)" : ""));
    }
    return "  " + preset.name + "\n" + paragraph(preset.description, 6) +
           paragraph("Stages: " + joined(ids, ", "), 6);
}

class StagesCommand : public Command {
public:
    std::string name() const override { return "stages"; }
    std::string help() const override { return "List every stage, parameter and built-in preset"; }
    std::vector<Option> options() override { return {}; }

    void run() override {
        std::string text = paragraph("Each parameter is shown as for --set, with its default, unit "
                                     "and range. Every stage also has ID.bypass, true or false.",
                                     0) +
                           "\n";
        for (const StageType& type : stageTypes()) {
            text += describeStage(type);
        }
        text += "Presets\n";
        for (const Preset& preset : builtinPresets()) {
            text += describePreset(preset);
        }
        printResult(text);
    }
};

} // namespace

std::unique_ptr<Command> makeStagesCommand() {
    return std::make_unique<StagesCommand>();
}

} // namespace scarp::cli
