#pragma once

#include "core/base/message.h"
#include "core/geometry/prefab.h"
#include "core/pipeline/evaluation.h"

#include <span>

namespace scarp {

namespace products {

/// Sorted by id.
inline constexpr Product<std::vector<Placement>> rocks{{QT_TRANSLATE_NOOP("Message", "rocks")}};

} // namespace products

/// Those of the last finished stage, sorted by id; empty if it has none.
const std::vector<Placement>& finalRocks(const Evaluation& evaluation);

/// Those with the same id keep their order.
std::vector<Placement> sortedById(const std::vector<Placement>& rocks, const CancelFlag& cancel);
std::vector<Placement> sortedById(std::span<const std::span<const Placement>> lists,
                                  const CancelFlag& cancel);

/// Of rocks that are sorted by id; or null.
const Placement* findRock(std::span<const Placement> rocks, Hash id);

/// Of its prefab and its transform.
Hash hashOfPose(const Placement& rock);

} // namespace scarp
