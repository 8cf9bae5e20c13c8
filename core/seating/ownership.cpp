#include "core/seating/ownership.h"

namespace scarp {
namespace {

template <class Visit>
void forOwnSamples(const Ground& ground, const SeatedRock& rock, const Visit& visit) {
    for (const int sample : rock.covered) {
        if (ground.samples()[sample].group == rock.group && ground.samples()[sample].wanted) {
            visit(sample);
        }
    }
}

} // namespace

Ownership::Ownership(const Ground& ground, const std::vector<SeatedRock>& rocks)
    : owners_(ground.samples().size(), nobody), areas_(rocks.size(), 0) {
    for (int rock = 0; rock < std::ssize(rocks); ++rock) {
        for (const int sample : rocks[rock].covered) {
            if (owners_[sample] == nobody || rocks[owners_[sample]].rank() < rocks[rock].rank()) {
                owners_[sample] = rock;
            }
        }
    }
    for (int rock = 0; rock < std::ssize(rocks); ++rock) {
        forOwnSamples(ground, rocks[rock], [&](int sample) {
            areas_[rock] += owners_[sample] == rock ? ground.samples()[sample].area : 0;
        });
    }
}

std::vector<int> Ownership::bareSamples(const Ground& ground) const {
    std::vector<int> bare;
    for (int sample = 0; sample < std::ssize(owners_); ++sample) {
        if (owners_[sample] == nobody && ground.samples()[sample].wanted) {
            bare.push_back(sample);
        }
    }
    return bare;
}

float Ownership::crowding(const Ground& ground, const Vec3& point, int group) const {
    const float reach = 1.5F * ground.rockSize();
    float rocks = 0;
    float area = 0;
    ground.index().forNear(point, reach, [&](int index) {
        const Sample& sample = ground.samples()[index];
        if (sample.group == group && (sample.position - point).norm() < reach) {
            area += sample.area;
            if (owners_[index] != nobody && sample.wanted) {
                rocks += sample.area / std::max(sample.area, areas_[owners_[index]]);
            }
        }
    });
    return area > 0 ? rocks / area * ground.rockSize() * ground.rockSize() : 0;
}

float worthARock(float onCliff, int group) {
    // A lone speck shows more than a chink of that size between rocks.
    return group == Ground::specks ? 0.6F * onCliff : onCliff;
}

std::vector<int> spareRocks(const Ground& ground, const std::vector<SeatedRock>& rocks,
                            float leastArea) {
    std::vector<int> layers(ground.samples().size(), 0);
    for (const SeatedRock& rock : rocks) {
        forOwnSamples(ground, rock, [&](int sample) { ++layers[sample]; });
    }
    std::vector<int> leastSpare(layers.size(), Ownership::nobody);
    std::vector<int> spares;
    for (int index = 0; index < std::ssize(rocks); ++index) {
        const SeatedRock& rock = rocks[index];
        float alone = 0;
        forOwnSamples(ground, rock, [&](int sample) {
            alone += layers[sample] == 1 ? ground.samples()[sample].area : 0;
        });
        if (alone < worthARock(leastArea, rock.group)) {
            spares.push_back(index);
            forOwnSamples(ground, rock, [&](int sample) {
                int& least = leastSpare[sample];
                if (least == Ownership::nobody || rock.rank() < rocks[least].rank()) {
                    least = index;
                }
            });
        }
    }
    std::erase_if(spares, [&](int index) {
        bool isLeast = true;
        forOwnSamples(ground, rocks[index],
                      [&](int sample) { isLeast = isLeast && leastSpare[sample] == index; });
        return !isLeast;
    });
    return spares;
}

} // namespace scarp
