#pragma once

#include "core/io/export/export_scene.h"

namespace scarp {

/// Written here because Assimp holds positions in floats, which cannot take a distant origin.
Encoded encodeGlb(const ExportScene& scene);

} // namespace scarp
