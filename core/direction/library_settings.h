#pragma once

#include "core/direction/prefab_traits.h"
#include "core/geometry/vec.h"

#include <set>
#include <string_view>
#include <vector>

namespace scarp {

/// The parts of PrefabTraits that can each be stated or left alone.
enum class Trait {
    Weight,
    Smallest,
    Largest,
    Stretch,
    Up,
    Front,
    Role,
    UnityAsset,
    UnrealAsset,
    GodotAsset,
    BlenderAsset,
    UnityHalfTurn
};

/// What one project or library file says of a prefab. The rest shows through from below, so that a
/// project which changes a weight still follows its library's asset paths.
struct PrefabSettings {
    std::set<Trait> stated;
    PrefabTraits values;         ///< The defaults, where not stated.
    std::optional<bool> removed; ///< Left out of the library, though its file is read.

    PrefabTraits over(PrefabTraits below) const;

    /// States exactly those traits in which `wanted` differs from `below`.
    void state(const PrefabTraits& wanted, const PrefabTraits& below = {});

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

    /// Or null.
    const Assembly* findAssembly(std::string_view name) const;

    /// Adds it, or replaces the one of that name, whose traits it keeps.
    void put(Assembly assembly);

    /// Lays `above` over these.
    void cover(const LibrarySettings& above);

    bool isRemoved(const std::string& name) const;

    /// The stated traits over the defaults, which for an assembly are front +Z and no rubble.
    PrefabTraits traitsOf(const std::string& name, bool isAssembly) const;

    bool operator==(const LibrarySettings&) const = default;
};

constexpr bool areParallel(Axis first, Axis second) {
    return static_cast<int>(first) / 2 == static_cast<int>(second) / 2;
}

} // namespace scarp
