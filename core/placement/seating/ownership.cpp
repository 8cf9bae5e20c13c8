#include "core/placement/seating/ownership.h"

namespace scarp {
namespace {

constexpr float crowdingReach = 1.5F; ///< Rock sizes.

} // namespace

void Ownership::update(const std::vector<SeatedRock>& rocks) {
    std::fill(owners_.begin(), owners_.end(), nobody);
    for (auto rock = static_cast<int>(rocks.size()); rock-- > 0;) {
        for (const int sample : rocks[rock].covered) {
            owners_[sample] = rock;
        }
    }
    counts_.resize(rocks.size());
    for (int rock = 0; rock < std::ssize(rocks); ++rock) {
        counts_[rock] = static_cast<int>(std::ranges::count_if(
            rocks[rock].covered, [&](int sample) { return owners_[sample] == rock; }));
    }
}

std::vector<int> Ownership::bareSamples() const {
    std::vector<int> bare;
    for (int sample = 0; sample < std::ssize(owners_); ++sample) {
        if (owners_[sample] == nobody && ground_.samples()[sample].goal == SampleGoal::Rock) {
            bare.push_back(sample);
        }
    }
    return bare;
}

float Ownership::crowding(const Vec3& point) const {
    const float reach = crowdingReach * ground_.rockSize();
    float rocks = 0;
    float area = 0;
    ground_.forNear(point, Vec3::Constant(reach), [&](int begin, int end) {
        for (int index = begin; index < end; ++index) {
            if ((ground_.samples()[index].position - point).squaredNorm() < reach * reach) {
                area += ground_.areaEach();
                rocks +=
                    owners_[index] == nobody ? 0 : 1 / static_cast<float>(counts_[owners_[index]]);
            }
        }
    });
    return area > 0 ? rocks / area * ground_.rockSize() * ground_.rockSize() : 0;
}

std::vector<int> spareRocks(const SampleSet& ground, const std::vector<SeatedRock>& rocks,
                            float leastArea) {
    std::vector<int> layers(ground.samples().size(), 0);
    for (const SeatedRock& rock : rocks) {
        for (const int sample : rock.covered) {
            ++layers[sample];
        }
    }
    std::vector<int> leastSpare(layers.size(), Ownership::nobody);
    std::vector<int> spares;
    for (int index = 0; index < std::ssize(rocks); ++index) {
        const std::vector<int>& covered = rocks[index].covered;
        const auto alone =
            std::ranges::count_if(covered, [&](int sample) { return layers[sample] == 1; });
        if (static_cast<float>(alone) * ground.areaEach() < leastArea) {
            spares.push_back(index);
            for (const int sample : covered) {
                leastSpare[sample] = index;
            }
        }
    }
    std::erase_if(spares, [&](int index) {
        return std::ranges::any_of(rocks[index].covered,
                                   [&](int sample) { return leastSpare[sample] != index; });
    });
    return spares;
}

} // namespace scarp
