#pragma once

#include "core/placement/rock_volume.h"
#include "core/placement/seating/cell_class_map.h"
#include "core/placement/seating/seat_rules.h"
#include "core/sites/formation_index.h"

#include <vector>

namespace scarp {

/// What is wanted at a sample.
enum class SampleGoal : std::uint8_t {
    Rock,
    Met,  ///< Nothing more: a rock from elsewhere is there, or none can be.
    Bare, ///< The share of the face that is to stay bare.
    Clear ///< The artist's own rock shows here, or the place of one that they deleted.
};

/// Of a sample that no other rock has taken.
inline float worthOf(SampleGoal goal) {
    constexpr std::array worths{sampleWorths.wanted, sampleWorths.taken, sampleWorths.bare,
                                sampleWorths.clear};
    return worths[static_cast<std::size_t>(goal)];
}

/// A fixed point of the steep surface, which a rock may cover.
struct Sample {
    Vec3 position;
    Vec3 normal;
    std::uint32_t token; ///< Random, from its place.
    SampleGoal goal;
    std::int8_t standOut = 0; ///< Percent: its prominence above or below the usual.
};

/// Makes the samples of one zone. Each depends on its own cell alone.
class Sampler {
public:
    /// Specks take more samples, or the smallest would have none.
    Sampler(const Scene& scene, const CellClasses& cellClasses, const SeatRules& rules,
            bool forSpecks, FormationIndex formations = {});

    float areaEach() const { return areaEach_; } ///< Square metres.
    bool forSpecks() const { return forSpecks_; }

    SampleGoal goalAt(const Site& site) const;
    const FormationIndex& formations() const { return formations_; }
    std::vector<Sample> samplesOf(std::span<const Cell> cells, const CancelFlag& cancel) const;

private:
    SampleGoal goalAt(const Vec3& point, Cell cell, const Formation& formation) const;
    void addSamples(std::vector<Sample>& samples, Cell cell) const;

    const Heightfield& terrain_;
    CellClasses cellClasses_;
    const SeatRules& rules_;
    FormationIndex formations_;
    Hash outcropSeed_;
    bool forSpecks_;
    float areaEach_;
};

/// The samples of one patch, sorted so that those near one another lie together. Their order does
/// not change when distant ones come or go.
class SampleSet {
public:
    SampleSet(const std::vector<Sample>& samples, float areaEach, float rockSize);

    const std::vector<Sample>& samples() const { return samples_; }
    float areaEach() const { return areaEach_; }
    float rockSize() const { return rockSize_; }

    /// Calls visit(begin, end) for stretches that hold every sample within `reach` along each axis.
    template <class Visit>
    void forNear(const Vec3& centre, const Vec3& reach, const Visit& visit) const {
        const int last = std::min(bandOf(centre.z() + reach.z()) - firstBand_,
                                  static_cast<int>(bandStarts_.size()) - 2);
        const int lowest = levelOf(centre.y() - reach.y());
        const int highest = levelOf(centre.y() + reach.y());
        for (int band = std::max(0, bandOf(centre.z() - reach.z()) - firstBand_); band <= last;
             ++band) {
            const auto end = rows_.begin() + bandStarts_[band + 1];
            for (auto row = std::ranges::lower_bound(rows_.begin() + bandStarts_[band], end, lowest,
                                                     {}, &Row::level);
                 row != end && row->level <= highest; ++row) {
                const int begin = firstFrom(row->begin, row->end, centre.x() - reach.x());
                visit(begin, firstFrom(begin, row->end, centre.x() + reach.x()));
            }
        }
    }

    /// With only these samples, whose indices must rise.
    SampleSet subset(const std::vector<int>& indices) const;

    /// Those in a box, of which `range` is half the size.
    std::vector<int> samplesIn(const Vec3& centre, const Mat3& axes, const Vec3& range) const;

    /// Those of `near` that the rock covers.
    std::vector<int> coveredBy(const RockVolume& volume, const std::vector<int>& near) const;

private:
    /// The samples of one band along z and one level of altitude.
    struct Row {
        int level;
        int begin;
        int end;
    };

    static constexpr float levelHeight = 32; ///< Bands.

    int levelOf(float y) const {
        return static_cast<int>(std::floor(std::clamp(y * perBand_ / levelHeight, -1e9F, 1e9F)));
    }
    void findRows();
    int bandOf(float z) const {
        return static_cast<int>(std::floor(std::clamp(z * perBand_, -1e9F, 1e9F)));
    }

    /// A binary search without branches, which here would be mispredicted half the time.
    int firstFrom(int begin, int end, float x) const {
        for (int count = end - begin; count > 0;) {
            const int half = count / 2;
            const int isBefore = xs_[begin + half] < x ? 1 : 0;
            begin += isBefore * (count - half);
            count = half;
        }
        return begin;
    }

    std::vector<Sample> samples_; ///< Row after row, and by x within each.
    std::vector<float> xs_;
    std::vector<Row> rows_;
    std::vector<int> bandStarts_; ///< Among the rows.
    int firstBand_ = 0;
    float perBand_;
    float areaEach_;
    float rockSize_;
};

} // namespace scarp
