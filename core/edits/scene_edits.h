#pragma once

#include "core/edits/hand_edits.h"
#include "core/pipeline/scene.h"

namespace scarp {

/// Needs the scene's library to be there already.
void setEdits(Scene& scene, const HandEdits& edits);

} // namespace scarp
