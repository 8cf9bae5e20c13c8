#include "core/level/lock_making.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/level/locked_ground.h"
#include "core/model/library/assembly.h"
#include "core/placement/edits/resolved_edit.h"

#include <set>

namespace scarp {
namespace {

/// An assembly goes in as its members, so that editing the assembly changes none of them.
template <class IsChosen>
LockedRocks lockedWhere(const Dressing& dressing, const IsChosen& isChosen) {
    const Library& library = *dressing.scene().library;
    std::vector<Placement> chosen;
    for (const DressedLayer& layer : dressing.layers()) {
        std::ranges::copy_if(*layer.rocks, std::back_inserter(chosen), isChosen);
    }
    LockedRocks locked{{}, expandAssemblies(library, chosen)};
    for (Placement& rock : locked.rocks) {
        rock.datum = dressing.scene().terrain->place().datum;
    }
    for (const auto& prefab : library) {
        locked.prefabs.push_back(prefab->name);
    }
    return locked;
}

} // namespace

LockedRocks rocksToLock(const Dressing& dressing, LayerId layer) {
    if (dressing.scene().area) {
        throw Error(Message::tr("only an area of this world is dressed, and a layer is locked "
                                "whole; lock an area, or export the world and lock that export"));
    }
    return lockedWhere(dressing, [&](const Placement& rock) {
        return &dressing.layer(rock.layer) == &dressing.layer(layer);
    });
}

LockedRocks rocksToLock(const Dressing& dressing, const Polyline& outline) {
    const LockedGround ground(*dressing.scene().terrain, std::span(&outline, 1),
                              CancelFlag::never());
    return lockedWhere(dressing, [&](const Placement& rock) {
        return ground.depthOf(dressing.scene(), rock) > 0;
    });
}

ResolvedLock resolveLock(const LockedRocks& locked, const Scene& scene) {
    const Library& library = *scene.library;
    std::vector<std::optional<int>> prefabs(locked.prefabs.size());
    std::ranges::transform(locked.prefabs, prefabs.begin(),
                           [&](const std::string& name) { return prefabNamed(library, name); });
    std::vector<Placement> rocks;
    rocks.reserve(locked.rocks.size());
    std::set<std::string> missing;
    for (const Placement& rock : locked.rocks) {
        if (const std::optional<int> prefab = prefabs[rock.prefab]) {
            Placement& placed = rocks.emplace_back(rock);
            placed.prefab = *prefab;
            placed.position =
                scene.terrain->fromDatum(std::exchange(placed.datum, {}), rock.position);
        } else {
            missing.insert(locked.prefabs[rock.prefab]);
        }
    }
    return {share(std::move(rocks)), {missing.begin(), missing.end()}};
}

} // namespace scarp
