#pragma once

#include "core/geometry/prefab.h"
#include "core/pipeline/evaluation.h"

#include <span>

namespace scarp {

namespace products {

/// Sorted by id.
inline constexpr Product<std::vector<Placement>> rocks{{"rocks"}};

} // namespace products

/// Those of the last finished stage, sorted by id; empty if it has none.
const std::vector<Placement>& finalRocks(const Evaluation& evaluation);

/// How many rocks an export holds: an assembly counts as its members.
std::size_t exportedRockCount(const Evaluation& evaluation);

/// Of rocks that are sorted by id; or null.
const Placement* findRock(std::span<const Placement> rocks, Hash id);

} // namespace scarp
