#pragma once

#include "core/sites/site.h"

namespace scarp {

/// How all the rocks of a cliff stand. There is no roll, so their bedding agrees.
struct PoseRules {
    float lean = 0.5F;           ///< The share of a face's tilt by which its rocks lie back.
    float overlap = 1.35F;       ///< A rock's size over its site's.
    Mat3 dip = Mat3::Identity(); ///< The tilt of the bedding.
};

/// A rock's box. Its X runs along the face, Y up and Z out.
struct Pose {
    Vec3 centre = Vec3::Zero();
    Vec3 size = Vec3::Zero(); ///< Metres.
    Mat3 axes = Mat3::Identity();
};

/// The box that would just cover a site.
Pose envelopeOf(const Site& site, const PoseRules& poseRules, float rockSize);

} // namespace scarp
