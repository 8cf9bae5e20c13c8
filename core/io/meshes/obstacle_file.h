#pragma once

#include "core/base/path_text.h"
#include "core/geometry/prefab.h"
#include "core/model/engine.h"

namespace scarp {

/// All of a mesh file but its coarser levels and collision hulls, in metres from `origin`. Its
/// numbers are in the axes and the unit of `engine`. Throws an Error that names the file and the
/// cause.
std::shared_ptr<const Prefab> loadObstacle(const Path& file, const std::array<double, 3>& origin,
                                           Engine engine = Engine::None);

} // namespace scarp
