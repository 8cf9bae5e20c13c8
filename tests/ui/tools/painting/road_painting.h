#pragma once

#include "tests/ui/window_fixture.h"

// Places are metres on the map.
namespace scarp::test {

/// The pixel of the viewport at which the ground there is seen.
QPoint pixelOfGround(const WindowFixture& app, const Vec2& place);

/// Turns to the top view, clicks a road in with the road tool, and goes back to looking.
void paintRoad(const WindowFixture& app, const std::vector<Vec2>& places, double width);

/// The least metres on the map from the road's edge to a rock's vertex that is above the ground.
/// Negative if a rock shows on the road.
float gapBesideRoad(const Scene& scene, const std::vector<Placement>& rocks, const Road& road);

} // namespace scarp::test
