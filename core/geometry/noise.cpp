#include "core/geometry/noise.h"

#include <array>
#include <cmath>
#include <optional>

namespace scarp {
namespace {

/// Close to a normal distribution: four even draws, added up.
float bellValue(Hash hash) {
    float sum = 0;
    for (unsigned shift = 0; shift < 64; shift += 16) {
        sum += static_cast<float>((hash >> shift) & 0xffffU) / 65535 - 0.5F;
    }
    return sum * std::numbers::sqrt3_v<float>;
}

std::array<float, 3> splineWeights(float offset) {
    return {0.5F * (1 - offset) * (1 - offset), 0.5F + offset * (1 - offset),
            0.5F * offset * offset};
}

} // namespace

float smoothNoise(const Vec2& point, Hash seed) {
    const Vec2 corner = point.array().floor();
    // Callers go from cell to cell, and mostly stay in one square of the lattice.
    thread_local std::optional<std::pair<Vec2, Hash>> square;
    thread_local std::array<float, 9> values;
    if (square != std::pair(corner, seed)) {
        square = {corner, seed};
        for (int index = 0; index < 9; ++index) {
            values[index] =
                bellValue(hashOf(seed, static_cast<std::int64_t>(corner.x()) + index % 3,
                                 static_cast<std::int64_t>(corner.y()) + index / 3));
        }
    }
    const auto alongX = splineWeights(point.x() - corner.x());
    const auto alongZ = splineWeights(point.y() - corner.y());
    float sum = 0;
    float power = 0;
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            const float weight = alongX[column] * alongZ[row];
            sum += weight * values[3 * row + column];
            power += weight * weight;
        }
    }
    return sum / std::sqrt(power);
}

float evenNoise(const Vec2& point, Hash seed) {
    return 0.5F * std::erfc(-smoothNoise(point, seed) / std::numbers::sqrt2_v<float>);
}

} // namespace scarp
