#pragma once

#include "core/level/dressing.h"

namespace scarp {

/// The rocks of one layer, hidden or not. Throws an Error for the dressing of an area.
LockedRocks rocksToLock(const Dressing& dressing, LayerId layer);

/// The rocks of every layer that are centred within an outline.
LockedRocks rocksToLock(const Dressing& dressing, const Polyline& outline);

struct ResolvedLock {
    Shared<Placement> rocks;
    std::vector<std::string> missingPrefabs; ///< Their rocks are left out.
};

/// With the scene's prefabs, and about its datum.
ResolvedLock resolveLock(const LockedRocks& locked, const Scene& scene);

} // namespace scarp
