#include "core/model/library/assembly.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/text.h"

#include <algorithm>

namespace scarp {
namespace {

/// Keeps members' ids apart from the other ids that are derived from a rock's.
constexpr Hash memberIdSalt = 0x6d656d626572;

void appendMembers(const Library& library, const Placement& rock, std::vector<Placement>& rocks) {
    const std::vector<Placement>& members = library[rock.prefab]->members;
    if (members.empty()) {
        rocks.push_back(rock);
    }
    for (std::size_t index = 0; index < members.size(); ++index) {
        const Placement& member = members[index];
        rocks.push_back({hashOf(rock.id, memberIdSalt, index), member.prefab,
                         rock.place(member.position),
                         (rock.rotation * member.rotation).normalized(),
                         member.scale * rock.scale.mean(), rock.role, rock.formation, rock.layer});
    }
}

void checkAssemblySize(const Library& library, const std::vector<Placement>& members) {
    if (members.size() > maxAssemblyMembers) {
        throw Error(
            Message::tr("%1 rocks are too many for one assembly; the limit is %2",
                        {std::to_string(members.size()), std::to_string(maxAssemblyMembers)}));
    }
    std::size_t triangles = 0;
    for (const Placement& member : members) {
        triangles += library[member.prefab]->mesh.triangles.size();
    }
    if (triangles > maxAssemblyTriangles) {
        throw Error(Message::tr("%1 triangles are too many for one assembly; the limit is %2",
                                {std::to_string(triangles), std::to_string(maxAssemblyTriangles)}));
    }
}

const Prefab* prefabNamedLike(const Library& library, const std::string& name) {
    const auto found = std::find_if(library.begin(), library.end(), [&](const auto& prefab) {
        return lowerCase(prefab->name) == lowerCase(name);
    });
    return found == library.end() ? nullptr : found->get();
}

void appendPlacedMesh(const Mesh& mesh, const Placement& member, Mesh& merged) {
    const auto first = static_cast<std::uint32_t>(merged.positions.size());
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        merged.positions.push_back(member.place(mesh.positions[vertex]));
        merged.normals.push_back(
            (member.rotation * mesh.normals[vertex].cwiseQuotient(member.scale)).normalized());
    }
    for (const auto& [a, b, c] : mesh.triangles) {
        merged.triangles.push_back({first + a, first + b, first + c});
    }
}

} // namespace

MadeAssembly makeAssembly(const std::string& name, const Library& library,
                          const std::vector<Placement>& rocks, const Vec3& outwards) {
    MadeAssembly made{{std::string(trimmed(name)), {}}, Vec3::Zero(), Quat::Identity()};
    if (made.assembly.name.empty() || rocks.empty()) {
        throw Error(Message::tr("an assembly needs a name and at least one rock"));
    }
    if (const Prefab* namesake = prefabNamedLike(library, made.assembly.name);
        namesake != nullptr && !(namesake->isAssembly() && namesake->name == made.assembly.name)) {
        throw Error(
            Message::tr("the library already has a rock called %1", {inQuotes(namesake->name)}));
    }
    std::vector<Placement> members;
    for (const Placement& rock : rocks) {
        appendMembers(library, rock, members);
    }
    checkAssemblySize(library, members);

    made.rotation = Eigen::AngleAxisf(std::atan2(outwards.x(), outwards.z()), Vec3::UnitY());
    const Quat toOwnAxes = made.rotation.conjugate();
    const Vec3 anchor = members.front().position; // Small numbers keep their precision.
    Bounds reach;
    for (Placement& member : members) {
        member.position = toOwnAxes * (member.position - anchor);
        member.rotation = (toOwnAxes * member.rotation).normalized();
        const RockShape& shape = library[member.prefab]->shape;
        for (const Vec3& tip : shape.tips()) {
            reach.extend(member.place(shape.box().pointAt(tip)));
        }
    }
    made.position = anchor + made.rotation * reach.center();
    for (const Placement& member : members) {
        made.assembly.members.push_back({library[member.prefab]->name,
                                         member.position - reach.center(), member.rotation,
                                         member.scale});
    }
    return made;
}

std::string unusedPrefabName(const Library& library, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; prefabNamedLike(library, name) != nullptr; ++number) {
        name = wanted + '_' + std::to_string(number);
    }
    return name;
}

std::vector<Placement> membersOf(const Library& library, const Placement& rock) {
    std::vector<Placement> members;
    appendMembers(library, rock, members);
    return members;
}

std::vector<Placement> expandAssemblies(const Library& library,
                                        const std::vector<Placement>& rocks) {
    std::vector<Placement> plain;
    plain.reserve(rocks.size());
    for (const Placement& rock : rocks) {
        appendMembers(library, rock, plain);
    }
    const auto byId = [](const Placement& a, const Placement& b) { return a.id < b.id; };
    if (!std::is_sorted(plain.begin(), plain.end(), byId)) {
        std::stable_sort(plain.begin(), plain.end(), byId);
    }
    return plain;
}

std::shared_ptr<const Prefab> assemblyPrefab(const std::string& name, const Library& library,
                                             std::vector<Placement> members) {
    checkAssemblySize(library, members);
    Mesh merged;
    for (const Placement& member : members) {
        appendPlacedMesh(library[member.prefab]->mesh, member, merged);
    }
    auto prefab = std::make_shared<Prefab>(name, "assembly:" + name, std::move(merged));
    prefab->members = std::move(members);
    return prefab;
}

} // namespace scarp
