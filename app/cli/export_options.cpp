#include "app/cli/export_options.h"

#include "core/base/text.h"
#include "core/io/export/export.h"
#include "core/io/export/frame.h"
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

} // namespace

std::vector<Option> ExportOptions::options() {
    std::string formats = "Repeatable. The extension picks the format:";
    for (const ExportFormat& format : exportFormats()) {
        formats.append(" ").append(format.extension);
    }
    std::vector<Option> all{
        {"-o,--output", "FILE", formats + ". Default: the project's last export", &outputs_},
        {"--engine", "NAME", "Whose frame and units: unity, unreal, godot, blender or none",
         &engine_},
        {"--terrain-position", "X,Y,Z",
         "Sets --origin from where that engine shows the terrain, in its axes and units",
         &terrainPosition_},
        {"--streaming-cells", "M", "Groups the rocks by squares of this side; 0 for none",
         &streamingCells_},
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

ExportOptions::Targets ExportOptions::targets() const {
    Targets named{{}, rockMask_ ? pathArgument("--rock-mask", *rockMask_) : Path()};
    for (const std::string& output : outputs_) {
        exportFormatOf(named.files.emplace_back(pathArgument("-o", output)));
    }
    return named;
}

void ExportOptions::apply(Input& input, const std::vector<Path>& files) const {
    ExportSettings& settings = input.project.exporting;
    if (engine_) {
        settings.engine = parseOption("--engine", *engine_, parseTargetEngine);
    }
    if (terrainPosition_) {
        input.project.heightmapOptions.origin =
            parseOption("--terrain-position", *terrainPosition_, [&](std::string_view text) {
                return originAtTerrainPosition(text, Frame::of(settings.engine));
            });
    }
    if (streamingCells_) {
        settings.streamingCell =
            parseOption("--streaming-cells", *streamingCells_, parseStreamingCell);
    }
    if (locators_) {
        settings.locators = parseOption("--locators", *locators_, parseExportSwitch);
    }
    if (terrainMesh_) {
        settings.terrainMesh = parseOption("--terrain-mesh", *terrainMesh_, parseExportSwitch);
    }
    if (locators_ && settings.locators) {
        warnUnlessTaken(input, "--locators", &ExportFormat::takesLocators, files);
    }
    if (terrainMesh_ && settings.terrainMesh) {
        warnUnlessTaken(input, "--terrain-mesh", &ExportFormat::takesTerrain, files);
    }
}

} // namespace scarp::cli
