#pragma once

#include "core/project/project.h"

namespace scarp {

/// Roughly the memory that `project` takes beyond what it shares with `other`. Copies of a project
/// share its hand edits and the points of its strokes.
std::size_t bytesBeyond(const Project& project, const Project& other);

} // namespace scarp
