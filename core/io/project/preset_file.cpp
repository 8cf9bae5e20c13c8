#include "core/io/project/preset_file.h"

#include "core/base/append.h"
#include "core/base/message.h"
#include "core/io/files/file_batch.h"
#include "core/io/json/stored_format.h"
#include "core/io/json/typed_values.h"
#include "core/io/project/layer_json.h"
#include "core/io/project/recipe_json.h"

#include <QDir>
#include <QFile>

#include <algorithm>

namespace scarp {
namespace {

constexpr StoredFormat presetFormat{"scarp-preset", 2};

std::string comparableName(std::string_view name) {
    std::string plain = lowerCase(trimmed(name));
    std::replace(plain.begin(), plain.end(), '-', ' ');
    std::replace(plain.begin(), plain.end(), '_', ' ');
    return plain;
}

std::vector<Preset> readBuiltinPresets() {
    std::vector<Preset> presets;
    const QDir folder(":/presets");
    for (const QString& name : folder.entryList({"*.json"}, QDir::Files, QDir::Name)) {
        QFile resource(folder.filePath(name));
        if (resource.open(QIODevice::ReadOnly)) {
            presets.push_back(decodePreset(resource.readAll().toStdString()));
        }
    }
    std::ranges::stable_partition(presets, [](const Preset& preset) {
        return Layer{.recipe = preset.recipe}.dressesFaces();
    });
    std::stable_partition(presets.begin(), presets.end(),
                          [](const Preset& preset) { return preset.name == "default"; });
    return presets;
}

} // namespace

const std::vector<Preset>& builtinPresets() {
    static const std::vector<Preset> presets = readBuiltinPresets();
    return presets;
}

const Preset* findBuiltinPreset(std::string_view name) {
    for (const Preset& preset : builtinPresets()) {
        if (comparableName(preset.name) == comparableName(name)) {
            return &preset;
        }
    }
    return nullptr;
}

std::string encodePreset(const Preset& preset) {
    json::Members members{{"name", json::text(preset.name)},
                          {"description", json::text(preset.description)},
                          {"rock_size", preset.rockSize ? formatNumber(*preset.rockSize) : "null"},
                          {"stages", encodeStages(preset.recipe)}};
    if (!preset.layers.empty()) {
        append(members, encodeLayers(preset.layers, {}, false));
    }
    return presetFormat.encode(std::move(members));
}

Preset decodePreset(std::string_view bytes) {
    const JsonNode root = presetFormat.decode(
        bytes, {"name", "description", "rock_size", "stages", "layer", "more_layers"});
    Preset preset;
    if (const JsonNode* name = root.find("name")) {
        preset.name = name->text();
    }
    if (const JsonNode* description = root.find("description")) {
        preset.description = description->text();
    }
    if (const JsonNode* rockSize = root.find("rock_size")) {
        preset.rockSize = parseNode(*rockSize, parseRockSize);
    }
    preset.recipe = decodeStages(root.require("stages"));
    if (root.find("layer") != nullptr || root.find("more_layers") != nullptr) {
        preset.layers = decodeLayers(
            root, {.recipe = preset.recipe, .rockSize = preset.rockSize.value_or(usualRockSize)},
            {});
    }
    if (!std::ranges::equal(preset.layers, preset.layers, {}, {}, withoutMap)) {
        throw Error(
            Message::tr("a preset holds no masks and no strokes, as those belong to one map"));
    }
    return preset;
}

Preset loadPreset(const Path& file) {
    Preset preset = namingFile(file, [&] { return decodePreset(readJsonFile(file)); });
    if (preset.name.empty()) {
        preset.name = pathText(file.stem());
    }
    return preset;
}

void savePreset(const Preset& preset, const Path& file) {
    writeFile(file, checkedPresetBytes(preset, file));
}

std::string checkedPresetBytes(const Preset& preset, const Path& file) {
    return checkedForSaving(
        file, [&] { return encodePreset(preset); }, decodePreset);
}

} // namespace scarp
