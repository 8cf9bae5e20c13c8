#include "core/io/terrain/step_smoothing.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <bitset>
#include <cmath>
#include <cstdint>

namespace scarp {
namespace {

struct StepSample {
    std::uint8_t level = 0; ///< As stored.
    bool pinned = false;

    /// The value nearest to `wanted` that would have been stored as this one.
    float nearest(float wanted, float levelSize) const {
        const float stored = level;
        return std::clamp(wanted, (stored - 0.5F) * levelSize, (stored + 0.5F) * levelSize);
    }
};

Grid<StepSample> stepSamplesOf(const Grid<float>& values, float level) {
    Grid<StepSample> samples(values.columns(), values.rows());
    parallelFor(values.rows(), CancelFlag::current(), [&](std::size_t index) {
        const int row = static_cast<int>(index);
        for (int column = 0; column < values.columns(); ++column) {
            const float value = values.at(column, row);
            const auto jumpsTo = [&](int otherColumn, int otherRow) {
                return values.contains(otherColumn, otherRow) &&
                       std::abs(values.at(otherColumn, otherRow) - value) > 1.5F * level;
            };
            samples.at(column,
                       row) = {static_cast<std::uint8_t>(std::isnan(value) ? 0 : value / level),
                               jumpsTo(column - 1, row) || jumpsTo(column + 1, row) ||
                                   jumpsTo(column, row - 1) || jumpsTo(column, row + 1)};
        }
    });
    return samples;
}

/// Averages along rows or columns.
class LineSmoother {
public:
    LineSmoother(float level, int radius) : level_(level), radius_(radius) {}

    void smooth(float* values, const StepSample* samples, int count, std::ptrdiff_t stride) {
        sums_.assign(count + 1, 0);
        int first = 0;
        for (int at = 0; at < count; ++at) {
            const float value = values[at * stride];
            const bool hole = std::isnan(value);
            sums_[at + 1] = sums_[at] + (hole ? 0 : value);
            if (hole || samples[at * stride].pinned) {
                smoothStretch(values, samples, first, hole ? at - 1 : at, stride);
                first = hole ? at + 1 : at;
            }
        }
        smoothStretch(values, samples, first, count - 1, stride);
    }

private:
    /// Only the ends of a stretch can be pinned. Near them the window shrinks on both sides, which
    /// keeps an even slope as it is.
    void smoothStretch(float* values, const StepSample* samples, int first, int last,
                       std::ptrdiff_t stride) const {
        for (int at = first; at <= last && first < last; ++at) {
            const int reach =
                std::min({radius_, samples[first * stride].pinned ? at - first : radius_,
                          samples[last * stride].pinned ? last - at : radius_});
            if (reach == 0) {
                continue;
            }
            const int low = std::max(first, at - reach);
            const int high = std::min(last, at + reach);
            const auto mean = static_cast<float>((sums_[high + 1] - sums_[low]) / (high + 1 - low));
            values[at * stride] = samples[at * stride].nearest(mean, level_);
        }
    }

    float level_;
    int radius_;
    std::vector<double> sums_;
};

/// Averaging leaves a lone bump as a spike of half a level. Moving each sample midway between its
/// highest and lowest neighbour evens out the slope round it. The two colours of a chessboard take
/// turns, so rows can run in any order.
void easeSpikes(Grid<float>& values, const Grid<StepSample>& samples, float level, int colour) {
    parallelFor(values.rows(), CancelFlag::current(), [&](std::size_t index) {
        const int row = static_cast<int>(index);
        for (int column = (row + colour) % 2; column < values.columns(); column += 2) {
            float& value = values.at(column, row);
            const StepSample sample = samples.at(column, row);
            if (sample.pinned || std::isnan(value)) {
                continue;
            }
            float low = value;
            float high = value;
            for (const auto& [x, z] : {std::pair{column - 1, row},
                                       {column + 1, row},
                                       {column, row - 1},
                                       {column, row + 1}}) {
                if (values.contains(x, z)) {
                    low = std::min(low, values.at(x, z));
                    high = std::max(high, values.at(x, z));
                }
            }
            value = sample.nearest((low + high) / 2, level);
        }
    });
}

} // namespace

void smoothSteps(Grid<float>& values, float level, double stepSlope) {
    constexpr int linesPerTask = 32;
    const Grid<StepSample> samples = stepSamplesOf(values, level);
    const auto smoothLines = [&](int radius, int lines, int lineStride, int count, int stride) {
        const int tasks = (lines + linesPerTask - 1) / linesPerTask;
        parallelFor(tasks, CancelFlag::current(), [&](std::size_t task) {
            LineSmoother smoother(level, radius);
            const std::size_t end = std::min<std::size_t>(lines, (task + 1) * linesPerTask);
            for (std::size_t line = task * linesPerTask; line < end; ++line) {
                smoother.smooth(&values.values()[line * lineStride],
                                &samples.values()[line * lineStride], count, stride);
            }
        });
    };
    // Wide enough to bring one step down to some 10 degrees; narrower passes remove the kinks.
    for (int radius = static_cast<int>(std::clamp(3 * stepSlope, 2.0, 64.0)); radius >= 1;
         radius /= 2) {
        smoothLines(radius, values.rows(), values.columns(), values.columns(), 1);
        smoothLines(radius, values.columns(), 1, values.rows(), values.columns());
    }
    const auto rounds = static_cast<int>(std::min(2 * stepSlope * stepSlope, 64.0));
    for (int turn = 0; turn < 2 * rounds; ++turn) {
        easeSpikes(values, samples, level, turn % 2);
    }
}

std::optional<float> widenedLevel(const Grid<float>& values) {
    for (const int level : {257, 256}) {
        std::bitset<256> seen;
        const auto isWholeLevel = [&](float value) {
            if (std::isnan(value)) {
                return true;
            }
            seen.set(static_cast<int>(value) / level);
            return static_cast<int>(value) % level == 0;
        };
        // A few far-apart heights are a drawing, not a ladder of levels.
        if (std::all_of(values.values().begin(), values.values().end(), isWholeLevel) &&
            (seen & seen << 1U & seen << 2U).any()) {
            return static_cast<float>(level);
        }
    }
    return std::nullopt;
}

} // namespace scarp
