#include "core/seating/fitter.h"

namespace scarp {
namespace {

constexpr std::size_t searchProbes = 64;
constexpr std::size_t mostSamples = 200;
constexpr int moveCount = 9;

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

Fitter::Fitter(const Ground& ground, const FitRules& rules, const Figure& figure, const Pose& start,
               const Pose& intended, int group, const Worth& worth)
    : ground_(ground), rules_(rules), figure_(figure), start_(start), intended_(intended) {
    gatherMarks(group, worth);
    const Body body = figure.body(start);
    const auto& probes = figure.shape().probes();
    for (std::size_t probe = 0; probe < std::min(searchProbes, probes.size()); ++probe) {
        upness_.push_back((body.toUnit.transpose() * probes[probe].normal).normalized().y());
    }
    topTips_ = figure.shape().tips();
    const auto kept = topTips_.begin() + std::min<std::ptrdiff_t>(4, std::ssize(topTips_));
    std::partial_sort(topTips_.begin(), kept, topTips_.end(), [&](const Vec3& a, const Vec3& b) {
        return body.toWorld.row(1).dot(a) > body.toWorld.row(1).dot(b);
    });
    topTips_.erase(kept, topTips_.end());
}

void Fitter::gatherMarks(int group, const Worth& worth) {
    const Vec3 range = 0.62F * start_.size + Vec3::Constant(0.25F * ground_.rockSize());
    std::vector<int> near;
    float plan = 0;
    float lip = std::numeric_limits<float>::lowest();
    ground_.index().forNear(start_.centre, onMap(start_.axes.cwiseAbs() * range), [&](int index) {
        const Sample& sample = ground_.samples()[index];
        const Vec3 offset =
            (start_.axes.transpose() * (sample.position - start_.centre)).cwiseAbs();
        if (Ground::sees(group, sample) && (offset.array() <= range.array()).all()) {
            near.push_back(index);
            lip = std::max(lip, sample.position.y());
            plan += sample.normal.y();
        }
    });
    ceiling_ = (near.empty() ? start_.centre.y() + start_.size.y() / 2 : lip) + rules_.rise;

    // Seen from above a sheer wall is a thin line, beside which any spill shows the more.
    const float planShare =
        std::max(0.1F, near.empty() ? 1 : plan / static_cast<float>(near.size()));
    spillPrice_ = spillCost / (planShare * planShare);

    const float kept = std::min(1.0F, mostSamples / static_cast<float>(near.size() + 1));
    for (const int index : near) {
        const Sample& sample = ground_.samples()[index];
        const float draw = unitFloat(Hash{sample.token} << 32U);
        const Vec3 offset = sample.position - start_.centre;
        const float value = draw < kept ? worth(index) : 0;
        prize_ += value == 1 ? sample.area / kept : 0;
        if (value != 0) {
            marks_.add(offset + rules_.relief * sample.normal, value * sample.area / kept);
        }
        if (draw < kept / 3) {
            marks_.add(offset + rules_.bulge * sample.normal, -bulgeCost * 3 * sample.area / kept);
        }
    }
}

Pose Fitter::underCeiling(Pose pose) const {
    const Body body = figure_.body(pose);
    float top = std::numeric_limits<float>::lowest();
    for (const Vec3& tip : topTips_) {
        top = std::max(top, body.toWorld.row(1).dot(tip));
    }
    pose.centre.y() = std::min(pose.centre.y(), ceiling_ - top);
    return pose;
}

Pose Fitter::nudged(const Pose& pose, int move, float step) const {
    Pose next = pose;
    if (move < 2) {
        const int axis = 2 - move;
        next.centre += pose.axes.col(axis) * (0.6F * step * std::sqrt(faceArea(pose)));
    } else if (move < 7) {
        const int axis = (move - 2) / 2;
        next = figure_.withSideMoved(pose, axis, move % 2 == 0 ? 1 : -1, step * pose.size[axis]);
    } else if (move == 7) {
        next.size *= 1 + step;
    } else {
        // About the rock's own up axis, which leaves its bedding as it is.
        next.axes = pose.axes * turnAbout(Vec3::UnitY(), step);
    }
    return underCeiling(next);
}

Pose Fitter::improved(float firstStep, int rounds) const {
    Pose best = underCeiling(start_);
    float bestCost = probeCost(figure_.body(best), best);
    float bestScore = gain(figure_.body(best), best) - bestCost;
    const auto gains = [&](int move, float step) {
        const Pose trial = nudged(best, move, step);
        const Body body = figure_.body(trial);
        const float trialGain = gain(body, trial);
        // One nudge seldom halves the cost, so most losers need not pay for the probes.
        if (trialGain - bestCost / 2 <= bestScore) {
            return false;
        }
        const float cost = probeCost(body, trial);
        if (!(trialGain - cost > bestScore)) {
            return false;
        }
        best = trial;
        bestCost = cost;
        bestScore = trialGain - cost;
        return true;
    };
    for (int round = 0; round < rounds; ++round) {
        const float step = std::ldexp(firstStep, -round);
        for (int move = 0; move < moveCount; ++move) {
            for (const float signedStep : {step, -step}) {
                if (gains(move, signedStep)) {
                    gains(move, signedStep);
                    break;
                }
            }
        }
    }
    return best;
}

Pose Fitter::secured(Pose pose) const {
    if (pose.centre.y() + figure_.body(pose).reach().y() > ceiling_) {
        pose.centre.y() -= std::max(0.0F, figure_.topOf(pose) - ceiling_);
    }
    const float least = std::max(leastUnderground, 0.8F * rules_.sink);
    const Vec3 inwards = -(pose.axes.col(2).cwiseProduct(Vec3(1, 0, 1)) + Vec3::UnitY());
    for (int push = 0; push < 40 && undergroundShare(figure_.body(pose), ground_.terrain()) < least;
         ++push) {
        pose.centre += inwards * (0.04F * pose.size.minCoeff());
    }
    return pose;
}

float Fitter::gain(const Body& body, const Pose& pose) const {
    const Vec3 ratio = pose.size.cwiseQuotient(intended_.size);
    const float resizing = (ratio + ratio.cwiseInverse()).sum() - 6;
    const float swing = (pose.axes.col(2) - intended_.axes.col(2)).squaredNorm();
    const float cover =
        body.shape->weighedSolidity(body.toUnit, body.unitOf(start_.centre), marks_);
    return cover - faceCost * faceArea(pose) -
           (resizeCost * resizing + swingCost * swing) * faceArea(intended_);
}

float Fitter::probeCost(const Body& body, const Pose& pose) const {
    const Vec3& size = pose.size;
    const auto count = static_cast<float>(upness_.size());
    const float areaEach = 1.2F * (size.x() * size.y() + size.z() * (size.x() + size.y())) / count;
    const float perSoft = 1 / (0.1F * size.y());
    const auto& probes = figure_.shape().probes();
    float showing = 0;
    float cost = 0;
    for (std::size_t probe = 0; probe < upness_.size(); ++probe) {
        const Vec3 point = body.worldOf(probes[probe].point);
        const float floor = ground_.terrain().heightAt(onMap(point));
        const float above = point.y() - floor;
        if (!isOnMap(ground_.terrain(), onMap(point))) {
            cost += offMapCost * areaEach;
        }
        // Fades in from just below the ground, so the search feels a cost before it is paid.
        const float shown = std::isnan(above) ? 1 : std::clamp(0.5F + above * perSoft, 0.0F, 1.0F);
        if (shown == 0) {
            continue;
        }
        showing += shown;
        const Turf zone = std::isnan(above) ? Turf::Forbidden : ground_.zoneAt(onMap(point));
        float price = undersideCost * std::max(0.0F, -upness_[probe]);
        if (zone == Turf::Forbidden) {
            price += forbiddenCost;
        } else if (zone == Turf::Gentle) {
            price += spillPrice_ * (0.3F + std::max(0.0F, upness_[probe]));
        }
        if (zone < Turf::Steep && floor > pose.centre.y() && above > rules_.rise) {
            price += riseCost * (above - rules_.rise) / size.y();
        }
        cost += shown * price * areaEach;
    }
    const std::vector<Vec3>& rim = figure_.shape().rim();
    for (const Vec3& unit : rim) {
        const Vec3 point = body.worldOf(unit);
        const float above = point.y() - ground_.terrain().heightAt(onMap(point));
        if (above * perSoft > -0.5F) {
            cost += rimCost * faceArea(pose) * std::min(0.5F + above * perSoft, 2.0F) /
                    static_cast<float>(rim.size());
        }
    }
    return cost +
           shallowCost * faceArea(pose) * std::max(0.0F, rules_.sink - (1 - showing / count));
}

} // namespace scarp
