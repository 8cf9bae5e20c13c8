#pragma once

#include "app/cli/command.h"
#include "app/cli/level_options.h"
#include "app/cli/mask_options.h"
#include "core/analysis/budget.h"
#include "core/base/error.h"
#include "core/project/preset.h"
#include "core/project/project.h"

#include <map>

namespace scarp::cli {

struct Input {
    Project project;
    bool rockSizeChosen = true; ///< If not, it is to be fitted to the terrain once that is read.
    Path projectFile;           ///< Or empty.
    std::vector<Path> presetFiles;
    std::vector<LayerId> layersOfFirstSize; ///< Added ones, whose rock size is the first layer's.
    std::vector<Path> roadFiles;            ///< To be added once the terrain is read.
    Road roadModel;
    std::vector<Path> changeFiles; ///< From an engine, to be taken once the terrain is read.
    std::vector<Path> heroFiles;   ///< Placement files, to be imported then too.
    bool mayBePadded = false;      ///< It goes to Unreal, and the user has said nothing of padding.
    std::optional<Budget> budget;  ///< If given, the rock size is to be fitted to it.
    int threads = 0;               ///< 0 for one per core.
    std::vector<std::string> warnings;
    std::vector<std::string> messages; ///< Of what was done to the project.
    std::optional<WorkArea> area; ///< If set, only this is dressed. The project's own is for show.
};

/// INPUT and the options that change it, which every command with an INPUT takes.
class InputOptions {
public:
    std::vector<Option> options();

    /// Reads the project and the preset, but no terrain and no rocks.
    Input read() const;

private:
    Input readInput() const;
    void applyTerrain(Input& input) const;
    void applyPreset(Input& input) const;
    std::optional<Budget> readBudget() const;
    void applyAssignments(Input& input) const;
    void applyMasks(Project& project) const;
    void applyMarkup(Markup& markup) const;

    Text input_;
    std::map<std::string, Text> terrain_; ///< By the key of the terrain setting.
    Texts rocks_;
    Text rockSize_;
    Text exclude_;
    MaskOptions excludeReading_{"--exclude"};
    Texts includes_;
    MaskOptions includeReading_{"--include"};
    Text minAltitude_;
    Text maxAltitude_;
    Text preset_;
    Texts assignments_;
    Texts changes_;
    Texts heroes_;
    Text colourMap_;
    Text seed_;
    Text budgetRocks_;
    Text budgetTriangles_;
    Text threads_;
    LevelOptions level_;
};

/// Starts any Error of `parse` with the option's name.
template <class Parse>
auto parseOption(const std::string& name, const std::string& text, const Parse& parse) {
    try {
        return parse(text);
    } catch (const Error& error) {
        throw Error(name + ": " + error.what());
    }
}

/// An absolute path. Throws an Error that names the option, for empty text.
Path pathArgument(std::string_view option, const std::string& text);

/// A built-in preset, or a file, which is added to the input's.
Preset presetArgument(Input& input, const std::string& text);

} // namespace scarp::cli
