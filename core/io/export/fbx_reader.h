#pragma once

#include "core/io/export/changes.h"

namespace scarp {

/// Reads only as much of FBX as Scarp writes.
Fingerprints fingerprintsOfFbx(std::string_view bytes);

} // namespace scarp
