#pragma once

#include "core/io/export/changes.h"
#include "core/io/export/export_scene.h"

namespace scarp {

/// A rock a row, in the engine's frame. For Unreal it is a DataTable.
Encoded encodeCsv(const ExportScene& scene);

Fingerprints fingerprintsOfCsv(std::string_view bytes);

} // namespace scarp
