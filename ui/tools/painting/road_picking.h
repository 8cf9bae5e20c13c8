#pragma once

#include "ui/tools/painting/draping.h"
#include "ui/viewport/tool.h"

namespace scarp::ui {

/// A point of a road, or the place for a new one.
struct RoadSpot {
    std::size_t road;
    std::size_t point;                            ///< The index that it has, or would have.
    std::optional<MapPoint> added = std::nullopt; ///< Where a new one would be.
};

/// The nearest point under the hand, or else a place on the nearest road that is under it.
std::optional<RoadSpot> roadSpotAt(const std::vector<Road>& roads, const Heightfield& terrain,
                                   const Pointer& pointer);

/// Adds the point, if it is a new one.
void makeRoadPoint(std::vector<Road>& roads, const RoadSpot& spot);

} // namespace scarp::ui
