#include "core/io/project/project_file.h"

#include "core/base/append.h"
#include "core/base/message.h"
#include "core/builtin/builtin.h"
#include "core/io/files/file_batch.h"
#include "core/io/files/file_kind.h"
#include "core/io/json/stored_format.h"
#include "core/io/json/stored_path.h"
#include "core/io/json/typed_values.h"
#include "core/io/library/library_json.h"
#include "core/io/project/bookmark_json.h"
#include "core/io/project/builtin_scene.h"
#include "core/io/project/edits_json.h"
#include "core/io/project/export_json.h"
#include "core/io/project/layer_json.h"
#include "core/io/project/markup_json.h"
#include "core/io/project/preset_file.h"
#include "core/io/project/recipe_json.h"
#include "core/io/project/reroll_json.h"
#include "core/io/project/terrain_settings.h"
#include "core/io/terrain/terrain_description.h"
#include "core/pipeline/scene.h"
#include "core/project/layer_edits.h"
#include "core/project/mark_units.h"

#include <algorithm>
#include <cmath>

namespace scarp {
namespace {

constexpr StoredFormat projectFormat{"scarp-project", 5};

std::string encodeTerrain(const Project& project, const Path& file) {
    json::Members members{{"file", encodePath(project.heightmap, file)}};
    for (const TerrainSetting& setting : terrainSettings()) {
        members.emplace_back(setting.key, setting.store(project.heightmapOptions));
    }
    members.emplace_back("zero_origin", json::boolean(project.heightmapOptions.isOriginZero));
    if (project.builtin != BuiltinScene::Example) {
        members.emplace_back("builtin", json::text(nameOf(project.builtin)));
    }
    if (!project.colourMap.empty()) {
        members.emplace_back("colour_map", encodePath(project.colourMap, file));
    }
    return json::tallObject(members);
}

void decodeTerrain(const JsonNode& terrain, const Path& file, Project& project) {
    std::vector<std::string> keys{"file", "builtin", "zero_origin", "colour_map"};
    for (const TerrainSetting& setting : terrainSettings()) {
        keys.push_back(setting.key);
    }
    terrain.allowOnly(keys);
    if (const JsonNode* heightmap = terrain.find("file")) {
        project.heightmap = decodePath(*heightmap, file);
    }
    if (const JsonNode* colourMap = terrain.find("colour_map")) {
        project.colourMap = decodePath(*colourMap, file);
    }
    if (const JsonNode* builtin = terrain.find("builtin")) {
        const std::optional<BuiltinScene> scene = builtinSceneNamed(builtin->text());
        if (!scene) {
            builtin->refuse(Message::tr("must be \"example\" or \"calibration\""));
        }
        project.builtin = *scene;
    }
    for (const TerrainSetting& setting : terrainSettings()) {
        if (const JsonNode* value = terrain.find(setting.key)) {
            parseNode(
                *value,
                [&](std::string_view text) { setting.parse(project.heightmapOptions, text); },
                setting.separator);
        }
    }
    // In a file that does not say, the corner of a mesh has never been its origin.
    const JsonNode* zero = terrain.find("zero_origin");
    project.heightmapOptions.isOriginZero = zero != nullptr
                                                ? parseNode(*zero, parseSwitch)
                                                : isMesh(kindByExtension(project.heightmap));
}

std::string encodePaths(const std::vector<Path>& paths, const Path& file) {
    std::vector<std::string> lines(paths.size());
    std::ranges::transform(paths, lines.begin(),
                           [&](const Path& path) { return encodePath(path, file); });
    return json::tallList(lines);
}

std::vector<Path> pathsIn(const JsonNode& root, std::string_view key, const Path& file) {
    std::vector<Path> paths;
    for (const JsonNode& path : listedIn(root, key)) {
        paths.push_back(decodePath(path, file));
    }
    return paths;
}

bool namesRocks(const Project& project) {
    return !project.edits.empty() || !project.library.prefabs.empty() ||
           !project.library.assemblies.empty() ||
           std::ranges::any_of(project.markup.zones,
                               [](const Zone& zone) { return !zone.prefabs.empty(); });
}

const Recipe& builtinRecipe(const std::string& name) {
    const Preset* preset = findBuiltinPreset(name);
    if (preset == nullptr) {
        throw Error(Message::tr("this build of Scarp lacks its preset %1", {inQuotes(name)}));
    }
    return preset->recipe;
}

} // namespace

WorkArea parseWorkArea(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ",");
    WorkArea area{};
    if (parts.size() != area.size()) {
        throw Error(Message::tr("%1 is not of the form X0,Z0,X1,Z1", {inQuotes(text)}));
    }
    std::ranges::transform(parts, area.begin(), [](std::string_view part) {
        return numberWithin(part, {-farthestMapPoint, farthestMapPoint});
    });
    if (area[0] >= area[2] || area[1] >= area[3]) {
        throw Error(Message::tr("in %1, the least x and z must come first", {inQuotes(text)}));
    }
    return area;
}

Project exampleProject() {
    Project project;
    project.firstLayer().rockSize = exampleRockSize;
    project.firstLayer().recipe = builtinRecipe("default");
    return project;
}

std::string encodeProject(const Project& project, const Path& file) {
    const Layer& first = project.firstLayer();
    json::Members members{{"terrain", encodeTerrain(project, file)},
                          {"rocks", encodePaths(project.rocks, file)},
                          {"exclude", encodePath(project.exclusion, file)},
                          {"rock_size", formatNumber(first.rockSize)},
                          {"seed", std::to_string(first.seed)},
                          {"method", std::to_string(project.method)},
                          {"export", encodeExportSetup(project.exports.front(), file)},
                          {"stages", encodeStages(first.recipe)}};
    if (project.layers !=
        std::vector{
            Layer{.recipe = first.recipe, .rockSize = first.rockSize, .seed = first.seed}}) {
        append(members, encodeLayers(project.layers, file, true));
    }
    // The first set-up stays where scripts written for version 1 look for it.
    std::vector<std::string> moreExports;
    for (const ExportSetup& setup : std::span(project.exports).subspan(1)) {
        moreExports.push_back(encodeExportSetup(setup, file));
    }
    if (!moreExports.empty()) {
        members.emplace_back("more_exports", json::tallList(moreExports));
    }
    if (!project.exclusion.empty() || project.exclusionReading != MaskReading{}) {
        members.emplace_back("exclude_reading", encodeMaskReading(project.exclusionReading));
    }
    if (!project.confirmedGuesses.empty()) {
        members.emplace_back("confirmed", json::tallList(json::texts(project.confirmedGuesses)));
    }
    if (project.library != LibrarySettings{}) {
        members.emplace_back("library",
                             json::tallObject(encodeLibrarySettings(project.library, file)));
    }
    if (project.markup != Markup{}) {
        members.emplace_back("markup", encodeMarkup(project.markup, file));
    }
    if (!project.obstacles.empty()) {
        members.emplace_back("obstacles", encodePaths(project.obstacles, file));
    }
    if (project.detail != Detail{}) {
        members.emplace_back("detail", encodeDetail(project.detail, file));
    }
    if (!project.locks.empty()) {
        members.emplace_back("locks", encodeLocks(project.locks, file));
    }
    if (hasMarks(project) && !project.marksAreShares) {
        members.emplace_back("marks_in_metres", json::boolean(true));
    }
    if (project.area) {
        members.emplace_back("area", json::numbers(*project.area));
    }
    if (!project.bookmarks.empty()) {
        members.emplace_back("bookmarks", encodeBookmarks(project.bookmarks));
    }
    if (!project.rerolls.empty()) {
        members.emplace_back("rerolls", encodeRerolls(project.rerolls));
    }
    if (!project.edits.empty()) {
        members.emplace_back("edits", encodeEdits(project.edits));
    }
    return projectFormat.encode(std::move(members));
}

Project decodeProject(std::string_view bytes, const Path& file) {
    const JsonNode root = projectFormat.decode(
        bytes,
        {"terrain",         "rocks",           "exclude", "rock_size",   "seed",      "method",
         "export",          "more_exports",    "stages",  "library",     "markup",    "edits",
         "exclude_reading", "confirmed",       "layer",   "more_layers", "obstacles", "detail",
         "locks",           "marks_in_metres", "area",    "bookmarks",   "rerolls"});
    Project project;
    decodeTerrain(root.require("terrain"), file, project);
    project.rocks = pathsIn(root, "rocks", file);
    project.obstacles = pathsIn(root, "obstacles", file);
    if (const JsonNode* library = root.find("library")) {
        library->allowOnly(librarySettingsKeys());
        project.library = decodeLibrarySettings(*library, file);
    }
    if (const JsonNode* exclude = root.find("exclude")) {
        project.exclusion = decodePath(*exclude, file);
    }
    if (const JsonNode* reading = root.find("exclude_reading");
        reading != nullptr || !project.exclusion.empty()) {
        project.exclusionReading = decodeMaskReading(reading);
    }
    if (const JsonNode* confirmed = root.find("confirmed")) {
        for (const JsonNode& guess : confirmed->items()) {
            project.confirmedGuesses.push_back(guess.text());
        }
    }
    if (const JsonNode* rockSize = root.find("rock_size")) {
        project.firstLayer().rockSize = parseNode(*rockSize, parseRockSize);
    }
    if (const JsonNode* seed = root.find("seed")) {
        project.firstLayer().seed = parseNode(*seed, parseSeed);
    }
    const JsonNode* method = root.find("method");
    project.method = method == nullptr ? 1 : parseNode(*method, [](std::string_view text) {
        return wholeNumberWithin(text, {1, std::numeric_limits<int>::max()});
    });
    if (const JsonNode* exporting = root.find("export")) {
        project.exports.front() = decodeExportSetup(*exporting, file);
    }
    if (const JsonNode* more = root.find("more_exports")) {
        for (const JsonNode& setup : more->items()) {
            project.exports.push_back(decodeExportSetup(setup, file));
        }
    }
    const JsonNode* stages = root.find("stages");
    // A file without stages has always meant this recipe, which was once the default.
    project.firstLayer().recipe =
        stages != nullptr ? decodeStages(*stages) : builtinRecipe("stonework");
    project.layers = decodeLayers(root, project.firstLayer(), file);
    if (const JsonNode* detail = root.find("detail")) {
        project.detail = decodeDetail(*detail, file);
    }
    if (const JsonNode* locks = root.find("locks")) {
        project.locks = decodeLocks(*locks, file);
    }
    if (const JsonNode* markup = root.find("markup")) {
        project.markup = decodeMarkup(*markup, file);
    }
    if (const JsonNode* edits = root.find("edits")) {
        project.edits = decodeEdits(*edits);
        keepEditsStages(project);
    }
    const JsonNode* inMetres = root.find("marks_in_metres");
    project.marksAreShares =
        hasMarks(project) && (inMetres == nullptr || !parseNode(*inMetres, parseSwitch));
    if (const JsonNode* area = root.find("area")) {
        project.area = parseNode(*area, parseWorkArea);
    }
    if (const JsonNode* bookmarks = root.find("bookmarks")) {
        project.bookmarks = decodeBookmarks(*bookmarks);
    }
    if (const JsonNode* rerolls = root.find("rerolls")) {
        project.rerolls = decodeRerolls(*rerolls);
    }
    if (StoredFormat::versionOf(root) == 1 && namesRocks(project)) {
        keepRocksOfVersion1(project.rocks, project.library);
    }
    return project;
}

bool isProjectFile(const Path& file) {
    constexpr std::size_t firstLines = 256;
    if (extensionOf(file) == "scarp" || extensionOf(file) == "json") {
        return true;
    }
    try {
        return !isDescribedTerrain(file) &&
               InputFile(file).head(firstLines).find("\"scarp-") != std::string::npos;
    } catch (const Error&) {
        return false; // Whatever opens it next says why it cannot.
    }
}

Project loadProject(const Path& file) {
    return namingFile(file, [&] { return decodeProject(readJsonFile(file), file); });
}

void saveProject(const Project& project, const Path& file) {
    writeFile(file, checkedProjectBytes(project, file));
}

std::string checkedProjectBytes(const Project& project, const Path& file) {
    return checkedForSaving(
        file, [&] { return encodeProject(project, file); },
        [&](std::string_view bytes) { decodeProject(bytes, file); });
}

} // namespace scarp
