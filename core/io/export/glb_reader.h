#pragma once

#include "core/io/export/changes.h"

namespace scarp {

Fingerprints fingerprintsOfGlb(std::string_view bytes);

} // namespace scarp
