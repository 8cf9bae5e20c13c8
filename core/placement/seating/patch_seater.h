#pragma once

#include "core/placement/matching/matcher.h"
#include "core/placement/seating/fitter.h"
#include "core/placement/seating/ownership.h"

namespace scarp {

/// What all the patches of one zone have in common.
struct SeatingContext {
    const Scene& scene;
    CellClasses cellClasses;
    const SeatRules& rules;
    const Matcher& matcher;
    const CancelFlag& cancel;
};

/// Dresses one patch of ground, pass by pass.
class PatchSeater {
public:
    PatchSeater(const SeatingContext& context, const Sampler& sampler,
                const std::vector<Sample>& samples);

    /// Runs all the passes of its rules.
    void seat(std::span<const Match> matches);

    /// Runs only those that fill gaps. The new rocks' ids follow from `salt`.
    void fillGaps(Hash salt);

    std::vector<Placement> placements() const;

    /// The tiles whose ground has had a say so far, besides those of the samples.
    const std::vector<int>& tilesRead() const { return tilesRead_; }

private:
    /// NearbyGaps is OwnedAndBare, for only those rocks that have a gap within reach.
    enum class Aim { OwnSite, OwnedAndBare, NearbyGaps };

    void run(const SeatingPass& pass, std::span<const Match> matches, Hash salt);
    void seatRole(std::span<const Match> matches, Site::Role role, FitSearch search);
    void prune(float strictness);
    void thin(float strictness);
    void fill(const SeatingPass& pass, const std::vector<int>& bare, Hash salt);
    Site backingOf(const Site& gap) const;
    std::vector<int> bareSamplesOfVerges();
    void add(const Site& site, Pick pick, int generation);
    float liftAtLip(const Site& site) const;
    void fitFrom(std::size_t first, Aim aim, FitSearch search);
    std::vector<WeightedSample> weightsOf(int rock, const std::vector<int>& near, Aim aim) const;
    Eigen::AlignedBox2f fit(int index, Aim aim, FitSearch search);
    FitRules fitRulesFor(const SeatedRock& rock) const;
    void settle();

    const SeatingContext& context_;
    const SeatRules& rules_;
    const Sampler& sampler_;
    float leastGain_; ///< Square metres.
    Hash buttressSeed_;
    SampleSet ground_;
    std::vector<SeatedRock> rocks_; ///< From the greatest rank to the least.
    Ownership ownership_;
    std::vector<int> tilesRead_;
    int fillRounds_ = 0;
    bool mayHaveBareVerges_ = true;
};

} // namespace scarp
