#include "core/direction/library_settings.h"

#include <algorithm>

namespace scarp {
namespace {

void copyAssetPath(Engine engine, const PrefabTraits& from, PrefabTraits& to) {
    to.assets.erase(engine);
    if (const auto asset = from.assets.find(engine); asset != from.assets.end()) {
        to.assets.insert(*asset);
    }
}

PrefabTraits withTrait(PrefabTraits to, Trait trait, const PrefabTraits& from) {
    switch (trait) {
    case Trait::Weight:
        to.weight = from.weight;
        break;
    case Trait::Smallest:
        to.smallest = from.smallest;
        break;
    case Trait::Largest:
        to.largest = from.largest;
        break;
    case Trait::Stretch:
        to.stretch = from.stretch;
        break;
    case Trait::Up:
        to.up = from.up;
        break;
    case Trait::Front:
        to.front = from.front;
        break;
    case Trait::Role:
        to.roles = from.roles;
        break;
    case Trait::UnityAsset:
        copyAssetPath(Engine::Unity, from, to);
        break;
    case Trait::UnrealAsset:
        copyAssetPath(Engine::Unreal, from, to);
        break;
    case Trait::GodotAsset:
        copyAssetPath(Engine::Godot, from, to);
        break;
    case Trait::BlenderAsset:
        copyAssetPath(Engine::Blender, from, to);
        break;
    case Trait::UnityHalfTurn:
        to.unityHalfTurn = from.unityHalfTurn;
        break;
    }
    return to;
}

} // namespace

PrefabTraits PrefabSettings::over(PrefabTraits below) const {
    for (const Trait trait : stated) {
        below = withTrait(std::move(below), trait, values);
    }
    return below;
}

void PrefabSettings::state(const PrefabTraits& wanted, const PrefabTraits& below) {
    stated.clear();
    PrefabTraits kept;
    for (int index = 0; index <= static_cast<int>(Trait::UnityHalfTurn); ++index) {
        const auto trait = static_cast<Trait>(index);
        if (withTrait(below, trait, wanted) != below) {
            stated.insert(trait);
            kept = withTrait(std::move(kept), trait, wanted);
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

PrefabTraits LibrarySettings::traitsOf(const std::string& name, bool isAssembly) const {
    PrefabTraits defaults;
    if (isAssembly) {
        defaults.front = Axis::PlusZ;
        defaults.roles.rubble = false;
    }
    const auto entry = prefabs.find(name);
    return entry == prefabs.end() ? defaults : entry->second.over(defaults);
}

} // namespace scarp
