#pragma once

#include "core/seating/ground.h"
#include "core/seating/pose.h"

#include <functional>
#include <vector>

namespace scarp {

struct FitRules {
    float sink = 0;   ///< The least share of a rock's surface that should be underground.
    float rise = 0;   ///< Metres that a rock may stand above the lip.
    float bulge = 0;  ///< Metres that it may stand out of the face.
    float relief = 0; ///< Metres that it should stand out at least.
};

/// Fits one rock to the ground round it, by its real shape.
class Fitter {
public:
    /// What covering a sample is worth: 1 in full, 0 nothing, and below 0 to keep off it.
    using Worth = std::function<float(int sample)>;

    /// The rock is now at `start`, and is held to the size and facing of `intended`.
    Fitter(const Ground& ground, const FitRules& rules, const Figure& figure, const Pose& start,
           const Pose& intended, int group, const Worth& worth);

    /// The square metres within reach that are of full worth.
    float prize() const { return prize_; }

    /// Nudges sides, place and facing, keeping gains; the nudges halve from round to round.
    /// `firstStep` is a share of the rock's size.
    Pose improved(float firstStep, int rounds) const;

    /// Pushed in and down until it neither floats nor stands too high.
    Pose secured(Pose pose) const;

private:
    void gatherMarks(int group, const Worth& worth);
    Pose underCeiling(Pose pose) const;
    Pose nudged(const Pose& pose, int move, float step) const;
    float gain(const Body& body, const Pose& pose) const;
    float probeCost(const Body& body, const Pose& pose) const;

    const Ground& ground_;
    FitRules rules_;
    const Figure& figure_;
    Pose start_;
    Pose intended_;
    /// About the start's centre: points to have inside the rock, or outside where negative.
    WeighedPoints marks_;
    std::vector<float> upness_; ///< Per probe, the upward part of its normal.
    std::vector<Vec3> topTips_;
    float prize_ = 0;
    float spillPrice_ = 0;
    float ceiling_ = 0; ///< The height that no part may exceed.
};

} // namespace scarp
