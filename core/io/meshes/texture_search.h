#pragma once

#include "core/base/path_text.h"

#include <string>
#include <vector>

namespace scarp {

/// The pictures beside a mesh, or in its texture folder, that may be its colour texture, the
/// likeliest first. `named` is the path in its material, or empty.
std::vector<Path> likelyTextures(const Path& meshFile, const std::string& rockName,
                                 const std::string& named);

} // namespace scarp
