#pragma once

#include "core/base/path_text.h"
#include "core/geometry/prefab.h"
#include "core/terrain/world_place.h"

#include <optional>

namespace scarp {

/// The rocks of earlier bakes: in a folder, a file for each square of the world. Any of them may be
/// deleted or damaged at any time, and several bakes may share them.
class RockCache {
public:
    /// Makes the folder. Its Errors name the file and the cause.
    explicit RockCache(Path folder);

    /// None unless they were kept under this key.
    std::optional<std::vector<Placement>> find(const WorldCell& square, Hash key) const;

    void keep(const WorldCell& square, Hash key, std::span<const Placement> rocks) const;

private:
    Path fileOf(const WorldCell& square) const;

    Path folder_;
};

} // namespace scarp
