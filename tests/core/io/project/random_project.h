#pragma once

#include "core/project/project.h"

namespace scarp::test {

/// Fills every part of a project with seeded values. Each count is `share` of its limit, rounded
/// up, and the paths lie in `folder`. At a share of 1 the names fill the limit on text too.
Project randomProject(Hash seed, double share, const Path& folder);

} // namespace scarp::test
