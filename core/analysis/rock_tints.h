#pragma once

#include "core/pipeline/overlay.h"

#include <map>

namespace scarp {

/// By a rock's id, a colour that is blended over it by its alpha.
using RockTints = std::map<Hash, Colour>;

} // namespace scarp
