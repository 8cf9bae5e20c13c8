#include "core/io/project/export_json.h"

#include "core/io/json/stored_format.h"
#include "core/io/json/stored_path.h"
#include "core/io/json/typed_values.h"

namespace scarp {
namespace {

Path exportPathIn(const JsonNode& node, const Path& owner) {
    node.text(); // Refuses a list.
    return parseNode(node, [&](std::string_view text) { return decodePath(text, owner); });
}

} // namespace

std::string encodeExportSettings(const ExportSettings& settings, const Path& owner) {
    const auto stored = [&](const Path& path) {
        return path.empty() ? "null" : json::text(encodePath(path, owner));
    };
    std::vector<std::string> files;
    files.reserve(settings.files.size());
    for (const Path& file : settings.files) {
        files.push_back(stored(file));
    }
    const std::optional<double>& cell = settings.streamingCell;
    return json::tallObject({{"engine", json::text(nameOf(settings.engine))},
                             {"files", json::list(files)},
                             {"rock_mask", stored(settings.rockMask)},
                             {"locators", json::boolean(settings.locators)},
                             {"terrain_mesh", json::boolean(settings.terrainMesh)},
                             {"streaming_cells", cell ? formatNumber(*cell) : "null"}});
}

ExportSettings decodeExportSettings(const JsonNode& node, const Path& owner) {
    node.allowOnly({"engine", "files", "rock_mask", "locators", "terrain_mesh", "streaming_cells"});
    ExportSettings settings;
    if (const JsonNode* engine = node.find("engine")) {
        settings.engine = parseNode(*engine, parseTargetEngine);
    }
    if (const JsonNode* files = node.find("files")) {
        for (const JsonNode& file : files->items()) {
            settings.files.push_back(exportPathIn(file, owner));
        }
    }
    if (const JsonNode* mask = node.find("rock_mask")) {
        settings.rockMask = exportPathIn(*mask, owner);
    }
    if (const JsonNode* locators = node.find("locators")) {
        settings.locators = parseNode(*locators, parseExportSwitch);
    }
    if (const JsonNode* terrainMesh = node.find("terrain_mesh")) {
        settings.terrainMesh = parseNode(*terrainMesh, parseExportSwitch);
    }
    if (const JsonNode* cell = node.find("streaming_cells")) {
        settings.streamingCell = parseNode(*cell, parseStreamingCell);
    }
    return settings;
}

Engine parseTargetEngine(std::string_view text) {
    const Parameter engine{.key = {},
                           .label = {},
                           .help = {},
                           .choices = {engineNames.begin(), engineNames.end()},
                           .defaultValue = Choice{}};
    return static_cast<Engine>(std::get<Choice>(parseValue(engine, text)).index);
}

bool parseExportSwitch(std::string_view text) {
    const Parameter flag{.key = {}, .label = {}, .help = {}, .defaultValue = false};
    return std::get<bool>(parseValue(flag, text));
}

std::optional<double> parseStreamingCell(std::string_view text) {
    if (parseNumber(text) == 0) {
        return std::nullopt;
    }
    return numberWithin(text, {smallestStreamingCell, largestStreamingCell});
}

} // namespace scarp
