#pragma once

#include "core/placement/seating/sample_set.h"

#include <vector>

namespace scarp {

/// A sample near a rock, and what covering it is worth: 1 in full, and below 0 to keep off it.
struct WeightedSample {
    int sample;
    float worth;
};

/// Fits one rock to the ground round it, by its real shape.
class Fitter {
public:
    /// The samples that a rock at `start` may come to cover.
    static std::vector<int> samplesWithinReach(const SampleSet& ground, const Pose& start);

    /// The rock is now at `start`, and is held to the size and facing of `intended`.
    Fitter(const Heightfield& terrain, const CellClassMap& cellClasses, const FitRules& rules,
           const OrientedPrefab& oriented, const Pose& start, const Pose& intended,
           const SampleSet& ground, std::span<const WeightedSample> weights);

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
    void placeMarks(const SampleSet& ground, std::span<const WeightedSample> weights);
    void priceProbes(float spillPrice);
    Pose nudged(int move, float step) const;
    RockVolume loweredVolume(Pose& pose) const;
    void noteRead(const Pose& pose);
    float gain(const RockVolume& volume, const Pose& pose) const;
    float probeCost(const RockVolume& volume, const Pose& pose);

    const Heightfield& terrain_;
    const CellClassMap& cellClasses_;
    FitRules rules_;
    const OrientedPrefab& oriented_;
    Vec3 start_; ///< Its centre.
    Pose pose_;
    Pose intended_;
    /// About the start: points to have inside the rock, or outside where their weight is negative.
    std::vector<simd::Block> marks_;
    std::vector<int> weights_;
    float areaPerWeight_ = 0;
    simd::PricedProbes probes_{};
    std::array<Vec3, 4> topTips_;
    float ceiling_ = 0;      ///< The height that no part may exceed.
    float farthestRead_ = 0; ///< Metres from the start, along x or z.
};

} // namespace scarp
