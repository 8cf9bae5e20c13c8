#pragma once

#include "core/io/terrain/world_terrain.h"
#include "core/project/project.h"

namespace scarp {

/// Cells across the largest area. With its halo, it must be a map of the largest size.
constexpr int longestArea = 8192;

/// The cells that are dressed when a project is shown: its area, as far as the world has it, it is
/// not too large and it has one datum. A world that is not one map always has one. None for all.
std::optional<WorldBox> shownCellsOf(const std::optional<WorkArea>& area,
                                     const WorldTerrain& world);

WorkArea workAreaOf(const WorldBox& cells, double cellSize);

/// The cells that hold these points, with `metres` round them.
WorldBox cellsAround(std::span<const MapPoint> points, double metres, double cellSize);

} // namespace scarp
