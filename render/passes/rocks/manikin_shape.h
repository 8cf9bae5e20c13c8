#pragma once

#include "core/geometry/prefab.h"

namespace scarp {

/// Manikin::height tall, standing on its pivot and facing along Z.
const std::shared_ptr<const Prefab>& manikinShape();

} // namespace scarp
