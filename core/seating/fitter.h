#pragma once

#include "core/seating/ground.h"

#include <vector>

namespace scarp {

/// A sample near a rock, and what covering it is worth: 1 in full, and below 0 to keep off it.
struct Stake {
    int sample;
    float worth;
};

/// Fits one rock to the ground round it, by its real shape.
class Fitter {
public:
    /// The samples that a rock at `start` may come to cover.
    static std::vector<int> samplesWithinReach(const Ground& ground, const Pose& start);

    /// The rock is now at `start`, and is held to the size and facing of `intended`.
    Fitter(const Heightfield& terrain, const TurfMap& turf, const FitRules& rules,
           const Figure& figure, const Pose& start, const Pose& intended, const Ground& ground,
           std::span<const Stake> stakes);

    /// Nudges sides, place and facing, keeping gains; the nudges halve from round to round.
    /// `firstStep` is a share of the rock's size.
    void improve(float firstStep, int rounds);

    /// Pushes the rock in and down until it neither floats nor stands too high, and draws it back
    /// from forbidden ground. False if it still floats or trespasses, or is buried.
    bool secure();

    const Pose& pose() const { return pose_; }

    /// All of the map that it has looked at.
    Eigen::AlignedBox2f extentRead() const;

private:
    void placeMarks(const Ground& ground, std::span<const Stake> stakes);
    void priceProbes(float spillPrice);
    Pose nudged(int move, float step) const;
    Body loweredBody(Pose& pose) const;
    void noteRead(const Pose& pose);
    float gain(const Body& body, const Pose& pose) const;
    float probeCost(const Body& body, const Pose& pose);

    const Heightfield& terrain_;
    const TurfMap& turf_;
    FitRules rules_;
    const Figure& figure_;
    Vec3 start_; ///< Its centre.
    Pose pose_;
    Pose intended_;
    /// About the start: points to have inside the rock, or outside where their weight is negative.
    std::vector<lanes::Block> marks_;
    std::vector<int> weights_;
    float areaPerWeight_ = 0;
    lanes::PricedProbes probes_{};
    std::array<Vec3, 4> topTips_;
    float ceiling_ = 0;      ///< The height that no part may exceed.
    float farthestRead_ = 0; ///< Metres from the start, along x or z.
};

} // namespace scarp
