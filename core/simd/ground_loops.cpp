#include "core/simd/ground_loops.h"

#include "core/simd/instruction_set.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

namespace scarp::simd {
namespace {

constexpr std::size_t batchSize = PricedProbes::count;

template <class Value>
using Batch = std::array<Value, batchSize>;

/// Points over the ground. Left uninitialised, as clearing it would take as long as filling it.
struct Soundings { // NOLINT(*-member-init)
    Batch<int> cell;
    Batch<float> height;
    Batch<float> floor; ///< Bilinear; the border extends outwards.
    Batch<float> offMap;

    void take(const GroundView& ground, const Affine toMap, const Block* blocks, int blockCount) {
        const auto lastColumn = static_cast<float>(ground.columns - 1);
        const auto lastRow = static_cast<float>(ground.rows - 1);
        const int columns = ground.columns;
        const int rows = ground.rows;
        for (int block = 0; block < blockCount; ++block) {
#pragma GCC unroll 1
            for (int lane = 0; lane < width; ++lane) {
                const int at = block * width + lane;
                const float freeX = applied(toMap[0], blocks[block], lane);
                const float freeZ = applied(toMap[2], blocks[block], lane);
                const float x = std::min(lastColumn, std::max(0.0F, freeX));
                const float z = std::min(lastRow, std::max(0.0F, freeZ));
                const int column = std::min(static_cast<int>(x), columns - 2);
                const int row = std::min(static_cast<int>(z), rows - 2);
                cell[at] = row * columns + column;
                across_[at] = x - static_cast<float>(column);
                down_[at] = z - static_cast<float>(row);
                height[at] = applied(toMap[1], blocks[block], lane);
                offMap[at] = std::abs(x - freeX) + std::abs(z - freeZ) > 0 ? 1.0F : 0.0F;
            }
        }
        const std::size_t count = static_cast<std::size_t>(blockCount) * width;
        const float* heights = ground.heights;
#pragma GCC unroll 4
        for (std::size_t at = 0; at < count; ++at) {
            std::memcpy(&near_[2 * at], heights + cell[at], 2 * sizeof(float));
            std::memcpy(&far_[2 * at], heights + cell[at] + columns, 2 * sizeof(float));
        }
        for (std::size_t at = 0; at < count; ++at) {
            const float nearSide =
                near_[2 * at] + across_[at] * (near_[2 * at + 1] - near_[2 * at]);
            const float farSide = far_[2 * at] + across_[at] * (far_[2 * at + 1] - far_[2 * at]);
            floor[at] = nearSide + down_[at] * (farSide - nearSide);
        }
    }

private:
    Batch<float> across_;
    Batch<float> down_;
    std::array<float, 2 * batchSize> near_;
    std::array<float, 2 * batchSize> far_;
};

/// By halves, which is the same order at any vector width.
float sumOf(Batch<float>& values) {
    for (std::size_t at = 0; at < batchSize / 4; ++at) {
        values[at] = (values[at] + values[at + 16]) + (values[at + 32] + values[at + 48]);
    }
    for (std::size_t at = 0; at < 4; ++at) {
        values[at] = (values[at] + values[at + 4]) + (values[at + 8] + values[at + 12]);
    }
    return (values[0] + values[1]) + (values[2] + values[3]);
}

} // namespace

ProbeSums priceProbes(const GroundView& ground, const Affine& toMap, const PricedProbes& probes,
                      const ProbePrices& prices) {
    return vectorised([&] {
        const ProbePrices rates = prices;
        Soundings soundings;
        soundings.take(ground, toMap, probes.blocks.data(), PricedProbes::blockCount);
        Batch<int> cellClasses; // NOLINT(*-member-init)
        Batch<float> showings;  // NOLINT(*-member-init)
        Batch<float> costs;     // NOLINT(*-member-init)
#pragma GCC unroll 4
        for (std::size_t at = 0; at < batchSize; ++at) {
            cellClasses[at] = static_cast<int>(ground.cellClasses[soundings.cell[at]]);
        }
        for (std::size_t at = 0; at < batchSize; ++at) {
            const float above = soundings.height[at] - soundings.floor[at];
            const int kind = std::max(
                cellClasses[at], std::isnan(above) ? static_cast<int>(CellClass::Forbidden) : 0);
            // Fades in from just below the ground, so the search feels a cost before it is paid.
            // In this order a hole comes out as showing.
            const float shown = std::max(0.0F, std::min(1.0F, 0.5F + above * rates.perSoft));
            const float overLip = std::max(0.0F, above - rates.rise) * rates.perRise;
            const float onLip = soundings.floor[at] > rates.middle ? overLip : 0.0F;
            const float onGentle = probes.onGentle[at];
            const float price =
                probes.anywhere[at] +
                (kind == static_cast<int>(CellClass::Forbidden) ? rates.forbidden : 0.0F) +
                (kind == static_cast<int>(CellClass::Gentle) ? onGentle : 0.0F) +
                (kind < static_cast<int>(CellClass::Steep) ? onLip : 0.0F);
            showings[at] = shown;
            costs[at] = shown * price + soundings.offMap[at] * rates.offMap;
        }
        return ProbeSums{sumOf(showings), sumOf(costs)};
    });
}

int countUnderground(const GroundView& ground, const Affine& toMap, const Points& points) {
    return vectorised([&] {
        int below = 0;
        Soundings soundings;
        for (std::size_t first = 0; first < points.size(); first += batchSize) {
            const std::size_t count = std::min(batchSize, points.size() - first);
            soundings.take(ground, toMap, &points.blocks()[first / width],
                           static_cast<int>((count + width - 1) / width));
            for (std::size_t at = 0; at < count; ++at) {
                below += soundings.height[at] < soundings.floor[at] ? 1 : 0;
            }
        }
        return below;
    });
}

void markSteepCells(const float* nearRow, const float* farRow, float perMetre, float least,
                    std::span<std::uint8_t> steep) {
    vectorised([&] {
        const float* const a = nearRow;
        const float* const b = farRow;
        const float half = 0.5F * perMetre;
        const float threshold = least;
        const std::span<std::uint8_t> flags = steep;
        for (std::size_t at = 0; at < flags.size(); ++at) {
            const float x = ((a[at + 1] - a[at]) + (b[at + 1] - b[at])) * half;
            const float z = ((b[at] - a[at]) + (b[at + 1] - a[at + 1])) * half;
            flags[at] = x * x + z * z > threshold ? 1 : 0;
        }
    });
}

HeightRange rangeOf(std::span<const float> heights) {
    return vectorised([&] {
        Lanes<float> lowest{};
        Lanes<float> highest{};
        Lanes<int> holes{};
        lowest.fill(std::numeric_limits<float>::max());
        highest.fill(std::numeric_limits<float>::lowest());
        const auto take = [&](std::size_t first, std::size_t count) {
#pragma GCC unroll 1
            for (std::size_t lane = 0; lane < count; ++lane) {
                const float height = heights[first + lane];
                lowest[lane] = height < lowest[lane] ? height : lowest[lane];
                highest[lane] = height > highest[lane] ? height : highest[lane];
                holes[lane] += std::isnan(height) ? 1 : 0;
            }
        };
        const std::size_t spare = heights.size() % width;
        for (std::size_t first = 0; first < heights.size() - spare; first += width) {
            take(first, width);
        }
        take(heights.size() - spare, spare);
        HeightRange range{lowest[0], highest[0], 0};
        for (int lane = 0; lane < width; ++lane) {
            range = {std::min(range.lowest, lowest[lane]), std::max(range.highest, highest[lane]),
                     range.holes + holes[lane]};
        }
        return range;
    });
}

} // namespace scarp::simd
