#include "core/io/library/library_json.h"

#include "core/base/message.h"
#include "core/io/files/file_kind.h"
#include "core/io/json/stored_format.h"
#include "core/io/json/stored_path.h"
#include "core/io/json/typed_values.h"
#include "core/io/library/library_file.h"

namespace scarp {
namespace {

constexpr Range memberOffsetLimits{-1e6, 1e6}; ///< Metres.
constexpr Range memberScaleLimits{1e-6, 1e6};

constexpr std::array<std::string_view, 3> prefabRoleNames{"face", "mass", "rubble"};
constexpr std::array roleFlags{&Roles::face, &Roles::mass, &Roles::rubble};

double numberAt(const JsonNode& node, Range limits) {
    return parseNode(node, [&](std::string_view text) { return numberWithin(text, limits); });
}

std::optional<double> numberOrNullAt(const JsonNode& node, Range limits) {
    return node.isNull() ? std::nullopt : std::optional(numberAt(node, limits));
}

std::string numberOrNullText(const std::optional<double>& number) {
    return number ? formatNumber(*number) : "null";
}

bool switchAt(const JsonNode& node) {
    return parseNode(node, parseSwitch);
}

std::size_t choiceAt(const JsonNode& node, std::span<const std::string_view> names) {
    const Parameter choice{.key = {},
                           .label = {},
                           .help = {},
                           .choices = {names.begin(), names.end()},
                           .defaultValue = Choice{}};
    return parseNode(node, [&](std::string_view text) {
        return std::get<Choice>(parseValue(choice, text)).index;
    });
}

Axis axisAt(const JsonNode& node) {
    return static_cast<Axis>(choiceAt(node, axisNames));
}

std::string axisText(const std::optional<Axis>& axis) {
    return axis ? json::text(axisNames.at(static_cast<std::size_t>(*axis))) : "null";
}

std::string encodeRoles(const PrefabRules& prefabRules) {
    std::vector<std::string> names;
    for (std::size_t role = 0; role < roleFlags.size(); ++role) {
        if (prefabRules.roles.*roleFlags.at(role)) {
            names.push_back(json::text(prefabRoleNames.at(role)));
        }
    }
    return json::list(names);
}

void decodeRoles(PrefabRules& prefabRules, const JsonNode& node) {
    prefabRules.roles = {false, false, false};
    for (const JsonNode& name : node.items()) {
        prefabRules.roles.*roleFlags.at(choiceAt(name, prefabRoleNames)) = true;
    }
}

struct StoredRule {
    PrefabRule rule;
    std::string key;
    std::function<std::string(const PrefabRules&)> encode;
    std::function<void(PrefabRules&, const JsonNode&)> decode;
    /// Whether null says "none", over what a library says. Elsewhere it is as if the key were left
    /// out.
    bool takesNull = false;
};

StoredRule storedLimit(PrefabRule rule, const char* key, std::optional<double> PrefabRules::*member,
                       Range limits) {
    return {rule, key,
            [=](const PrefabRules& prefabRules) { return numberOrNullText(prefabRules.*member); },
            [=](PrefabRules& prefabRules, const JsonNode& node) {
                prefabRules.*member = numberOrNullAt(node, limits);
            },
            true};
}

StoredRule storedAsset(PrefabRule rule, Engine engine) {
    return {rule, std::string(nameOf(engine)) + "_asset",
            [=](const PrefabRules& prefabRules) {
                return prefabRules.assets.contains(engine)
                           ? json::text(prefabRules.assets.at(engine))
                           : "null";
            },
            [=](PrefabRules& prefabRules, const JsonNode& node) {
                if (!node.isNull() && !trimmed(node.text()).empty()) {
                    prefabRules.assets[engine] = trimmed(node.text());
                }
            },
            true};
}

const std::vector<StoredRule>& storedRules() {
    using Rules = PrefabRules;
    static const std::vector<StoredRule> all{
        {PrefabRule::Weight, "weight",
         [](const Rules& prefabRules) { return formatNumber(prefabRules.weight); },
         [](Rules& prefabRules, const JsonNode& node) {
             prefabRules.weight = numberAt(node, weightLimits);
         }},
        storedLimit(PrefabRule::Smallest, "smallest", &Rules::smallest, placedSizeLimits),
        storedLimit(PrefabRule::Largest, "largest", &Rules::largest, placedSizeLimits),
        storedLimit(PrefabRule::Stretch, "stretch", &Rules::stretch, stretchLimits),
        {PrefabRule::Up, "up", [](const Rules& prefabRules) { return axisText(prefabRules.up); },
         [](Rules& prefabRules, const JsonNode& node) { prefabRules.up = axisAt(node); }},
        {PrefabRule::Front, "front",
         [](const Rules& prefabRules) { return axisText(prefabRules.front); },
         [](Rules& prefabRules, const JsonNode& node) {
             prefabRules.front = node.isNull() ? std::nullopt : std::optional(axisAt(node));
         },
         true},
        {PrefabRule::Role, "roles", encodeRoles, decodeRoles},
        {PrefabRule::Family, "family",
         [](const Rules& prefabRules) { return json::text(prefabRules.family); },
         [](Rules& prefabRules, const JsonNode& node) {
             prefabRules.family = node.isNull() ? "" : trimmed(node.text());
         },
         true},
        storedAsset(PrefabRule::UnityAsset, Engine::Unity),
        storedAsset(PrefabRule::UnrealAsset, Engine::Unreal),
        storedAsset(PrefabRule::GodotAsset, Engine::Godot),
        storedAsset(PrefabRule::BlenderAsset, Engine::Blender),
        {PrefabRule::UnityHalfTurn, "unity_half_turn",
         [](const Rules& prefabRules) { return json::boolean(prefabRules.unityHalfTurn); },
         [](Rules& prefabRules, const JsonNode& node) {
             prefabRules.unityHalfTurn = switchAt(node);
         }}};
    return all;
}

std::string encodePrefabSettings(const std::string& name, const PrefabSettings& settings) {
    json::Members members{{"name", json::text(name)}};
    for (const StoredRule& stored : storedRules()) {
        if (settings.stated.contains(stored.rule)) {
            members.emplace_back(stored.key, stored.encode(settings.values));
        }
    }
    if (settings.removed) {
        members.emplace_back("removed", json::boolean(*settings.removed));
    }
    return json::object(members);
}

PrefabSettings decodePrefabSettings(const JsonNode& node) {
    PrefabSettings settings;
    std::vector<std::string> keys{"name", "removed"};
    for (const StoredRule& stored : storedRules()) {
        keys.push_back(stored.key);
        for (const JsonNode& member : node.members()) {
            if (member.key() == stored.key && (!member.isNull() || stored.takesNull)) {
                stored.decode(settings.values, member);
                settings.stated.insert(stored.rule);
            }
        }
    }
    node.allowOnly(keys);
    if (const JsonNode* removed = node.find("removed")) {
        settings.removed = switchAt(*removed);
    }
    return settings;
}

template <int Count>
Eigen::Vector<float, Count> vectorAt(const JsonNode& node, Range limits) {
    if (node.items().size() != Count) {
        node.refuse(Message::tr("%1 numbers are expected here", {std::to_string(Count)}));
    }
    Eigen::Vector<float, Count> vector;
    for (int axis = 0; axis < Count; ++axis) {
        vector[axis] = static_cast<float>(numberAt(node.items()[axis], limits));
    }
    return vector;
}

std::string encodeAssembly(const Assembly& assembly) {
    std::vector<std::string> members;
    members.reserve(assembly.members.size());
    for (const AssemblyMember& member : assembly.members) {
        members.push_back(json::object({{"prefab", json::text(member.prefab)},
                                        {"position", json::numbers(member.position)},
                                        {"rotation", json::numbers(member.rotation.coeffs())},
                                        {"scale", json::numbers(member.scale)}}));
    }
    return json::tallObject(
        {{"name", json::text(assembly.name)}, {"members", json::tallList(members)}});
}

AssemblyMember decodeAssemblyMember(const JsonNode& node) {
    node.allowOnly({"prefab", "position", "rotation", "scale"});
    AssemblyMember member{node.require("prefab").text()};
    if (const JsonNode* position = node.find("position")) {
        member.position = vectorAt<3>(*position, memberOffsetLimits);
    }
    if (const JsonNode* rotation = node.find("rotation")) {
        member.rotation.coeffs() = vectorAt<4>(*rotation, {-2, 2});
        if (std::abs(member.rotation.norm() - 1) > 0.1F) {
            rotation->refuse(Message::tr("a quaternion (x, y, z, w) of length 1 is expected here"));
        }
    }
    if (const JsonNode* scale = node.find("scale")) {
        member.scale = vectorAt<3>(*scale, memberScaleLimits);
    }
    return member;
}

std::string newNameAt(const JsonNode& entry, std::set<std::string>& seen) {
    const JsonNode& name = entry.require("name");
    if (trimmed(name.text()).empty()) {
        name.refuse(Message::tr("the name is empty"));
    }
    if (!seen.insert(name.text()).second) {
        name.refuse(Message::tr("%1 is listed twice", {inQuotes(name.text())}));
    }
    return name.text();
}

std::string encodeFileSettings(const Path& mesh, const MeshFileSettings& settings,
                               const Path& file) {
    std::vector<std::string> objects;
    objects.reserve(settings.rocks.size());
    for (const auto& [object, rock] : settings.rocks) {
        objects.push_back(json::object(
            {{"name", json::text(object)}, {"rock", rock.empty() ? "null" : json::text(rock)}}));
    }
    return json::tallObject({{"file", encodePath(mesh, file)},
                             {"level", std::to_string(settings.level)},
                             {"unit", numberOrNullText(settings.unit)},
                             {"texture", encodePath(settings.texture, file)},
                             {"as_version_1", json::boolean(settings.findsAsVersion1)},
                             {"objects", json::tallList(objects)}});
}

MeshFileSettings decodeFileSettings(const JsonNode& node, const Path& file) {
    node.allowOnly({"file", "level", "unit", "texture", "as_version_1", "objects"});
    MeshFileSettings settings{.unit = numberOrNullAt(node["unit"], meshUnitLimits)};
    if (const JsonNode* level = node.find("level")) {
        settings.level = parseNode(*level, [](std::string_view text) {
            return wholeNumberWithin(text, {0, 10000});
        });
    }
    if (const JsonNode* texture = node.find("texture")) {
        settings.texture = decodePath(*texture, file);
    }
    if (const JsonNode* asVersion1 = node.find("as_version_1")) {
        settings.findsAsVersion1 = switchAt(*asVersion1);
    }
    if (const JsonNode* objects = node.find("objects")) {
        for (const JsonNode& object : objects->items()) {
            object.allowOnly({"name", "rock"});
            const JsonNode* rock = object.find("rock");
            settings.rocks[object.require("name").text()] = rock != nullptr ? rock->text() : "";
        }
    }
    return settings;
}

} // namespace

std::vector<std::string> librarySettingsKeys() {
    return {"builtin_rocks", "prefabs", "assemblies", "files"};
}

json::Members encodeLibrarySettings(const LibrarySettings& settings, const Path& file) {
    std::vector<std::string> prefabs;
    prefabs.reserve(settings.prefabs.size());
    for (const auto& [name, prefab] : settings.prefabs) {
        prefabs.push_back(encodePrefabSettings(name, prefab));
    }
    std::vector<std::string> assemblies(settings.assemblies.size());
    std::transform(settings.assemblies.begin(), settings.assemblies.end(), assemblies.begin(),
                   encodeAssembly);
    std::vector<std::string> files;
    files.reserve(settings.files.size());
    for (const auto& [mesh, own] : settings.files) {
        files.push_back(encodeFileSettings(mesh, own, file));
    }
    return {{"builtin_rocks", json::boolean(settings.builtinRocks)},
            {"prefabs", json::tallList(prefabs)},
            {"assemblies", json::tallList(assemblies)},
            {"files", json::tallList(files)}};
}

LibrarySettings decodeLibrarySettings(const JsonNode& object, const Path& file) {
    LibrarySettings settings;
    if (const JsonNode* builtin = object.find("builtin_rocks")) {
        settings.builtinRocks = switchAt(*builtin);
    }
    if (const JsonNode* prefabs = object.find("prefabs")) {
        std::set<std::string> seen;
        for (const JsonNode& entry : prefabs->items()) {
            const std::string name = newNameAt(entry, seen);
            settings.prefabs[name] = decodePrefabSettings(entry);
        }
    }
    if (const JsonNode* assemblies = object.find("assemblies")) {
        std::set<std::string> seen;
        for (const JsonNode& entry : assemblies->items()) {
            entry.allowOnly({"name", "members"});
            Assembly assembly{newNameAt(entry, seen), {}};
            for (const JsonNode& member : entry.require("members").items()) {
                assembly.members.push_back(decodeAssemblyMember(member));
            }
            settings.assemblies.push_back(std::move(assembly));
        }
    }
    if (const JsonNode* files = object.find("files")) {
        for (const JsonNode& entry : files->items()) {
            settings.files[decodePath(entry.require("file"), file)] =
                decodeFileSettings(entry, file);
        }
    }
    return settings;
}

void keepRocksOfVersion1(const std::vector<Path>& rocks, LibrarySettings& settings) {
    for (const Path& path : rocks) {
        // A library has a version of its own.
        if (extensionOf(path) != libraryExtension) {
            settings.files.try_emplace(path.has_filename() ? path : path.parent_path(),
                                       MeshFileSettings{.findsAsVersion1 = true});
        }
    }
}

} // namespace scarp
