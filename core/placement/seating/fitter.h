#pragma once

#include "core/placement/matching/oriented_prefab.h"
#include "core/placement/seating/fit_weights.h"
#include "core/placement/seating/sample_set.h"

#include <vector>

namespace scarp {

/// A sample near a rock, and what covering it is worth: 1 in full, and below 0 to keep off it.
struct WeightedSample {
    int sample;
    float worth;
};

/// The changes that the fitter tries, in this order and each both ways. Sides are as the rock's own
/// axes have them: along the face, up, and out of the hill.
enum class FitMove { ShiftOut, ShiftUp, RightSide, LeftSide, Top, Bottom, Front, Grow, Turn, Tilt };

/// Fits one rock to the ground round it, by its real shape.
class Fitter {
public:
    /// The samples that a rock at `start` may come to cover.
    static std::vector<int> samplesWithinReach(const SampleSet& ground, const Pose& start);

    /// The rock is now at `start`, and is held to the size and facing of `intended`.
    Fitter(const Heightfield& terrain, const CellClasses& cellClasses, const FitRules& rules,
           const OrientedPrefab& oriented, const Pose& start, const Pose& intended,
           const SampleSet& ground, std::span<const WeightedSample> weights);

    /// Tries each move in each round, and keeps those that raise the score: see FitWeights.
    void improve(FitSearch search);

    /// Pushes the rock in and down until it neither floats nor stands too high, and draws it back
    /// from forbidden ground. False if it still floats or trespasses, or is buried.
    bool secure();

    const Pose& pose() const { return pose_; }

    /// All of the map that it has looked at.
    Eigen::AlignedBox2f extentRead() const;

private:
    void placeTargets(const SampleSet& ground, std::span<const WeightedSample> weights);
    void priceProbes(float spillPrice);
    Pose moved(FitMove move, float step) const;
    bool allows(FitMove move) const;
    void pickStartOfShell();
    RockVolume settledVolume(Pose& pose) const;
    void noteRead(const Pose& pose);
    float gain(const RockVolume& volume, const Pose& pose, bool keepsToSite) const;
    float probeCost(const RockVolume& volume, const Pose& pose);

    const Heightfield& terrain_;
    CellClasses cellClasses_;
    FitRules rules_;
    const OrientedPrefab& oriented_;
    Vec3 start_; ///< Its centre.
    Pose pose_;
    Pose intended_;
    /// About the start: points to have inside the rock, or outside where their weight is negative.
    std::vector<simd::Block> targets_;
    std::vector<int> weights_;
    float areaPerWeight_ = 0;
    simd::PricedProbes probes_{};
    std::array<Vec3, 4> topTips_;
    float ceiling_ = 0;      ///< The height that no part may exceed.
    float farthestRead_ = 0; ///< Metres from the start, along x or z.
};

} // namespace scarp
