#pragma once

#include "core/geometry/prefab.h"
#include "core/model/library/library_settings.h"

namespace scarp {

// An assembly's mesh is a copy of all its members', so these bound the memory it takes.
constexpr std::size_t maxAssemblyMembers = 500;
constexpr std::size_t maxAssemblyTriangles = 4'000'000;

struct MadeAssembly {
    Assembly assembly;

    /// Placed so, at scale 1, its members stand where the rocks stood.
    Vec3 position;
    Quat rotation;
};

/// From rocks in world space; those that are assemblies give their members. The pivot is at their
/// middle, +Y is the world's up, and +Z is the level part of `outwards`. Add the result to a
/// project with LibrarySettings::put. Throws an Error for no rocks or too many, and for a name that
/// is empty or belongs to a plain prefab.
MadeAssembly makeAssembly(const std::string& name, const Library& library,
                          const std::vector<Placement>& rocks, const Vec3& outwards);

/// `wanted`, with a number after it if the library has that name, in whatever letter case.
std::string unusedPrefabName(const Library& library, const std::string& wanted);

/// The members of a placed assembly in world space, without shear, and with ids that come from the
/// rock's. For a plain rock, the rock.
std::vector<Placement> membersOf(const Library& library, const Placement& rock);

/// Plain rocks only, sorted by id.
std::vector<Placement> expandAssemblies(const Library& library,
                                        const std::vector<Placement>& rocks);

/// The members' meshes as one. Throws an Error if that would be too large.
std::shared_ptr<const Prefab> assemblyPrefab(const std::string& name, const Library& library,
                                             std::vector<Placement> members);

} // namespace scarp
