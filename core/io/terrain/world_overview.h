#pragma once

#include "core/base/cancel.h"
#include "core/io/terrain/world_terrain.h"

namespace scarp {

constexpr double overviewSlope = 40; ///< Degrees: steeper ground is counted.

/// Sums over the cells that were looked at under one pixel.
struct OverviewPixel {
    float cells = 0;
    float steepCells = 0;
    float height = 0;
    Vec2 gradient = Vec2::Zero();
};

/// A whole world in small.
struct WorldOverview {
    /// With the warnings of all the ground. Its terrain may be only a part.
    LoadedHeightmap read;
    WorldBox cells;
    int cellsPerPixel = 1;
    Grid<OverviewPixel> pixels = {};
    float lowest = INFINITY; ///< Metres.
    float highest = -INFINITY;
    std::uint64_t holes = 0;
    double steepArea = 0; ///< Square metres of surface.
};

/// Reads a world that is not one map window by window. The picture is at most `side` pixels across.
WorldOverview overviewOf(const WorldTerrain& world, int side,
                         const CancelFlag& cancel = CancelFlag::never());

} // namespace scarp
