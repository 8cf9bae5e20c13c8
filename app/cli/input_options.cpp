#include "app/cli/input_options.h"

#include "core/base/append.h"
#include "core/base/text.h"
#include "core/io/json/typed_values.h"
#include "core/io/project/builtin_scene.h"
#include "core/io/project/layer_settings.h"
#include "core/io/project/markup_json.h"
#include "core/io/project/preset_file.h"
#include "core/io/project/project_file.h"
#include "core/io/project/terrain_settings.h"
#include "core/io/terrain/world_terrain.h"
#include "core/project/layer_edits.h"
#include "core/project/mark_units.h"

#include <algorithm>
#include <utility>

namespace scarp::cli {
namespace {

constexpr Range threadLimits{0, 256};

std::string optionName(const TerrainSetting& setting) {
    std::string name = "--" + setting.key;
    std::replace(name.begin(), name.end(), '_', '-');
    return name;
}

std::string builtinPresetNames() {
    Texts names;
    for (const Preset& preset : builtinPresets()) {
        names.push_back(preset.name);
    }
    return joined(names, ", ");
}

void keepMarksOnTheirGround(Project& project, const HeightmapOptions& stored) {
    const std::optional<double>& given = project.heightmapOptions.cellSize;
    if (given && given != stored.cellSize && !project.heightmap.empty() &&
        (project.area || (hasMarks(project) && !project.marksAreShares))) {
        scaleMarks(project,
                   *given / (stored.cellSize ? *stored.cellSize
                                             : WorldTerrain(project.heightmap, stored).cellSize()));
    }
}

} // namespace

Path pathArgument(std::string_view option, const std::string& text) {
    if (text.empty()) {
        throw Error(std::string(option) + ": the path is empty");
    }
    return absolutePath(pathFromText(text));
}

std::vector<Option> InputOptions::options() {
    std::vector<Option> all{
        {"INPUT", "PATH",
         "A terrain or its tiles, a .scarp project, or the word example or calibration", &input_,
         true},
        {"--threads", "N", "Default: one per core. Results do not depend on it", &threads_}};
    for (const TerrainSetting& setting : terrainSettings()) {
        all.push_back({optionName(setting), setting.form, setting.help, &terrain_[setting.key],
                       false, "Terrain"});
    }
    const std::vector<Option> dressing{
        {"--rocks", "PATH",
         "A mesh file, folder or library; repeatable. Default: the built-in rocks", &rocks_},
        {"--rock-size", "M", "The usual spacing of rocks. Default: 8, kept within 4 to 32 cells",
         &rockSize_},
        {"--budget-rocks", "N", "Finds the rock size that gives at most this many rocks",
         &budgetRocks_},
        {"--budget-triangles", "N", "The same for their triangles", &budgetTriangles_},
        {"--exclude", "MASK.png", "White keeps rocks out; stretched over the terrain", &exclude_},
        {"--include", "MASK.png", "White gets rocks, however gentle it is; repeatable", &includes_},
        {"--min-altitude", "M", "Ground below this gets no rocks", &minAltitude_},
        {"--max-altitude", "M", "Ground above this gets no rocks", &maxAltitude_},
        {"--preset", "NAME|FILE", "A preset file, or one of: " + builtinPresetNames(), &preset_},
        {"--set", "[LAYER/]ID.KEY=VALUE",
         "Changes a setting, as in mask.slope=45 or shore/rock_size=2; repeatable", &assignments_},
        {"--changes", "FILE.scarpchanges",
         "Takes the rocks that were moved or deleted in an engine as hand edits; repeatable",
         &changes_},
        {"--heroes", "FILE.json", "Imports the rocks of a placement file as hero rocks; repeatable",
         &heroes_},
        {"--colour-map", "PICTURE",
         "The ground's own colours, for pictures and for the terrain mesh of an export",
         &colourMap_},
        {"--seed", "N", "Another whole number gives other rocks in the same style", &seed_}};
    for (const Option& option : dressing) {
        all.emplace_back(option).group = "Rocks";
    }
    append(all, level_.options());
    for (MaskOptions* mask : {&excludeReading_, &includeReading_}) {
        for (const Option& option : mask->options()) {
            all.emplace_back(option).group = "Masks";
        }
    }
    return all;
}

Input InputOptions::read() const {
    Input input = readInput();
    Project& project = input.project;
    const HeightmapOptions stored = project.heightmapOptions;
    applyTerrain(input);
    keepMarksOnTheirGround(project, stored);
    applyPreset(input);
    if (!rocks_.empty()) {
        project.rocks.clear();
    }
    for (const std::string& path : rocks_) {
        project.rocks.push_back(pathArgument("--rocks", path));
    }
    if (rockSize_) {
        project.firstLayer().rockSize = parseOption("--rock-size", *rockSize_, parseRockSize);
        input.rockSizeChosen = true;
    }
    applyMasks(project);
    applyMarkup(project.markup);
    if (seed_) {
        project.firstLayer().seed = parseOption("--seed", *seed_, parseSeed);
    }
    level_.applyTo(input);
    applyAssignments(input);
    for (const std::string& file : heroes_) {
        input.heroFiles.push_back(pathArgument("--heroes", file));
    }
    if (colourMap_) {
        input.project.colourMap = pathArgument("--colour-map", *colourMap_);
    }
    for (const std::string& file : changes_) {
        input.changeFiles.push_back(pathArgument("--changes", file));
    }
    input.budget = readBudget();
    input.threads = parseOption("--threads", threads_.value_or("0"), [](std::string_view text) {
        return wholeNumberWithin(text, threadLimits);
    });
    return input;
}

Input InputOptions::readInput() const {
    Input input;
    const std::optional<BuiltinScene> builtin = builtinSceneNamed(input_.value_or(""));
    input.project = builtinProject(builtin.value_or(BuiltinScene::Example));
    if (builtin) {
        return input;
    }
    const Path file = pathArgument("INPUT", input_.value_or(""));
    if (isProjectFile(file)) {
        input.project = loadProject(file);
        input.projectFile = file;
        if (adoptCurrentMethod(input.project)) {
            input.warnings.push_back(
                pathText(file.filename()) +
                " was saved by another version of Scarp, so its generated rocks may differ; hand "
                "edits stay. To keep an earlier export's rocks, use lock --placements. Save it "
                "again to end this warning");
        }
    } else {
        input.project.heightmap = file;
        input.rockSizeChosen = false;
    }
    return input;
}

void InputOptions::applyTerrain(Input& input) const {
    for (const TerrainSetting& setting : terrainSettings()) {
        if (const Text& given = terrain_.at(setting.key)) {
            parseOption(optionName(setting), *given, [&](std::string_view text) {
                setting.parse(input.project.heightmapOptions, text);
            });
            if (input.project.heightmap.empty() && setting.key != "origin") {
                input.warnings.push_back(optionName(setting) + " does not change the " +
                                         std::string(nameOf(input.project.builtin)));
            }
        }
    }
}

void InputOptions::applyMasks(Project& project) const {
    if (exclude_) {
        const Path file = pathArgument("--exclude", *exclude_);
        if (std::exchange(project.exclusion, file) != file) {
            project.exclusionReading = {};
        }
    }
    excludeReading_.applyTo(project.exclusion.empty() ? std::vector<MaskReading*>()
                                                      : std::vector{&project.exclusionReading});

    std::vector<MaskImage>& masks = project.markup.masks;
    std::vector<std::size_t> named;
    for (const std::string& path : includes_) {
        const Path file = pathArgument("--include", path);
        std::size_t index = 0;
        // One file may be named twice, for two of its channels.
        while (index < masks.size() &&
               (masks[index].file != file || masks[index].paint != Paint::Include ||
                std::ranges::count(named, index) > 0)) {
            ++index;
        }
        if (index == masks.size()) {
            masks.push_back({file, Paint::Include});
        }
        named.push_back(index);
    }
    std::vector<MaskReading*> readings(named.size());
    std::ranges::transform(named, readings.begin(),
                           [&](std::size_t index) { return &masks[index].reading; });
    includeReading_.applyTo(readings);
}

void InputOptions::applyMarkup(Markup& markup) const {
    if (minAltitude_) {
        markup.heights.lowest = parseOption("--min-altitude", *minAltitude_, parseAltitude);
    }
    if (maxAltitude_) {
        markup.heights.highest = parseOption("--max-altitude", *maxAltitude_, parseAltitude);
    }
}

std::optional<Budget> InputOptions::readBudget() const {
    const auto countOf = [](const char* option, const Text& given) {
        const auto parse = [](std::string_view text) {
            return wholeNumberWithin(text, budgetLimits);
        };
        return given ? std::optional(parseOption(option, *given, parse)) : std::nullopt;
    };
    if (!budgetRocks_ && !budgetTriangles_) {
        return std::nullopt;
    }
    return Budget{countOf("--budget-rocks", budgetRocks_),
                  countOf("--budget-triangles", budgetTriangles_)};
}

void InputOptions::applyAssignments(Input& input) const {
    std::vector<Layer>& layers = input.project.layers;
    std::vector<LayerArgument> applied;
    for (const std::string& assignment : assignments_) {
        parseOption("--set", assignment, [&](const std::string& text) {
            const auto& [layer, rest] = applied.emplace_back(stageArgument(layers, text));
            setInLayer(layers[layer], rest);
            if (split(rest, "=").front() == "rock_size") {
                std::erase(input.layersOfFirstSize, layers[layer].id);
                input.rockSizeChosen = input.rockSizeChosen || layer == 0;
            }
        });
    }
    for (std::size_t index = 0; index < applied.size(); ++index) {
        const std::vector<std::string_view> names =
            split(split(applied[index].rest, "=").front(), ".");
        const Recipe& recipe = layers[applied[index].layer].recipe;
        if (names.size() > 1 && names[1] != "bypass" &&
            recipe.stages[recipe.indexOf(names[0])].bypassed) {
            const std::string& given = assignments_[index];
            const std::string id =
                given.substr(0, given.size() - applied[index].rest.size()).append(names[0]);
            input.warnings.push_back(joined({"--set", given, "changes nothing, as", id,
                                             "is bypassed; add --set", id + ".bypass=false"},
                                            " "));
        }
    }
}

void InputOptions::applyPreset(Input& input) const {
    if (preset_) {
        const Preset preset = parseOption("--preset", *preset_, [&](const std::string& text) {
            return presetArgument(input, text);
        });
        scarp::applyPreset(input.project, 0, preset);
        input.rockSizeChosen = input.rockSizeChosen || preset.rockSize;
    }
}

Preset presetArgument(Input& input, const std::string& text) {
    if (const Preset* builtin = findBuiltinPreset(text)) {
        return *builtin;
    }
    const Path file = absolutePath(pathFromText(text));
    std::error_code ignored;
    if (text.empty() || !std::filesystem::exists(file, ignored)) {
        throw Error(inQuotes(text) + " is neither a file nor one of: " + builtinPresetNames());
    }
    return loadPreset(input.presetFiles.emplace_back(file));
}

} // namespace scarp::cli
