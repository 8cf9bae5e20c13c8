#pragma once

#include "core/io/json/json_node.h"

namespace scarp {

/// For the JSON of a glTF file, which any program may have written.
constexpr JsonLimits gltfJsonLimits{.values = 10'000'000, .depth = 1024};

} // namespace scarp
