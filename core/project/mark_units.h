#pragma once

#include "core/project/project.h"

namespace scarp {

// Marks are the strokes, the roads and the outlines of locks.

bool hasMarks(const Project& project);

/// Turns marks that are shares of the map into metres. `map` is the extent that they are shares of.
void settleMarksInMetres(Project& project, const Eigen::AlignedBox2d& map);

/// Keeps the marks and the chosen area on their ground when the cell size is multiplied by
/// `factor`.
void scaleMarks(Project& project, double factor);

} // namespace scarp
