#pragma once

#include "core/pipeline/products.h"
#include "core/seating/body.h"

namespace scarp {

/// How all the rocks of a cliff stand. There is no roll, so their bedding agrees.
struct Stance {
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
Pose envelopeOf(const Site& site, const Stance& stance, float rockSize);

/// One side of one prefab, and the poses it can take.
class Figure {
public:
    Figure(const Library& library, Pick pick, float stretchLimit);

    const RockShape& shape() const { return prefab_->shape; }

    /// The height of the highest vertex.
    float topOf(const Pose& pose) const;

    /// Unscaled metres along a pose's axes.
    const Vec3& naturalSize() const { return naturalSize_; }

    /// From the prefab's axes to a pose's.
    const Mat3& turn() const { return turn_; }

    /// The first guess: the envelope, grown down and into the hill as far as the stretch demands.
    Pose startIn(const Pose& envelope) const;

    /// Moves one side of the box outwards; `side` is 1 or -1. Other sides follow where they must.
    Pose withSideMoved(Pose pose, int axis, float side, float metres) const;

    Body body(const Pose& pose) const;
    Placement placement(const Pose& pose, Hash id) const;

private:
    /// Keeps the top and the front where they are, as those are what shows.
    static Pose resized(Pose pose, const Vec3& size);

    const Prefab* prefab_;
    int index_;
    float stretchLimit_;
    Mat3 turn_;
    Vec3 naturalSize_;
};

} // namespace scarp
