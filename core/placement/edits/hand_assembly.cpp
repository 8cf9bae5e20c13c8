#include "core/placement/edits/hand_assembly.h"

#include "core/model/library/assembly.h"
#include "core/placement/edits/hand_seating.h"
#include "core/placement/edits/resolved_edit.h"

namespace scarp {
namespace {

AssembledRocks withBox(const Library& library, Assembly assembly, NamedRock rock) {
    Bounds bounds;
    for (const AssemblyMember& member : assembly.members) {
        const Placement placed{0, prefabNamed(library, member.prefab).value_or(0), member.position,
                               member.rotation, member.scale};
        for (const Vec3& vertex : library[placed.prefab]->mesh.positions) {
            bounds.extend(placed.place(vertex));
        }
    }
    const Placement frame{0, 0, rock.position, rock.rotation, rock.scale};
    const Vec3 size = bounds.sizes().cwiseMax(0.01F * bounds.sizes().maxCoeff());
    const RockBox box{frame.place(bounds.center()), rock.rotation, size.cwiseProduct(rock.scale)};
    return {std::move(assembly), std::move(rock), box};
}

} // namespace

AssembledRocks assembled(const Scene& scene, const std::string& name,
                         const std::vector<Placement>& rocks) {
    Vec3 outwards = Vec3::Zero();
    for (const Placement& rock : rocks) {
        const RockBox box = boxOf(*scene.library, rock);
        outwards += groundNormal(*scene.terrain, onMap(box.centre), box.size.maxCoeff() / 2);
    }
    MadeAssembly made = makeAssembly(name, *scene.library, rocks, outwards);
    NamedRock rock{made.assembly.name, made.position, made.rotation};
    return withBox(*scene.library, std::move(made.assembly), std::move(rock));
}

AssembledRocks reassembled(const Scene& scene, const NamedRock& frame,
                           std::vector<Placement> rocks) {
    const Quat back = frame.rotation.conjugate();
    for (Placement& rock : rocks) {
        rock.position = back * (rock.position - frame.position) / frame.scale.x();
        rock.rotation = (back * rock.rotation).normalized();
        rock.scale /= frame.scale.x();
    }
    MadeAssembly made = makeAssembly(frame.prefab, *scene.library, rocks, Vec3::UnitZ());
    for (AssemblyMember& member : made.assembly.members) {
        member.position += made.position;
    }
    return withBox(*scene.library, std::move(made.assembly), frame);
}

} // namespace scarp
