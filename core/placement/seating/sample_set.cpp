#include "core/placement/seating/sample_set.h"

#include "core/base/inline_calls.h"
#include "core/base/parallel.h"
#include "core/base/rising_order.h"
#include "core/geometry/noise.h"

#include <numeric>

namespace scarp {
namespace {

/// Metres along x and z that the pattern of outcrops shifts per metre of height.
constexpr float outcropSlantX = 0.7F;
constexpr float outcropSlantZ = 0.5F;

/// The share of a cell that samples keep from its sides, where rounding could put them in the next.
constexpr float cellInset = 0.01F;

/// Samples per rock size squared.
constexpr float cliffDensity = 36;
constexpr float fineDensity = 100; ///< For specks, and for the small shells that bends take.

constexpr float outcropSize = 3.5F; ///< Rock sizes.
constexpr float bandWidth = 0.5F;   ///< Rock sizes.

/// Steps of the plastic number, which spread points evenly over a square.
constexpr double firstStride = 0.7548776662466927;
constexpr double secondStride = 0.5698402909980532;

float fractionOf(double value) {
    const double beyondWhole = value - static_cast<double>(static_cast<std::int64_t>(value));
    return static_cast<float>(beyondWhole < 0 ? beyondWhole + 1 : beyondWhole);
}

/// A counting sort, for keys that lie close together.
template <class KeyOf>
std::vector<int> sortedBy(const std::vector<int>& order, const KeyOf& keyOf) {
    std::vector<int> keys(order.size());
    std::ranges::transform(order, keys.begin(), keyOf);
    const auto [least, most] = std::ranges::minmax(keys);
    std::vector<int> starts(most - least + 2, 0);
    for (const int key : keys) {
        ++starts[key - least + 1];
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<int> sorted(order.size());
    for (std::size_t at = 0; at < order.size(); ++at) {
        sorted[starts[keys[at] - least]++] = order[at];
    }
    return sorted;
}

} // namespace

Sampler::Sampler(const Scene& scene, const CellClasses& cellClasses, const SeatRules& rules,
                 bool forSpecks, FormationIndex formations)
    : terrain_(*scene.terrain), cellClasses_(cellClasses), rules_(rules),
      formations_(std::move(formations)), outcropSeed_(hashOf(scene.seed, hashText("outcrops"))),
      forSpecks_(forSpecks),
      areaEach_(rules.rockSize * rules.rockSize /
                (forSpecks || rules.onlyShells ? fineDensity : cliffDensity)) {}

SampleGoal Sampler::goalAt(const Vec3& point, Cell cell, const Formation& formation) const {
    // Height slants the pattern, or a tall wall would have outcrops in vertical bands.
    const Vec2 place = onMap(point) + Vec2(outcropSlantX, outcropSlantZ) * point.y();
    if (cellClasses_.at(cell) == CellClass::Dropped ||
        (rules_.coverage < 1 &&
         (formation.id != 0 ? formation.coverageDraw
                            : evenNoise(place / (outcropSize * rules_.rockSize), outcropSeed_)) >=
             rules_.coverage)) {
        return SampleGoal::Bare;
    }
    return cellClasses_.at(cell) == CellClass::Forbidden ||
                   cellClasses_.isInObstacle(cell, point.y())
               ? SampleGoal::Met
               : SampleGoal::Rock;
}

SampleGoal Sampler::goalAt(const Site& site) const {
    const Cell cell = terrain_.cellAt(onMap(site.box.centre));
    const auto found = formations_.at(cell);
    return found && found->isBare ? SampleGoal::Bare
                                  : goalAt(site.box.centre, cell, site.formation);
}

SCARP_INLINE_CALLS void Sampler::addSamples(std::vector<Sample>& samples, Cell cell) const {
    const WorldCell inWorld = terrain_.worldCellOf(cell);
    const float dither = fractionOf(inWorld.x() * firstStride + inWorld.y() * secondStride);
    const int count = static_cast<int>(terrain_.surfaceArea(cell) / areaEach_ + dither);
    if (count == 0) {
        return;
    }
    const Hash place = cell.place(terrain_.place().first);
    const Vec2 corner = (terrain_.offset() + Eigen::Vector2i(cell.column, cell.row)).cast<float>();
    const double u = unitFloat(place);
    const double v = unitFloat(place << 24U);
    const Vec3 normal = normalOf(terrain_.gradient(cell));
    static const Formation none;
    const auto found = formations_.at(cell).value_or(FormationIndex::Found{&none, usualProminence});
    const auto standOut = static_cast<std::int8_t>(100 * (found.prominence / usualProminence - 1));
    for (int index = 0; index < count; ++index) {
        const Vec2 inCell(fractionOf(u + index * firstStride),
                          fractionOf(v + index * secondStride));
        const Vec3 position =
            terrain_.onGround((corner + (1 - 2 * cellInset) * inCell + Vec2::Constant(cellInset)) *
                              terrain_.cellSize());
        samples.push_back(
            {position, normal, static_cast<std::uint32_t>(scramble(place + index)),
             found.isBare ? SampleGoal::Bare : goalAt(position, cell, *found.formation), standOut});
    }
}

std::vector<Sample> Sampler::samplesOf(std::span<const Cell> cells,
                                       const CancelFlag& cancel) const {
    constexpr std::size_t chunk = 8192;
    return parallelConcat((cells.size() + chunk - 1) / chunk, cancel, [&](std::size_t index) {
        const auto some =
            cells.subspan(index * chunk, std::min(chunk, cells.size() - index * chunk));
        std::vector<Sample> samples;
        samples.reserve(3 * some.size());
        for (const Cell cell : some) {
            addSamples(samples, cell);
        }
        return samples;
    });
}

SampleSet::SampleSet(const std::vector<Sample>& samples, float areaEach, float rockSize)
    : perBand_(1 / (bandWidth * rockSize)), areaEach_(areaEach), rockSize_(rockSize) {
    if (samples.empty()) {
        return;
    }
    // Each sort keeps the order of the one before among its equals.
    xs_.resize(samples.size());
    std::ranges::transform(samples, xs_.begin(), [](const Sample& at) { return at.position.x(); });
    std::vector<int> order = risingOrder(xs_);
    order = sortedBy(order, [&](int index) { return levelOf(samples[index].position.y()); });
    order = sortedBy(order, [&](int index) { return bandOf(samples[index].position.z()); });
    samples_.reserve(samples.size());
    for (const int index : order) {
        samples_.push_back(samples[index]);
    }
    findRows();
}

void SampleSet::findRows() {
    xs_.resize(samples_.size());
    for (int index = 0; index < std::ssize(samples_); ++index) {
        const Vec3& position = samples_[index].position;
        xs_[index] = position.x();
        firstBand_ = index == 0 ? bandOf(position.z()) : firstBand_;
        const int band = bandOf(position.z()) - firstBand_;
        const int level = levelOf(position.y());
        if (band >= std::ssize(bandStarts_) || level != rows_.back().level) {
            bandStarts_.resize(band + 1, static_cast<int>(rows_.size()));
            rows_.push_back({level, index, index});
        }
        ++rows_.back().end;
    }
    bandStarts_.push_back(static_cast<int>(rows_.size()));
}

SampleSet SampleSet::subset(const std::vector<int>& indices) const {
    SampleSet part({}, areaEach_, rockSize_);
    part.samples_.reserve(indices.size());
    for (const int index : indices) {
        part.samples_.push_back(samples_[index]);
    }
    part.findRows();
    return part;
}

SCARP_INLINE_CALLS std::vector<int> SampleSet::samplesIn(const Vec3& centre, const Mat3& axes,
                                                         const Vec3& range) const {
    const Mat3 toUnit = range.cwiseInverse().asDiagonal() * axes.transpose();
    std::vector<int> found;
    found.reserve(512);
    forNear(centre, axes.cwiseAbs() * range, [&](int begin, int end) {
        std::size_t count = found.size();
        found.resize(count + end - begin);
        for (int index = begin; index < end; ++index) {
            found[count] = index;
            count +=
                (toUnit * (samples_[index].position - centre)).cwiseAbs().maxCoeff() <= 1 ? 1 : 0;
        }
        found.resize(count);
    });
    return found;
}

SCARP_INLINE_CALLS std::vector<int> SampleSet::coveredBy(const RockVolume& volume,
                                                         const std::vector<int>& near) const {
    std::vector<simd::Block> points(simd::blocksFor(2 * near.size()));
    for (std::size_t at = 0; at < near.size(); ++at) {
        const Sample& sample = samples_[near[at]];
        for (std::size_t lift = 0; lift < 2; ++lift) {
            const Vec3 point =
                sample.position - volume.centre + coverLifts[lift] * rockSize_ * sample.normal;
            simd::setPoint(points, 2 * at + lift, point.x(), point.y(), point.z());
        }
    }
    std::vector<std::uint8_t> solidity(points.size() * simd::width);
    simd::lookUpVoxels(volume.shape->voxels(volume.toUnit, Vec3::Zero()), points, solidity.data());
    std::vector<int> covered(near.size());
    std::size_t count = 0;
    for (std::size_t at = 0; at < near.size(); ++at) {
        covered[count] = near[at];
        count += std::max(solidity[2 * at], solidity[2 * at + 1]) >= 128 ? 1 : 0;
    }
    return {covered.begin(), covered.begin() + static_cast<std::ptrdiff_t>(count)};
}

} // namespace scarp
