#include "app/cli/export_options.h"

#include "core/base/append.h"
#include "core/base/text.h"
#include "core/io/export/export.h"
#include "core/io/export/frame.h"
#include "core/io/export/output_checks.h"
#include "core/io/json/typed_values.h"
#include "core/io/project/export_json.h"

#include <algorithm>

namespace scarp::cli {
namespace {

std::array<double, 3> originAtTerrainPosition(std::string_view text, const Frame& frame) {
    const std::vector<std::string_view> parts = split(text, ",");
    if (parts.size() != 3) {
        throw Error(inQuotes(text) + " is not of the form X,Y,Z");
    }
    const Range limits{frame.inUnits(-farthestOrigin), frame.inUnits(farthestOrigin)};
    const double x = numberWithin(parts[0], limits);
    const double y = numberWithin(parts[1], limits);
    return frame.originOf({x, y, numberWithin(parts[2], limits)});
}

void warnOfOtherEngines(Input& input, const ExportSetup& setup) {
    for (const Path& file : setup.files) {
        if (const auto engine = engineOfExport(file); engine && engine != setup.engine) {
            input.warnings.push_back(pathText(file.filename()) + " was for the engine " +
                                     inQuotes(nameOf(*engine)) + ", and is now for " +
                                     inQuotes(nameOf(setup.engine)));
        }
    }
}

void warnUnlessTaken(Input& input, const std::string& option, bool ExportFormat::*takes,
                     const std::vector<Path>& files) {
    if (files.empty() ||
        std::ranges::any_of(files, [&](const Path& file) { return exportFormatOf(file).*takes; })) {
        return;
    }
    Texts extensions;
    for (const ExportFormat& format : exportFormats()) {
        if (format.*takes) {
            extensions.emplace_back(format.extension);
        }
    }
    input.warnings.push_back(option + " changes only " + joined(extensions, ", "));
}

/// LAYER/ROLE.KEY=VALUE, in which either name may be a star.
void addExportRule(ExportSetup& setup, const std::vector<Layer>& layers, const std::string& text) {
    const std::size_t slash = text.rfind('/');
    const std::size_t dot = text.find('.', slash);
    const std::size_t equals = text.find('=', dot);
    if (equals == std::string::npos) {
        throw Error(inQuotes(text) + " is not of the form LAYER/ROLE.KEY=VALUE");
    }
    ExportRule rule;
    if (const std::string layer = text.substr(0, slash); layer != "*") {
        rule.layer = layers[indexOfLayerNamed(layers, layer)].id;
    }
    if (const std::string role = text.substr(slash + 1, dot - slash - 1); role != "*") {
        rule.role = parseRockRole(role);
    }
    const std::string value = text.substr(equals + 1);
    if (parseChoice(text.substr(dot + 1, equals - dot - 1), {"collision", "cull_distance"}) == 0) {
        rule.collision = parseExportSwitch(value);
    } else {
        rule.cullDistance = parseCullDistance(value);
    }
    // It takes the place of what an earlier rule said for the same rocks.
    std::erase_if(setup.rules, [&](const ExportRule& earlier) {
        return earlier.layer == rule.layer && earlier.role == rule.role &&
               earlier.collision.has_value() == rule.collision.has_value() &&
               earlier.cullDistance.has_value() == rule.cullDistance.has_value();
    });
    if (setup.rules.size() == maxExportRules) {
        throw Error("a set-up holds at most " + std::to_string(maxExportRules) + " rules");
    }
    setup.rules.push_back(rule);
}

} // namespace

std::vector<Option> ExportOptions::options() {
    std::string formats = "Repeatable. The extension picks the format:";
    for (const ExportFormat& format : exportFormats()) {
        formats.append(" ").append(format.extension);
    }
    std::vector<Option> all{
        {"-o,--output", "FILE",
         formats + ". {cell} in the name gives a file for each streaming cell. Default: all the "
                   "project's export set-ups",
         &outputs_},
        {"--export", "NAME", "Uses only this export set-up of the project; repeatable",
         &setupNames_},
        {"--engine", "NAME", "Whose frame and units: unity, unreal, godot, blender or none",
         &engine_},
        {"--terrain-position", "X,Y,Z",
         "Sets --origin from where that engine shows the terrain, in its axes and units",
         &terrainPosition_},
        {"--streaming-cells", "M", "Groups the rocks by squares of this side; 0 for none",
         &streamingCells_},
        {"--group-by-layer", "", "Groups the rocks by their layers", &groupByLayer_},
        {"--rule", "LAYER/ROLE.KEY=VALUE",
         "Sets collision or cull_distance for the engine scripts, as in "
         "'*/rubble.collision=false'; repeatable",
         &rules_},
        {"--unreal-padding", "",
         "Moves the rocks as Unreal moves a heightmap that it pads; =false ends the warning",
         &unrealPadding_},
        {"--locators", "", "FBX and glb hold empty nodes in place of the rocks' meshes",
         &locators_},
        {"--terrain-mesh", "", "Adds the terrain to a format that holds meshes, for reference",
         &terrainMesh_},
        {"--rock-mask", "FILE.png", "Writes a picture that is white where the ground is under rock",
         &rockMask_}};
    for (Option& option : all) {
        option.group = "Export";
    }
    return all;
}

ExportSetup ExportOptions::namedFiles() const {
    ExportSetup named{.rockMask = rockMask_ ? pathArgument("--rock-mask", *rockMask_) : Path()};
    for (const std::string& output : outputs_) {
        named.files.push_back(pathArgument("-o", output));
    }
    return named;
}

void ExportOptions::checkNames() const {
    checkExtensions(namedFiles());
}

std::vector<ExportSetup*> ExportOptions::chosenSetups(Project& project, bool takesAll) const {
    const auto isNamed = [](const ExportSetup& setup, const std::string& name) {
        return lowerCase(setup.label()) == lowerCase(name);
    };
    Texts labels;
    std::vector<ExportSetup*> chosen;
    for (ExportSetup& setup : project.exports) {
        labels.push_back(inQuotes(setup.label()));
        if (setupNames_.empty() ? (takesAll ? setup.hasOutputs() : chosen.empty())
                                : std::ranges::any_of(setupNames_, [&](auto& name) {
                                      return isNamed(setup, name);
                                  })) {
            chosen.push_back(&setup);
        }
    }
    for (const std::string& name : setupNames_) {
        if (std::ranges::none_of(chosen, [&](auto* setup) { return isNamed(*setup, name); })) {
            throw Error("--export: " + inQuotes(name) +
                        " is none of the project's set-ups: " + joined(labels, ", "));
        }
    }
    if (chosen.size() > 1 && (!takesAll || engine_ || terrainPosition_)) {
        throw Error("these options suit one export set-up; choose it with --export from " +
                    joined(labels, ", "));
    }
    return chosen;
}

void ExportOptions::applyTo(ExportSetup& setup, const std::vector<Layer>& layers) const {
    for (const std::string& rule : rules_) {
        parseOption("--rule", rule,
                    [&](const std::string& text) { addExportRule(setup, layers, text); });
    }
    if (unrealPadding_) {
        setup.unrealPadding = parseOption("--unreal-padding", *unrealPadding_, parseExportSwitch);
    }
    if (engine_) {
        setup.engine = parseOption("--engine", *engine_, parseTargetEngine);
    }
    if (streamingCells_) {
        setup.streamingCell =
            parseOption("--streaming-cells", *streamingCells_, parseStreamingCell);
    }
    if (groupByLayer_) {
        setup.groupsByLayer = parseOption("--group-by-layer", *groupByLayer_, parseExportSwitch);
    }
    if (locators_) {
        setup.locators = parseOption("--locators", *locators_, parseExportSwitch);
    }
    if (terrainMesh_) {
        setup.terrainMesh = parseOption("--terrain-mesh", *terrainMesh_, parseExportSwitch);
    }
}

std::vector<ExportSetup> ExportOptions::apply(Input& input, bool usesProjectFiles) const {
    const ExportSetup named = namedFiles();
    usesProjectFiles = !named.hasOutputs() && (usesProjectFiles || !setupNames_.empty());
    std::vector<ExportSetup> setups;
    for (ExportSetup* stored : chosenSetups(input.project, usesProjectFiles)) {
        applyTo(*stored, input.project.layers);
        ExportSetup& setup = setups.emplace_back(*stored);
        if (!usesProjectFiles) {
            setup.files = named.files;
            setup.rockMask = named.rockMask;
        }
    }
    if (usesProjectFiles &&
        (setups.empty() || !std::ranges::all_of(setups, &ExportSetup::hasOutputs))) {
        throw UsageError("bake needs a file to write: -o FILE");
    }
    const ExportSetup& first = setups.front();
    if (terrainPosition_) {
        input.project.heightmapOptions.setOrigin(
            parseOption("--terrain-position", *terrainPosition_, [&](std::string_view text) {
                return originAtTerrainPosition(text, Frame::of(first.engine));
            }));
    }
    std::vector<Path> files;
    for (const ExportSetup& setup : setups) {
        append(files, setup.files);
        warnOfOtherEngines(input, setup);
        input.mayBePadded = input.mayBePadded ||
                            (setup.engine == Engine::Unreal && !setup.unrealPadding.has_value());
    }
    if (locators_ && first.locators) {
        warnUnlessTaken(input, "--locators", &ExportFormat::takesLocators, files);
    }
    if (terrainMesh_ && first.terrainMesh) {
        warnUnlessTaken(input, "--terrain-mesh", &ExportFormat::takesTerrain, files);
    }
    return setups;
}

} // namespace scarp::cli
