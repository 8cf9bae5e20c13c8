#pragma once

#include "core/placement/matching/match.h"
#include "core/placement/matching/pose.h"
#include "core/placement/seating/sample_set.h"
#include "core/sites/products.h"

#include <tuple>
#include <vector>

namespace scarp {

struct SeatedRock {
    Site site;
    Pick pick;
    int generation; ///< Masses first, then faces, then each round of fillers.
    Pose intended;
    Pose pose = intended;
    bool isKept = true;            ///< False once it is to be removed.
    std::vector<int> covered = {}; ///< The samples under it that need a rock.

    /// Of the rocks over a sample, the greatest by this owns it.
    auto rank() const { return std::tuple(-generation, site.box.size.head<2>().prod(), site.id); }
};

/// Which rock answers for each sample. With one owner each, two rocks never both leave a spot to
/// the other.
class Ownership {
public:
    static constexpr int nobody = -1;

    explicit Ownership(const SampleSet& ground)
        : ground_(ground), owners_(ground.samples().size(), nobody) {}

    /// `rocks` runs from the greatest rank to the least.
    void update(const std::vector<SeatedRock>& rocks);

    int ownerOf(int sample) const { return owners_[sample]; }

    /// Square metres.
    float areaOwnedBy(int rock) const {
        return static_cast<float>(counts_[rock]) * ground_.areaEach();
    }

    /// The samples that need a rock and have none.
    std::vector<int> bareSamples() const;

    /// Rocks per rock size squared on the ground round a point.
    float crowding(const Vec3& point) const;

private:
    const SampleSet& ground_;
    std::vector<int> owners_;
    std::vector<int> counts_;
};

/// The rocks that cover under `leastArea` alone. Of two that cover for each other, only the lesser.
/// `rocks` runs from the greatest rank to the least.
std::vector<int> spareRocks(const SampleSet& ground, const std::vector<SeatedRock>& rocks,
                            float leastArea);

} // namespace scarp
