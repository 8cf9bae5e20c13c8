#pragma once

#include "core/pipeline/scene.h"

namespace scarp {

/// Per tile, a hash of all that stones within `reach` metres of it must heed: the heights, the
/// markup, the obstacles and the rocks of earlier layers.
Grid<Hash> hashSurroundings(const Scene& scene, float reach);

} // namespace scarp
