#pragma once

#include "core/io/export/export_scene.h"

namespace scarp {

/// Has every prefab of the library, so that an index stays the same when one goes unused.
std::string encodePlacements(const ExportScene& scene);

} // namespace scarp
