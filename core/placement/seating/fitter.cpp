#include "core/placement/seating/fitter.h"

#include "core/base/inline_calls.h"
#include "core/placement/seating/shell_pose.h"

namespace scarp {
namespace {

constexpr std::array allFitMoves{
    FitMove::ShiftOut, FitMove::ShiftUp, FitMove::RightSide, FitMove::LeftSide, FitMove::Top,
    FitMove::Bottom,   FitMove::Front,   FitMove::Grow,      FitMove::Turn,     FitMove::Tilt};
/// Of the rock's face. A move that promises less has converged.
constexpr float leastHopeOfMove = 0.0002F;
constexpr float shiftPerStep = 0.6F; ///< Of the side of a square as large as the rock's face.

// The samples within reach lie in the rock's box, grown by these.
constexpr float reachInSizes = 0.62F; ///< From its centre, so 0.5 is the box itself.
constexpr float reachInRockSizes = 0.25F;

// Fewer targets, each of more weight, do for large rocks, for bulge and for ground of little worth.
constexpr std::size_t mostSamples = 140;
constexpr float bulgeThinning = 3;
constexpr float littleWorth = 0.2F;
constexpr float littleWorthThinning = 4;
constexpr float fullWeight = 256; ///< Of a target that is worth 1.

// Shares of the bulge, on the boldest buttress. The deepest gully loses as much bulge.
constexpr float protrusionOfButtress = 0.25F;
constexpr float bulgeByStandOut = 0.4F;

constexpr float leastPlanShare =
    0.1F; ///< Of a wall's area, seen from above: it caps the price of spill.
constexpr float surfacePerBoxFaces = 1.2F; ///< A rock's surface, over three faces of its box.
constexpr float softDepth =
    0.1F; ///< Of the rock's height: a probe fades in over this round the ground.
constexpr std::size_t pricedRimPoints = 24;
constexpr float mostRimShown = 2; ///< In soft depths.

// A shell must find ground that is flat enough, wherever that lies.
constexpr float longerStepOfShell = 1.5F;
constexpr int roundsOfShell = 5;

// In secure().
constexpr float sinkTolerance = 0.8F; ///< The share of the sink setting that is enforced.
constexpr int mostPushes = 40;
constexpr float pushShare = 0.04F; ///< Of the rock's shortest side.
constexpr int mostRetreats = 10;
constexpr float retreatShare = 0.03F; ///< Of its longest side.
constexpr float retreatShrinking = 0.97F;

float faceArea(const Pose& pose) {
    return pose.size.x() * pose.size.y();
}

/// What the rounds so far have shown of one move.
struct MoveSearch {
    float way = 1;         ///< The likelier one: 1 or -1.
    float hope = INFINITY; ///< What a shorter step may still gain.

    /// Takes up to two steps. `tried` takes a way, and returns the change of the score.
    template <class Tried>
    void tryBothWays(const Tried& tried) {
        const float ahead = tried(way);
        const float behind = ahead > 0 ? 0 : tried(-way);
        way = behind > 0 || behind > ahead ? -way : way;
        if (ahead > 0 || behind > 0) {
            tried(way);
        } else {
            // The top of the parabola through the three scores.
            hope = ahead + behind < 0
                       ? (ahead - behind) * (ahead - behind) / (-8 * (ahead + behind))
                       : 0;
        }
    }
};

} // namespace

std::vector<int> Fitter::samplesWithinReach(const SampleSet& ground, const Pose& start) {
    return ground.samplesIn(start.centre, start.axes,
                            reachInSizes * start.size +
                                Vec3::Constant(reachInRockSizes * ground.rockSize()));
}

SCARP_INLINE_CALLS Fitter::Fitter(const Heightfield& terrain, const CellClasses& cellClasses,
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
    ceiling_ = std::min(ceiling_, rules_.bedTop.value_or(ceiling_));

    // Seen from above a sheer wall is a thin line, beside which any spill shows the more.
    const float planShare = std::max(leastPlanShare, count == 0 ? 1 : upness / count);
    priceProbes(fitWeights.spill / (planShare * planShare));
    placeTargets(ground, weights);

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

void Fitter::placeTargets(const SampleSet& ground, std::span<const WeightedSample> weights) {
    const float kept = std::min(1.0F, mostSamples / static_cast<float>(weights.size() + 1));
    areaPerWeight_ = ground.areaEach() / kept / fullWeight / 255;
    targets_.resize(simd::blocksFor(2 * weights.size()));
    weights_.resize(2 * weights.size());
    std::size_t count = 0;
    // Each is written, and only then kept or not: a branch on a random draw costs more.
    const auto addTarget = [&](const Sample& sample, float lift, float worth, bool keep) {
        const Vec3 point = sample.position - start_ + lift * sample.normal;
        simd::setPoint(targets_, count, point.x(), point.y(), point.z());
        weights_[count] = static_cast<int>(worth * fullWeight);
        count += keep ? 1 : 0;
    };
    for (const WeightedSample& weighted : weights) {
        const Sample& sample = ground.samples()[weighted.sample];
        const float draw = unitFloat(Hash{sample.token} << 32U);
        // Fewer targets, each of more weight, do for ground that is worth little.
        const float thinning = std::abs(weighted.worth) < littleWorth ? littleWorthThinning : 1;
        const float standOut = static_cast<float>(sample.standOut) / 100;
        // A shell stands out as far as its rim lets it.
        const float lift = oriented_.isShell()
                               ? coverLifts.front() * ground.rockSize()
                               : rules_.protrusion +
                                     protrusionOfButtress * std::max(0.0F, standOut) * rules_.bulge;
        addTarget(sample, lift, weighted.worth * thinning, draw * thinning < kept);
        addTarget(sample, rules_.bulge * (1 + bulgeByStandOut * standOut),
                  -fitWeights.bulge * bulgeThinning, draw < kept / bulgeThinning);
    }
    weights_.resize(count);
}

void Fitter::priceProbes(float spillPrice) {
    const Mat3 toNormal = oriented_.volume(pose_).toUnit.transpose();
    const Vec2 ahead = onMap(pose_.axes.col(2)).normalized();
    const auto& probes = oriented_.shape().probes();
    for (std::size_t at = 0; at < simd::PricedProbes::count; ++at) {
        const RockShape::Probe& probe = probes[at < probes.size() ? at : at % probes.size()];
        simd::setPoint(probes_.blocks, at, probe.point.x(), probe.point.y(), probe.point.z());
        const Vec3 normal = toNormal * probe.normal;
        const float length = std::max(normal.norm(), std::numeric_limits<float>::min());
        const float upness = normal.y() / length;
        const float backness = -onMap(normal).dot(ahead) / length;
        probes_.anywhere[at] = (fitWeights.underside + rules_.bedIn * fitWeights.beddedUnderside) *
                                   std::max(0.0F, -upness) +
                               rules_.bedIn * fitWeights.beddedBack * std::max(0.0F, backness);
        probes_.onGentle[at] = spillPrice * (fitWeights.spillOfSides + std::max(0.0F, upness));
    }
}

/// Lowers the pose under the ceiling, or to the top of its bed. A shell then rests on its rim.
RockVolume Fitter::settledVolume(Pose& pose) const {
    RockVolume volume = oriented_.volume(pose);
    float top = std::numeric_limits<float>::lowest();
    for (const Vec3& tip : topTips_) {
        top = std::max(top, volume.toWorld.row(1).dot(tip));
    }
    volume.centre.y() = rules_.bedTop ? ceiling_ - top : std::min(pose.centre.y(), ceiling_ - top);
    if (oriented_.isShell()) {
        restOnRim(volume, pose, terrain_);
    }
    pose.centre = volume.centre;
    return volume;
}

bool Fitter::allows(FitMove move) const {
    if (move == FitMove::Tilt || move == FitMove::ShiftOut) {
        return oriented_.isShell() == (move == FitMove::Tilt);
    }
    return !rules_.bedTop || (move != FitMove::ShiftUp && move != FitMove::Top);
}

Pose Fitter::moved(FitMove move, float step) const {
    const auto shifted = [&](int axis) {
        Pose next = pose_;
        next.centre += pose_.axes.col(axis) * (shiftPerStep * step * std::sqrt(faceArea(pose_)));
        return next;
    };
    const auto withSide = [&](int axis, float side) {
        return oriented_.withSideMoved(pose_, axis, side, step * pose_.size[axis]);
    };
    Pose next = pose_;
    switch (move) {
    case FitMove::ShiftOut:
    case FitMove::ShiftUp:
        next = shifted(move == FitMove::ShiftOut ? 2 : 1);
        break;
    case FitMove::RightSide:
    case FitMove::LeftSide:
        next = withSide(0, move == FitMove::RightSide ? 1 : -1);
        break;
    case FitMove::Top:
    case FitMove::Bottom:
        next = withSide(1, move == FitMove::Top ? 1 : -1);
        break;
    case FitMove::Front:
        next = withSide(2, 1);
        break;
    case FitMove::Grow:
        next.size *= 1 + step;
        break;
    case FitMove::Turn:
        // About the rock's own up axis, which leaves its bedding as it is.
        next.axes.col(2) = (pose_.axes.col(2) + step * pose_.axes.col(0)).normalized();
        next.axes.col(0) = next.axes.col(1).cross(next.axes.col(2));
        break;
    case FitMove::Tilt:
        next.axes.col(2) = (pose_.axes.col(2) + step * pose_.axes.col(1)).normalized();
        next.axes.col(1) = next.axes.col(2).cross(next.axes.col(0));
        break;
    }
    return oriented_.inRange(next);
}

void Fitter::pickStartOfShell() {
    float bestScore = std::numeric_limits<float>::lowest();
    for (Pose trial : shellPosesWithin(pose_, oriented_)) {
        const RockVolume volume = settledVolume(trial);
        const float score = gain(volume, trial, false) - probeCost(volume, trial);
        if (score > bestScore) {
            bestScore = score;
            pose_ = trial;
        }
    }
}

SCARP_INLINE_CALLS void Fitter::improve(FitSearch search) {
    if (oriented_.isShell() && search.rounds > 0) {
        search = {longerStepOfShell * search.firstStep, roundsOfShell};
        pickStartOfShell();
    }
    const RockVolume first = settledVolume(pose_);
    float bestCost = probeCost(first, pose_);
    float bestScore = gain(first, pose_, search.keepsToSite) - bestCost;
    // Returns the change of the score, and keeps the move if that is above 0.
    const auto tried = [&](FitMove move, float step) {
        Pose trial = moved(move, step);
        const RockVolume volume = settledVolume(trial);
        const float trialGain = gain(volume, trial, search.keepsToSite);
        // One move seldom halves the cost, so most losers need not pay for the probes.
        if (trialGain - bestCost / 2 <= bestScore) {
            return std::min(0.0F, trialGain - bestCost - bestScore);
        }
        const float cost = probeCost(volume, trial);
        const float change = trialGain - cost - bestScore;
        if (change > 0) {
            pose_ = trial;
            bestCost = cost;
            bestScore = trialGain - cost;
        }
        return change;
    };
    // Away from a site the score has many peaks, and no parabola tells where.
    const float leastHope = search.keepsToSite ? leastHopeOfMove * faceArea(pose_) : -INFINITY;
    std::array<MoveSearch, allFitMoves.size()> moves{};
    for (int round = 0; round < search.rounds; ++round) {
        for (const FitMove move : allFitMoves) {
            MoveSearch& own = moves.at(static_cast<std::size_t>(move));
            if (allows(move) && !(own.hope < leastHope)) {
                own.way = search.keepsToSite ? own.way : 1;
                own.tryBothWays([&](float way) {
                    return tried(move, way * std::ldexp(search.firstStep, -round));
                });
            }
        }
    }
}

bool Fitter::secure() {
    if (pose_.centre.y() + oriented_.volume(pose_).reach().y() > ceiling_) {
        pose_.centre.y() -= std::max(0.0F, oriented_.topOf(pose_) - ceiling_);
    }
    // A shell is too thin to sink as a solid rock does.
    const bool isShell = oriented_.isShell();
    const float least =
        isShell ? leastUnderground : std::max(leastUnderground, sinkTolerance * rules_.sink);
    const Vec3 out = pose_.axes.col(2);
    const Vec3 inwards =
        isShell ? Vec3(-out) : Vec3(-(out.cwiseProduct(Vec3(1, 0, 1)) + Vec3::UnitY()));
    int pushes = mostPushes;
    int retreats = mostRetreats;
    for (;;) {
        noteRead(pose_);
        const RockVolume volume = oriented_.volume(pose_);
        const float underground = undergroundShare(volume, terrain_);
        const bool showsBack = isShell && depthOfRim(volume, out, terrain_) < 0;
        if ((underground < least || showsBack) && pushes-- > 0) {
            pose_.centre += inwards * (pushShare * pose_.size.minCoeff());
            continue;
        }
        const std::optional<Vec3> trespass = cellClasses_.trespass(volume, terrain_);
        if (!trespass || retreats-- == 0) {
            return !trespass && !showsBack && underground >= leastUnderground &&
                   underground <= mostUnderground;
        }
        const Vec3 away = pose_.centre - *trespass;
        pose_.centre += away.normalized() * (retreatShare * pose_.size.maxCoeff());
        pose_.size *= retreatShrinking;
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

float Fitter::gain(const RockVolume& volume, const Pose& pose, bool keepsToSite) const {
    const float cover =
        areaPerWeight_ *
        static_cast<float>(simd::weighedVoxels(
            volume.shape->voxels(volume.toUnit, volume.unitOf(start_)), targets_, weights_));
    const float swing = (pose.axes.col(2) - intended_.axes.col(2)).squaredNorm();
    if (oriented_.isShell()) {
        return cover -
               (fitWeights.faceOfShell + fitWeights.swingOfShell * swing * swing) * faceArea(pose);
    }
    const Vec3 ratio = pose.size.cwiseQuotient(intended_.size);
    const float resizing = (ratio + ratio.cwiseInverse()).sum() - 2 * 3;
    const Vec3 away = intended_.axes.transpose() * (pose.centre - intended_.centre);
    const float straying = keepsToSite
                               ? fitWeights.resizeInSite * resizing + fitWeights.swingInSite * swing
                               : fitWeights.resize * resizing + fitWeights.swing * swing;
    return cover - fitWeights.face * faceArea(pose) -
           (keepsToSite ? fitWeights.drift * away.head<2>().squaredNorm() : 0) -
           straying * faceArea(intended_);
}

float Fitter::probeCost(const RockVolume& volume, const Pose& pose) {
    noteRead(pose);
    const Vec3& size = pose.size;
    constexpr float count = simd::PricedProbes::count;
    const float areaEach =
        surfacePerBoxFaces * (size.x() * size.y() + size.z() * (size.x() + size.y())) / count;
    const float perSoft = 1 / (softDepth * size.y());
    const simd::ProbeSums sums =
        simd::priceProbes(cellClasses_.view(terrain_), volume.toMap(terrain_.cellSize()), probes_,
                          {perSoft, fitWeights.forbidden, fitWeights.offMap, pose.centre.y(),
                           rules_.rise, fitWeights.rise / size.y()});
    float cost = sums.cost * areaEach;
    if (oriented_.isShell()) {
        return cost;
    }
    const auto rim = std::span(oriented_.shape().rim())
                         .first(std::min(pricedRimPoints, oriented_.shape().rim().size()));
    for (const Vec3& unit : rim) {
        const Vec3 point = volume.worldOf(unit);
        const float above = point.y() - terrain_.heightAt(onMap(point));
        if (above * perSoft > -0.5F) {
            cost += fitWeights.rim * faceArea(pose) *
                    std::min(0.5F + above * perSoft, mostRimShown) / static_cast<float>(rim.size());
        }
    }
    return cost + fitWeights.shallow * faceArea(pose) *
                      std::max(0.0F, rules_.sink - (1 - sums.showing / count));
}

} // namespace scarp
