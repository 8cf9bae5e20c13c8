#pragma once

#include "core/io/export/changes.h"
#include "core/io/export/export_scene.h"

namespace scarp {

/// A PointInstancer per group of rocks, Y up and in metres. Colour pictures are side files.
Encoded encodeUsda(const ExportScene& scene);

Fingerprints fingerprintsOfUsda(std::string_view bytes);

} // namespace scarp
