#include "core/placement/seating/fitter.h"

#include "core/base/inline_calls.h"

namespace scarp {
namespace {

constexpr std::size_t mostSamples = 140;
constexpr int moveCount = 9;
constexpr float mostUnderground = 0.94F;
constexpr float fullWeight = 256; ///< Of a mark that is worth 1.

/// Costs, in square metres of cover per square metre of what they measure.
constexpr float spillCost = 0.45F;
constexpr float offMapCost = 1.0F;
constexpr float bulgeCost = 2.0F;
constexpr float forbiddenCost = 40.0F;
constexpr float riseCost = 4.0F;
constexpr float undersideCost = 0.15F;
constexpr float shallowCost = 4.0F;
constexpr float rimCost = 1.5F;
constexpr float faceCost = 0.03F;
constexpr float resizeCost = 0.14F;
constexpr float swingCost = 0.5F;

float faceArea(const Pose& pose) {
    return pose.size.x() * pose.size.y();
}

} // namespace

std::vector<int> Fitter::samplesWithinReach(const SampleSet& ground, const Pose& start) {
    return ground.samplesIn(start.centre, start.axes,
                            0.62F * start.size + Vec3::Constant(0.25F * ground.rockSize()));
}

SCARP_INLINE_CALLS Fitter::Fitter(const Heightfield& terrain, const CellClassMap& cellClasses,
                                  const FitRules& rules, const OrientedPrefab& oriented,
                                  const Pose& start, const Pose& intended, const SampleSet& ground,
                                  std::span<const WeightedSample> weights)
    : terrain_(terrain), cellClasses_(cellClasses), rules_(rules), oriented_(oriented),
      start_(start.centre), pose_(start), intended_(intended) {
    float count = 0;
    float upness = 0;
    float lip = std::numeric_limits<float>::lowest();
    for (const WeightedSample& weighted : weights) {
        const Sample& sample = ground.samples()[weighted.sample];
        if (sample.goal != SampleGoal::Clear) {
            ++count;
            lip = std::max(lip, sample.position.y());
            upness += sample.normal.y();
        }
    }
    ceiling_ = (count == 0 ? start_.y() + start.size.y() / 2 : lip) + rules_.rise;

    // Seen from above a sheer wall is a thin line, beside which any spill shows the more.
    const float planShare = std::max(0.1F, count == 0 ? 1 : upness / count);
    priceProbes(spillCost / (planShare * planShare));
    placeMarks(ground, weights);

    const Vec3 up = oriented.volume(start).toWorld.row(1);
    topTips_.fill(oriented.shape().tips().front());
    std::array<float, 4> tops{};
    tops.fill(std::numeric_limits<float>::lowest());
    for (const Vec3& tip : oriented.shape().tips()) {
        // The highest in each quarter of the box.
        const std::size_t quarter = (tip.x() < 0 ? 1 : 0) + (tip.z() < 0 ? 2 : 0);
        if (up.dot(tip) > tops[quarter]) {
            tops[quarter] = up.dot(tip);
            topTips_[quarter] = tip;
        }
    }
}

void Fitter::placeMarks(const SampleSet& ground, std::span<const WeightedSample> weights) {
    const float kept = std::min(1.0F, mostSamples / static_cast<float>(weights.size() + 1));
    areaPerWeight_ = ground.areaEach() / kept / fullWeight / 255;
    marks_.resize(simd::blocksFor(2 * weights.size()));
    weights_.resize(2 * weights.size());
    std::size_t count = 0;
    // Each is written, and only then kept or not: a branch on a random draw costs more.
    const auto mark = [&](const Sample& sample, float lift, float worth, bool keep) {
        const Vec3 point = sample.position - start_ + lift * sample.normal;
        simd::setPoint(marks_, count, point.x(), point.y(), point.z());
        weights_[count] = static_cast<int>(worth * fullWeight);
        count += keep ? 1 : 0;
    };
    for (const WeightedSample& weighted : weights) {
        const Sample& sample = ground.samples()[weighted.sample];
        const float draw = unitFloat(Hash{sample.token} << 32U);
        // Fewer marks, each of more weight, do for ground that is worth little.
        const float thinning = std::abs(weighted.worth) < 0.2F ? 4 : 1;
        mark(sample, rules_.protrusion, weighted.worth * thinning, draw * thinning < kept);
        mark(sample, rules_.bulge, -bulgeCost * 3, draw < kept / 3);
    }
    weights_.resize(count);
}

void Fitter::priceProbes(float spillPrice) {
    const Mat3 toNormal = oriented_.volume(pose_).toUnit.transpose();
    const auto& probes = oriented_.shape().probes();
    for (std::size_t at = 0; at < simd::PricedProbes::count; ++at) {
        const RockShape::Probe& probe = probes[at < probes.size() ? at : at % probes.size()];
        simd::setPoint(probes_.blocks, at, probe.point.x(), probe.point.y(), probe.point.z());
        const Vec3 normal = toNormal * probe.normal;
        const float upness =
            normal.y() / std::max(normal.norm(), std::numeric_limits<float>::min());
        probes_.anywhere[at] = undersideCost * std::max(0.0F, -upness);
        probes_.onGentle[at] = spillPrice * (0.3F + std::max(0.0F, upness));
    }
}

/// Lowers the pose under the ceiling.
RockVolume Fitter::loweredVolume(Pose& pose) const {
    RockVolume volume = oriented_.volume(pose);
    float top = std::numeric_limits<float>::lowest();
    for (const Vec3& tip : topTips_) {
        top = std::max(top, volume.toWorld.row(1).dot(tip));
    }
    volume.centre.y() = pose.centre.y() = std::min(pose.centre.y(), ceiling_ - top);
    return volume;
}

Pose Fitter::nudged(int move, float step) const {
    Pose next = pose_;
    if (move < 2) {
        next.centre += pose_.axes.col(2 - move) * (0.6F * step * std::sqrt(faceArea(pose_)));
    } else if (move < 7) {
        const int axis = (move - 2) / 2;
        next =
            oriented_.withSideMoved(pose_, axis, move % 2 == 0 ? 1 : -1, step * pose_.size[axis]);
    } else if (move == 7) {
        next.size *= 1 + step;
    } else {
        // About the rock's own up axis, which leaves its bedding as it is.
        next.axes.col(2) = (pose_.axes.col(2) + step * pose_.axes.col(0)).normalized();
        next.axes.col(0) = next.axes.col(1).cross(next.axes.col(2));
    }
    return oriented_.inRange(next);
}

SCARP_INLINE_CALLS void Fitter::improve(float firstStep, int rounds) {
    const RockVolume first = loweredVolume(pose_);
    float bestCost = probeCost(first, pose_);
    float bestScore = gain(first, pose_) - bestCost;
    const auto gains = [&](int move, float step) {
        Pose trial = nudged(move, step);
        const RockVolume volume = loweredVolume(trial);
        const float trialGain = gain(volume, trial);
        // One nudge seldom halves the cost, so most losers need not pay for the probes.
        if (trialGain - bestCost / 2 <= bestScore) {
            return false;
        }
        const float cost = probeCost(volume, trial);
        if (!(trialGain - cost > bestScore)) {
            return false;
        }
        pose_ = trial;
        bestCost = cost;
        bestScore = trialGain - cost;
        return true;
    };
    for (int round = 0; round < rounds; ++round) {
        for (int move = 0; move < moveCount; ++move) {
            // Two tries: once more the same way after a gain, else the other way; and a third
            // if only that one gains.
            float step = std::ldexp(firstStep, -round);
            for (int tries = 2, done = 0; done < tries; ++done) {
                const bool gained = gains(move, step);
                tries += gained && step < 0 && done == 1 ? 1 : 0;
                step = gained ? step : -step;
            }
        }
    }
}

bool Fitter::secure() {
    if (pose_.centre.y() + oriented_.volume(pose_).reach().y() > ceiling_) {
        pose_.centre.y() -= std::max(0.0F, oriented_.topOf(pose_) - ceiling_);
    }
    const float least = std::max(leastUnderground, 0.8F * rules_.sink);
    const Vec3 inwards = -(pose_.axes.col(2).cwiseProduct(Vec3(1, 0, 1)) + Vec3::UnitY());
    int pushes = 40;
    int retreats = 10;
    for (;;) {
        noteRead(pose_);
        const RockVolume volume = oriented_.volume(pose_);
        const float underground = undergroundShare(volume, terrain_);
        if (underground < least && pushes-- > 0) {
            pose_.centre += inwards * (0.04F * pose_.size.minCoeff());
            continue;
        }
        const std::optional<Vec3> trespass = cellClasses_.trespass(volume, terrain_);
        if (!trespass || retreats-- == 0) {
            return !trespass && underground >= leastUnderground && underground <= mostUnderground;
        }
        Vec3 away = pose_.centre - *trespass;
        away.y() = 0;
        pose_.centre += away.normalized() * (0.03F * pose_.size.maxCoeff());
        pose_.size *= 0.97F;
        pose_ = oriented_.inRange(pose_);
    }
}

void Fitter::noteRead(const Pose& pose) {
    farthestRead_ = std::max(farthestRead_, onMap(pose.centre - start_).cwiseAbs().maxCoeff() +
                                                pose.size.norm() / 2);
}

Eigen::AlignedBox2f Fitter::extentRead() const {
    return {onMap(start_).array() - farthestRead_, onMap(start_).array() + farthestRead_};
}

float Fitter::gain(const RockVolume& volume, const Pose& pose) const {
    const Vec3 ratio = pose.size.cwiseQuotient(intended_.size);
    const float resizing = (ratio + ratio.cwiseInverse()).sum() - 6;
    const float swing = (pose.axes.col(2) - intended_.axes.col(2)).squaredNorm();
    const int cover = simd::weighedVoxels(
        volume.shape->voxels(volume.toUnit, volume.unitOf(start_)), marks_, weights_);
    return static_cast<float>(cover) * areaPerWeight_ - faceCost * faceArea(pose) -
           (resizeCost * resizing + swingCost * swing) * faceArea(intended_);
}

float Fitter::probeCost(const RockVolume& volume, const Pose& pose) {
    noteRead(pose);
    const Vec3& size = pose.size;
    constexpr float count = simd::PricedProbes::count;
    const float areaEach = 1.2F * (size.x() * size.y() + size.z() * (size.x() + size.y())) / count;
    const float perSoft = 1 / (0.1F * size.y());
    const simd::ProbeSums sums = simd::priceProbes(
        cellClasses_.view(terrain_), volume.toMap(terrain_.cellSize()), probes_,
        {perSoft, forbiddenCost, offMapCost, pose.centre.y(), rules_.rise, riseCost / size.y()});
    float cost = sums.cost * areaEach;
    const std::vector<Vec3>& rim = oriented_.shape().rim();
    for (const Vec3& unit : rim) {
        const Vec3 point = volume.worldOf(unit);
        const float above = point.y() - terrain_.heightAt(onMap(point));
        if (above * perSoft > -0.5F) {
            cost += rimCost * faceArea(pose) * std::min(0.5F + above * perSoft, 2.0F) /
                    static_cast<float>(rim.size());
        }
    }
    return cost +
           shallowCost * faceArea(pose) * std::max(0.0F, rules_.sink - (1 - sums.showing / count));
}

} // namespace scarp
