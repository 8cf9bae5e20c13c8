#include "core/io/project/export_json.h"

#include "core/base/message.h"
#include "core/io/json/stored_format.h"
#include "core/io/json/stored_path.h"
#include "core/io/json/typed_values.h"

namespace scarp {

namespace {

std::string encodeExportRule(const ExportRule& rule) {
    return json::object(
        {{"layer", rule.layer ? std::to_string(*rule.layer) : "null"},
         {"role", rule.role ? json::text(nameOf(*rule.role)) : "null"},
         {"collision", rule.collision ? json::boolean(*rule.collision) : "null"},
         {"cull_distance", rule.cullDistance ? formatNumber(*rule.cullDistance) : "null"}});
}

ExportRule decodeExportRule(const JsonNode& node) {
    node.allowOnly({"layer", "role", "collision", "cull_distance"});
    ExportRule rule;
    if (const JsonNode* layer = node.find("layer")) {
        rule.layer = parseNode(*layer, parseLayerId);
    }
    if (const JsonNode* role = node.find("role")) {
        rule.role = parseNode(*role, parseRockRole);
    }
    if (const JsonNode* collision = node.find("collision")) {
        rule.collision = parseNode(*collision, parseExportSwitch);
    }
    if (const JsonNode* distance = node.find("cull_distance")) {
        rule.cullDistance = parseNode(*distance, parseCullDistance);
    }
    return rule;
}

} // namespace

std::string encodeExportSetup(const ExportSetup& setup, const Path& owner) {
    std::vector<std::string> files;
    files.reserve(setup.files.size());
    for (const Path& file : setup.files) {
        files.push_back(encodePath(file, owner));
    }
    std::vector<std::string> rules(setup.rules.size());
    std::ranges::transform(setup.rules, rules.begin(), encodeExportRule);
    const std::optional<double>& cell = setup.streamingCell;
    return json::tallObject(
        {{"name", setup.name.empty() ? "null" : json::text(setup.name)},
         {"engine", json::text(nameOf(setup.engine))},
         {"files", json::list(files)},
         {"rock_mask", encodePath(setup.rockMask, owner)},
         {"locators", json::boolean(setup.locators)},
         {"terrain_mesh", json::boolean(setup.terrainMesh)},
         {"streaming_cells", cell ? formatNumber(*cell) : "null"},
         {"group_by_layer", json::boolean(setup.groupsByLayer)},
         {"rules", json::tallList(rules)},
         {"unreal_padding", setup.unrealPadding ? json::boolean(*setup.unrealPadding) : "null"}});
}

ExportSetup decodeExportSetup(const JsonNode& node, const Path& owner) {
    node.allowOnly({"name", "engine", "files", "rock_mask", "locators", "terrain_mesh",
                    "streaming_cells", "group_by_layer", "rules", "unreal_padding"});
    ExportSetup setup;
    if (const JsonNode* name = node.find("name")) {
        setup.name = name->text();
    }
    if (const JsonNode* engine = node.find("engine")) {
        setup.engine = parseNode(*engine, parseTargetEngine);
    }
    if (const JsonNode* files = node.find("files")) {
        for (const JsonNode& file : files->items()) {
            setup.files.push_back(decodePath(file, owner));
        }
    }
    if (const JsonNode* mask = node.find("rock_mask")) {
        setup.rockMask = decodePath(*mask, owner);
    }
    if (const JsonNode* locators = node.find("locators")) {
        setup.locators = parseNode(*locators, parseExportSwitch);
    }
    if (const JsonNode* terrainMesh = node.find("terrain_mesh")) {
        setup.terrainMesh = parseNode(*terrainMesh, parseExportSwitch);
    }
    if (const JsonNode* cell = node.find("streaming_cells")) {
        setup.streamingCell = parseNode(*cell, parseStreamingCell);
    }
    if (const JsonNode* byLayer = node.find("group_by_layer")) {
        setup.groupsByLayer = parseNode(*byLayer, parseExportSwitch);
    }
    for (const JsonNode& rule : listedIn(node, "rules")) {
        if (setup.rules.size() == maxExportRules) {
            rule.refuse(
                Message::tr("a set-up holds at most %1 rules", {std::to_string(maxExportRules)}));
        }
        setup.rules.push_back(decodeExportRule(rule));
    }
    if (const JsonNode* padding = node.find("unreal_padding")) {
        setup.unrealPadding = parseNode(*padding, parseExportSwitch);
    }
    return setup;
}

Engine parseTargetEngine(std::string_view text) {
    return static_cast<Engine>(parseChoice(text, {engineNames.begin(), engineNames.end()}));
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

RockRole parseRockRole(std::string_view text) {
    return static_cast<RockRole>(parseChoice(text, {roleNames.begin(), roleNames.end()}));
}

double parseCullDistance(std::string_view text) {
    return numberWithin(text, {0, longestCullDistance});
}

} // namespace scarp
