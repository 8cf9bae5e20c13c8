#pragma once

#include "core/base/cancel.h"
#include "core/pipeline/overlay.h"
#include "core/pipeline/scene.h"

namespace scarp {

/// `fresh` inside the scene's window, and `old` outside it, which is an earlier picture of a
/// terrain as large. Old rocks, which index `oldLibrary`, stay if the scene has a prefab of the
/// same name.
Overlay patchedOverlay(const Scene& scene, const Overlay& fresh, const Overlay& old,
                       const Library& oldLibrary, const CancelFlag& cancel);

} // namespace scarp
