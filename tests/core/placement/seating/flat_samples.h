#pragma once

#include "core/placement/seating/sample_set.h"

namespace scarp::test {

/// A sample in the middle of each square metre of level ground, so that areas can be counted.
inline SampleSet flatSamples(int columns, int rows) {
    std::vector<Sample> samples;
    for (int index = 0; index < columns * rows; ++index) {
        const Eigen::Vector2i cell(index % columns, index / columns);
        samples.push_back({{cell.x() + 0.5F, 0, cell.y() + 0.5F},
                           Vec3::UnitY(),
                           static_cast<std::uint32_t>(hashOf(index)),
                           SampleGoal::Rock});
    }
    return {samples, 1, 4};
}

/// The indices of those between two corners on the map, rising.
inline std::vector<int> samplesBetween(const SampleSet& ground, const Vec2& low, const Vec2& high) {
    std::vector<int> inside;
    for (int index = 0; index < std::ssize(ground.samples()); ++index) {
        if (Eigen::AlignedBox2f(low, high).contains(onMap(ground.samples()[index].position))) {
            inside.push_back(index);
        }
    }
    return inside;
}

} // namespace scarp::test
