#include "core/model/library/library_settings.h"

#include <algorithm>

namespace scarp {
namespace {

void copyAssetPath(Engine engine, const PrefabRules& from, PrefabRules& to) {
    to.assets.erase(engine);
    if (const auto asset = from.assets.find(engine); asset != from.assets.end()) {
        to.assets.insert(*asset);
    }
}

PrefabRules withRule(PrefabRules to, PrefabRule rule, const PrefabRules& from) {
    switch (rule) {
    case PrefabRule::Weight:
        to.weight = from.weight;
        break;
    case PrefabRule::Smallest:
        to.smallest = from.smallest;
        break;
    case PrefabRule::Largest:
        to.largest = from.largest;
        break;
    case PrefabRule::Stretch:
        to.stretch = from.stretch;
        break;
    case PrefabRule::Up:
        to.up = from.up;
        break;
    case PrefabRule::Front:
        to.front = from.front;
        break;
    case PrefabRule::Role:
        to.roles = from.roles;
        break;
    case PrefabRule::Family:
        to.family = from.family;
        break;
    case PrefabRule::UnityAsset:
        copyAssetPath(Engine::Unity, from, to);
        break;
    case PrefabRule::UnrealAsset:
        copyAssetPath(Engine::Unreal, from, to);
        break;
    case PrefabRule::GodotAsset:
        copyAssetPath(Engine::Godot, from, to);
        break;
    case PrefabRule::BlenderAsset:
        copyAssetPath(Engine::Blender, from, to);
        break;
    case PrefabRule::UnityHalfTurn:
        to.unityHalfTurn = from.unityHalfTurn;
        break;
    }
    return to;
}

} // namespace

PrefabRules PrefabSettings::over(PrefabRules below) const {
    for (const PrefabRule rule : stated) {
        below = withRule(std::move(below), rule, values);
    }
    return below;
}

void PrefabSettings::state(const PrefabRules& wanted, const PrefabRules& below) {
    stated.clear();
    PrefabRules kept;
    for (int index = 0; index <= static_cast<int>(PrefabRule::UnityHalfTurn); ++index) {
        const auto rule = static_cast<PrefabRule>(index);
        if (withRule(below, rule, wanted) != below) {
            stated.insert(rule);
            kept = withRule(std::move(kept), rule, wanted);
        }
    }
    values = std::move(kept);
}

const Assembly* LibrarySettings::findAssembly(std::string_view name) const {
    const auto found = std::find_if(assemblies.begin(), assemblies.end(),
                                    [&](const Assembly& each) { return each.name == name; });
    return found == assemblies.end() ? nullptr : &*found;
}

void LibrarySettings::put(Assembly assembly) {
    if (const auto entry = prefabs.find(assembly.name); entry != prefabs.end()) {
        entry->second.removed.reset();
        if (entry->second.stated.empty()) {
            prefabs.erase(entry);
        }
    }
    if (const Assembly* old = findAssembly(assembly.name)) {
        assemblies[old - assemblies.data()] = std::move(assembly);
    } else {
        assemblies.push_back(std::move(assembly));
    }
}

void LibrarySettings::cover(const LibrarySettings& above) {
    builtinRocks = builtinRocks || above.builtinRocks;
    for (const Assembly& assembly : above.assemblies) {
        put(assembly);
    }
    for (const auto& [file, settings] : above.files) {
        files[file] = settings;
    }
    for (const auto& [name, upper] : above.prefabs) {
        PrefabSettings& lower = prefabs[name];
        lower.values = upper.over(lower.values);
        lower.stated.insert(upper.stated.begin(), upper.stated.end());
        lower.removed = upper.removed.has_value() ? upper.removed : lower.removed;
    }
}

bool LibrarySettings::isRemoved(const std::string& name) const {
    const auto entry = prefabs.find(name);
    return entry != prefabs.end() && entry->second.removed.value_or(false);
}

PrefabRules LibrarySettings::prefabRulesOf(const std::string& name, bool isAssembly) const {
    PrefabRules defaults;
    if (isAssembly) {
        defaults.front = Axis::PlusZ;
        defaults.roles.rubble = false;
    }
    const auto entry = prefabs.find(name);
    return entry == prefabs.end() ? defaults : entry->second.over(defaults);
}

} // namespace scarp
