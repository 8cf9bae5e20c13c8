#pragma once

#include "core/geometry/vec.h"
#include "core/model/library/mesh_file_settings.h"
#include "core/model/library/prefab_rules.h"

#include <set>
#include <string_view>
#include <vector>

namespace scarp {

/// The parts of PrefabRules that can each be stated or left alone.
enum class PrefabRule {
    Weight,
    Smallest,
    Largest,
    Stretch,
    Up,
    Front,
    Role,
    Family,
    UnityAsset,
    UnrealAsset,
    GodotAsset,
    BlenderAsset,
    UnityHalfTurn
};

/// What one project or library file says of a prefab. The rest shows through from below, so that a
/// project which changes a weight still follows its library's asset paths.
struct PrefabSettings {
    std::set<PrefabRule> stated;
    PrefabRules values;          ///< The defaults, where not stated.
    std::optional<bool> removed; ///< Left out of the library, though its file is read.

    PrefabRules over(PrefabRules below) const;

    /// States exactly those rules in which `wanted` differs from `below`.
    void state(const PrefabRules& wanted, const PrefabRules& below = {});

    bool operator==(const PrefabSettings&) const = default;
};

/// A plain prefab, placed about its assembly's pivot.
struct AssemblyMember {
    std::string prefab;
    Vec3 position = Vec3::Zero(); ///< Metres.
    Quat rotation = Quat::Identity();
    Vec3 scale = Vec3::Ones();

    bool operator==(const AssemblyMember&) const = default;
};

/// Several rocks that are placed as one. +Y is up, and +Z faces out of the cliff.
struct Assembly {
    std::string name;
    std::vector<AssemblyMember> members;

    bool operator==(const Assembly&) const = default;
};

/// All that a project or a library file says of its rocks, besides where their meshes are.
struct LibrarySettings {
    bool builtinRocks = false; ///< Beside the meshes. With no mesh at all they are used anyway.
    std::map<std::string, PrefabSettings> prefabs; ///< By name, assemblies included.
    std::vector<Assembly> assemblies;
    MeshFilesSettings files = {};

    /// Or null.
    const Assembly* findAssembly(std::string_view name) const;

    /// Adds it, or replaces the one of that name, whose rules it keeps.
    void put(Assembly assembly);

    /// Lays `above` over these.
    void cover(const LibrarySettings& above);

    bool isRemoved(const std::string& name) const;

    /// The stated rules over the defaults, which for an assembly are front +Z and no rubble.
    PrefabRules prefabRulesOf(const std::string& name, bool isAssembly) const;

    bool operator==(const LibrarySettings&) const = default;
};

constexpr bool areParallel(Axis first, Axis second) {
    return static_cast<int>(first) / 2 == static_cast<int>(second) / 2;
}

} // namespace scarp
