#pragma once

#include <string_view>

namespace scarp {

/// Throws an Error for a COLLADA file that is damaged, or whose objects are past the limits. One
/// that is an instance of itself would crash Assimp.
void checkCollada(std::string_view bytes);

} // namespace scarp
