#pragma once

#include "core/placement/matching/oriented_prefab.h"

#include <vector>

// A shell is a prefab that is open at the back. Nobody can see into it while its rim is
// underground.
namespace scarp {

/// Metres that a shell could move along `out` before its rim shows; below zero if it does.
float depthOfRim(const RockVolume& shell, const Vec3& out, const Heightfield& terrain);

/// Moves it in or out, until its rim is only just hidden.
void restOnRim(RockVolume& shell, const Pose& pose, const Heightfield& terrain);

/// Smaller and smaller poses within this one, each as deep as the stretch limit allows. On ground
/// that bends, a large shell is buried whole, and no small move would bring it out.
std::vector<Pose> shellPosesWithin(const Pose& pose, const OrientedPrefab& shell);

} // namespace scarp
