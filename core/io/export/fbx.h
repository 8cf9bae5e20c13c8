#pragma once

#include "core/io/export/export_scene.h"

namespace scarp {

/// Binary FBX 7.4 in metres, or centimetres for Unreal. Assimp's is corrupt in some versions, and
/// not instanced in others.
Encoded encodeFbx(const ExportScene& scene);

} // namespace scarp
