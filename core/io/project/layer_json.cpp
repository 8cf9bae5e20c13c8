#include "core/io/project/layer_json.h"

#include "core/base/message.h"
#include "core/base/text.h"
#include "core/io/json/stored_format.h"
#include "core/io/json/stored_path.h"
#include "core/io/json/typed_values.h"
#include "core/io/project/layer_settings.h"
#include "core/io/project/markup_json.h"
#include "core/io/project/recipe_json.h"

#include <QByteArray>

namespace scarp {
namespace {

template <class Owner>
void storeSettings(json::Members& members, const Owner& owner,
                   const std::vector<PlainSetting<Owner>>& settings) {
    for (const PlainSetting<Owner>& setting : settings) {
        members.emplace_back(setting.key, setting.store(owner));
    }
}

/// Refuses any member but those and `otherKeys`.
template <class Owner>
void readSettings(const JsonNode& node, Owner& owner,
                  const std::vector<PlainSetting<Owner>>& settings,
                  std::vector<std::string> otherKeys) {
    std::ranges::transform(settings, std::back_inserter(otherKeys), &PlainSetting<Owner>::key);
    node.allowOnly(otherKeys);
    for (const PlainSetting<Owner>& setting : settings) {
        if (const JsonNode* value = node.find(setting.key)) {
            parseNode(*value, [&](std::string_view text) { setting.parse(owner, text); });
        }
    }
}

std::string encodeMaskFile(const MaskFile& mask, const Path& file) {
    return mask == MaskFile{} ? "null"
                              : json::object({{"file", encodePath(mask.file, file)},
                                              {"reading", encodeMaskReading(mask.reading)}});
}

MaskFile maskFileIn(const JsonNode& owner, std::string_view key, const Path& file) {
    MaskFile mask;
    if (const JsonNode* node = owner.find(key)) {
        node->allowOnly({"file", "reading"});
        if (const JsonNode* path = node->find("file")) {
            mask.file = decodePath(*path, file);
        }
        if (const JsonNode* reading = node->find("reading")) {
            mask.reading = decodeMaskReading(reading);
        }
    }
    return mask;
}

/// One text, with a word of hex digits for each example.
std::string encodeFeatures(const std::vector<GroundFeatures>& examples) {
    std::vector<std::string> words;
    words.reserve(examples.size());
    for (const GroundFeatures& features : examples) {
        words.push_back(
            QByteArray(reinterpret_cast<const char*>(features.data()), std::ssize(features))
                .toHex()
                .toStdString());
    }
    return json::text(joined(words, " "));
}

std::vector<GroundFeatures> parseFeatures(std::string_view text) {
    std::vector<GroundFeatures> examples;
    for (const std::string_view word : split(text, " \t\r\n")) {
        if (word.empty()) {
            continue;
        }
        const QByteArray bytes = QByteArray::fromHex({word.data(), std::ssize(word)});
        if (word.size() != 2 * groundFeatureCount ||
            bytes.toHex().toStdString() != lowerCase(word)) {
            throw Error(Message::tr("each example must be %1 hex digits",
                                    {std::to_string(2 * groundFeatureCount)}));
        }
        std::ranges::copy(bytes, examples.emplace_back().begin());
    }
    if (examples.size() > maxExamplesOfKind) {
        throw Error(Message::tr("there are more than the %1 examples allowed",
                                {std::to_string(maxExamplesOfKind)}));
    }
    return examples;
}

std::string encodeLearning(const Learning& learning, const Path& file) {
    const auto& carried = learning.carried;
    return json::tallObject(
        {{"rock_mask", encodeMaskFile(learning.rockMask, file)},
         {"bare_mask", encodeMaskFile(learning.bareMask, file)},
         {"strokes", encodeStrokes(learning.strokes)},
         {"carried", carried ? json::tallObject({{"scale", formatNumber(carried->scale)},
                                                 {"rock", encodeFeatures(carried->rock)},
                                                 {"bare", encodeFeatures(carried->bare)}})
                             : "null"}});
}

void decodeLearning(const JsonNode& node, Learning& learning, const Path& file) {
    node.allowOnly({"rock_mask", "bare_mask", "strokes", "carried"});
    learning.rockMask = maskFileIn(node, "rock_mask", file);
    learning.bareMask = maskFileIn(node, "bare_mask", file);
    learning.strokes = decodeStrokes(node);
    if (const JsonNode* carried = node.find("carried")) {
        carried->allowOnly({"scale", "rock", "bare"});
        learning.carried = {
            parseNode(carried->require("scale"),
                      [](std::string_view text) { return numberWithin(text, positiveSize); }),
            parseNode(carried->require("rock"), parseFeatures),
            parseNode(carried->require("bare"), parseFeatures)};
    }
}

json::Members membersOfLayer(const Layer& layer, const Path& file) {
    json::Members members{{"id", std::to_string(layer.id)}, {"name", json::text(layer.name)}};
    storeSettings(members, layer, layerSettings());
    members.insert(members.end(), {{"prefabs", json::list(json::texts(layer.prefabs))},
                                   {"zones", json::list(json::texts(layer.place.zones))},
                                   {"mask", encodeMaskFile(layer.place.mask, file)},
                                   {"thinning", encodeMaskFile(layer.place.thinning, file)}});
    if (layer.learning != Learning{.use = layer.learning.use}) {
        members.emplace_back("examples", encodeLearning(layer.learning, file));
    }
    members.emplace_back("stages", encodeStages(layer.recipe));
    return members;
}

void decodeLayer(const JsonNode& node, Layer& layer, const Path& file) {
    readSettings(node, layer, layerSettings(),
                 {"id", "name", "prefabs", "zones", "mask", "thinning", "examples", "stages"});
    if (const JsonNode* id = node.find("id")) {
        layer.id = parseNode(*id, parseLayerId);
    }
    if (const JsonNode* name = node.find("name")) {
        layer.name = name->text();
    }
    for (const auto& [key, names] :
         {std::pair{"prefabs", &layer.prefabs}, {"zones", &layer.place.zones}}) {
        for (const JsonNode& name : listedIn(node, key)) {
            names->push_back(name.text());
        }
    }
    layer.place.mask = maskFileIn(node, "mask", file);
    layer.place.thinning = maskFileIn(node, "thinning", file);
    if (const JsonNode* examples = node.find("examples")) {
        decodeLearning(*examples, layer.learning, file);
    }
    if (const JsonNode* stages = node.find("stages")) {
        layer.recipe = decodeStages(*stages);
    }
}

} // namespace

json::Members encodeLayers(const std::vector<Layer>& layers, const Path& file, bool hasSeed) {
    json::Members first = membersOfLayer(layers.front(), file);
    std::erase_if(first, [&](const auto& member) {
        return member.first == "rock_size" || member.first == "stages" ||
               (hasSeed && member.first == "seed");
    });
    json::Members members{{"layer", json::tallObject(first)}};
    std::vector<std::string> more;
    for (const Layer& layer : std::span(layers).subspan(1)) {
        more.push_back(json::tallObject(membersOfLayer(layer, file)));
    }
    if (!more.empty()) {
        members.emplace_back("more_layers", json::tallList(more));
    }
    return members;
}

std::vector<Layer> decodeLayers(const JsonNode& root, Layer first, const Path& file) {
    std::vector<Layer> layers{std::move(first)};
    if (const JsonNode* node = root.find("layer")) {
        decodeLayer(*node, layers.front(), file);
    }
    for (const JsonNode& node : listedIn(root, "more_layers")) {
        if (layers.size() == maxLayers) {
            node.refuse(Message::tr("there are more than the %1 layers allowed",
                                    {std::to_string(maxLayers)}));
        }
        Layer layer{.id = static_cast<LayerId>(layers.size()),
                    .name = node.require("name").text(),
                    .followsZones = false};
        node.require("stages");
        decodeLayer(node, layer, file);
        if (std::ranges::count(layers, layer.name, &Layer::name) > 0) {
            node.refuse(Message::tr("two layers are called %1", {inQuotes(layer.name)}));
        }
        if (std::ranges::count(layers, layer.id, &Layer::id) > 0) {
            node.refuse(Message::tr("two layers have the id %1", {std::to_string(layer.id)}));
        }
        layers.push_back(std::move(layer));
    }
    return layers;
}

std::string encodeDetail(const Detail& detail, const Path& file) {
    json::Members members;
    storeSettings(members, detail, detailSettings());
    members.emplace_back("importance", encodeMaskFile(detail.importance, file));
    members.emplace_back("strokes", encodeStrokes(detail.strokes));
    return json::tallObject(members);
}

Detail decodeDetail(const JsonNode& node, const Path& file) {
    Detail detail;
    readSettings(node, detail, detailSettings(), {"importance", "strokes"});
    detail.importance = maskFileIn(node, "importance", file);
    detail.strokes = decodeStrokes(node);
    return detail;
}

std::string encodeLocks(const std::vector<Lock>& locks, const Path& file) {
    std::vector<std::string> lines;
    for (const Lock& lock : locks) {
        std::vector<std::string> layers(lock.layers.size());
        std::ranges::transform(lock.layers, layers.begin(),
                               [](LayerId id) { return std::to_string(id); });
        const auto outline = lock.outline.points();
        lines.push_back(
            json::object({{"file", encodePath(lock.file, file)},
                          {"layers", json::list(layers)},
                          {"outline", outline.empty() ? "null" : encodeMapPoints(outline)}}));
    }
    return json::tallList(lines);
}

std::vector<Lock> decodeLocks(const JsonNode& list, const Path& file) {
    std::vector<Lock> locks;
    for (const JsonNode& node : list.items()) {
        node.allowOnly({"file", "layers", "outline"});
        Lock& lock = locks.emplace_back(Lock{decodePath(node.require("file"), file)});
        for (const JsonNode& id : listedIn(node, "layers")) {
            lock.layers.push_back(parseNode(id, parseLayerId));
        }
        if (const JsonNode* outline = node.find("outline")) {
            lock.outline = Polyline(decodeMapPoints(*outline));
        }
    }
    return locks;
}

} // namespace scarp
