#include "core/model/edits/height_signature.h"

namespace scarp {
namespace {

constexpr int spokes = TerrainAnchor::spokes;
constexpr std::array<float, TerrainAnchor::rings> ringSizes{0.5F, 1, 2, 4}; ///< Radii.
constexpr std::array<float, TerrainAnchor::rings> ringWeights{1, 1, 0.6F, 0.3F};
constexpr float sameHeight = 0.03F; ///< Metres.
constexpr float noGround = std::numeric_limits<float>::quiet_NaN();

/// Every other ring is turned by half a step, so that more directions are seen.
const Vec2& directionOf(int sample) {
    static const auto directions = [] {
        std::array<Vec2, std::size_t{2} * spokes> all;
        for (int index = 0; index < 2 * spokes; ++index) {
            const int halfSteps = 2 * (index % spokes) + index / spokes;
            const float angle = static_cast<float>(halfSteps) * pi / spokes;
            all[index] = {std::cos(angle), std::sin(angle)};
        }
        return all;
    }();
    return directions[sample % (2 * spokes)];
}

} // namespace

HeightSignature::HeightSignature(const Heightfield& terrain, const Vec2& middle, float radius,
                                 const Vec2& mapScale)
    : radii_(radius * mapScale) {
    for (int sample = 0; sample < std::ssize(heights_); ++sample) {
        const Vec2 place =
            middle + ringSizes[sample / spokes] * radii_.cwiseProduct(directionOf(sample));
        heights_[sample] = mapHolds(terrain, place) ? terrain.heightAt(place) : noGround;
    }
}

HeightSignature::HeightSignature(const TerrainAnchor& anchor)
    : radii_(Vec2::Constant(anchor.radius)) {
    std::ranges::transform(anchor.signature, heights_.begin(), [&](std::optional<int> stored) {
        return stored ? anchor.centre.y() + static_cast<float>(*stored) / 100 : noGround;
    });
}

TerrainAnchor::Heights HeightSignature::storedAbove(float height) const {
    TerrainAnchor::Heights stored;
    for (std::size_t sample = 0; sample < heights_.size(); ++sample) {
        if (const float above = heights_[sample] - height; std::abs(above) < 1e6F) {
            stored[sample] = static_cast<int>(std::lround(100 * above));
        }
    }
    return stored;
}

bool HeightSignature::hasGround() const {
    return std::count_if(heights_.begin(), heights_.begin() + spokes,
                         [](float height) { return !std::isnan(height); }) >= 3;
}

Vec2 HeightSignature::gradientOfRing(int ring) const {
    Vec2 sum = Vec2::Zero();
    for (int sample = ring * spokes; sample < ring * spokes + spokes / 2; ++sample) {
        const float rise = heights_[sample] - heights_[sample + spokes / 2];
        sum += std::isnan(rise) ? Vec2::Zero() : Vec2(rise * directionOf(sample));
    }
    return sum.cwiseQuotient(radii_) * (2.0F / spokes / ringSizes[ring]);
}

Vec2 HeightSignature::gradient() const {
    const Vec2 inner = gradientOfRing(0);
    const Vec2 outer = gradientOfRing(1);
    return (inner + outer).normalized() * std::max(inner.norm(), outer.norm());
}

int HeightSignature::changesIn(const HeightSignature& other, int first, int last) const {
    int changes = 0;
    for (int sample = first * spokes; sample < (last + 1) * spokes; ++sample) {
        changes += std::abs(other.heights_[sample] - heights_[sample]) > sameHeight ? 1 : 0;
    }
    return changes;
}

HeightSignature::Likeness HeightSignature::likenessOf(const HeightSignature& later,
                                                      int rings) const {
    double weights = 0;
    Eigen::Vector2d mean = Eigen::Vector2d::Zero();
    Eigen::Matrix2d spread = Eigen::Matrix2d::Zero();
    for (int sample = 0; sample < rings * spokes; ++sample) {
        const Eigen::Vector2d pair(heights_[sample], later.heights_[sample]);
        if (!pair.hasNaN()) {
            const double weight = ringWeights[sample / spokes];
            weights += weight;
            mean += weight * pair;
            spread += weight * pair * pair.transpose();
        }
    }
    if (weights == 0) {
        return {};
    }
    mean /= weights;
    spread = spread / weights - mean * mean.transpose();
    // Ground that is flatter than this says nothing of its scale or shape.
    const double flat = 0.05 * radii_.x();
    const double gain =
        std::clamp((spread(0, 1) + flat * flat) / (spread(0, 0) + flat * flat), 0.2, 5.0);
    const double misfit = spread(1, 1) - 2 * gain * spread(0, 1) + gain * gain * spread(0, 0);
    const double error =
        std::sqrt(std::max(0.0, misfit)) / (gain * std::sqrt(std::max(0.0, spread(0, 0))) + flat);
    return {static_cast<float>(error), static_cast<float>(gain), static_cast<float>(mean.x()),
            static_cast<float>(mean.y())};
}

} // namespace scarp
