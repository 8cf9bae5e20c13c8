#pragma once

#include "core/seating/ground.h"
#include "core/seating/pose.h"

#include <tuple>
#include <vector>

namespace scarp {

struct SeatedRock {
    Site site;
    Pick pick;
    int group;
    int generation; ///< Masses first, then faces, then each round of fillers.
    Pose intended;
    Pose pose = intended;
    bool sound = true;             ///< False once it is to be removed.
    std::vector<int> covered = {}; ///< Samples.

    /// Of the rocks over a sample, the greatest by this owns it.
    auto rank() const {
        return std::tuple(group != Ground::specks, -generation, site.box.size.head<2>().prod(),
                          site.id);
    }
};

/// Which rock answers for each sample. With one owner each, two rocks never both leave a spot to
/// the other.
class Ownership {
public:
    static constexpr int nobody = -1;

    Ownership(const Ground& ground, const std::vector<SeatedRock>& rocks);

    int ownerOf(int sample) const { return owners_[sample]; }

    /// Square metres of its own group's wanted ground.
    float areaOwnedBy(int rock) const { return areas_[rock]; }

    /// The wanted samples that no rock covers.
    std::vector<int> bareSamples(const Ground& ground) const;

    /// Rocks per rock size squared on the ground of `group` round a point.
    float crowding(const Ground& ground, const Vec3& point, int group) const;

private:
    std::vector<int> owners_;
    std::vector<float> areas_;
};

/// The least area that earns a rock in `group`, where `onCliff` is that on a cliff.
float worthARock(float onCliff, int group);

/// The rocks that cover under `leastArea` alone. Of two that cover for each other, only the lesser.
std::vector<int> spareRocks(const Ground& ground, const std::vector<SeatedRock>& rocks,
                            float leastArea);

} // namespace scarp
