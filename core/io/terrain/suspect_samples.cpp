#include "core/io/terrain/suspect_samples.h"

#include "core/base/message.h"
#include "core/base/parallel.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace scarp {
namespace {

constexpr double leapOfBorder = 2; ///< Cells of height, from one sample to the next.
constexpr double leapingShareOfBorder = 0.9;
constexpr double leapOfWildSample = 10; ///< Cells, and times the spread of its neighbours.

bool hasZeroAtEdge(const Grid<float>& values) {
    for (int row = 0; row < values.rows(); ++row) {
        const auto line = values.row(row);
        const bool isOuter = row == 0 || row == values.rows() - 1;
        if (isOuter ? std::ranges::count(line, 0.0F) > 0 : line.front() == 0 || line.back() == 0) {
            return true;
        }
    }
    return false;
}

bool isWild(const Grid<float>& values, int column, int row, double cell) {
    float low = INFINITY;
    float high = -INFINITY;
    int neighbours = 0;
    for (int z = row - 1; z <= row + 1; ++z) {
        for (int x = column - 1; x <= column + 1; ++x) {
            if ((x != column || z != row) && values.contains(x, z) &&
                !std::isnan(values.at(x, z))) {
                low = std::min(low, values.at(x, z));
                high = std::max(high, values.at(x, z));
                ++neighbours;
            }
        }
    }
    const float value = values.at(column, row);
    return neighbours >= 3 && std::max(value - high, low - value) >
                                  leapOfWildSample * std::max<double>(cell, high - low);
}

} // namespace

std::optional<std::string> findZeroBorder(const Grid<float>& values, double cell) {
    if (!hasZeroAtEdge(values)) {
        return std::nullopt;
    }
    double shore = 0;
    double leaps = 0;
    const auto compare = [&](float one, float other) {
        if ((one == 0) != (other == 0) && !std::isnan(one + other)) {
            ++shore;
            leaps += std::abs(one + other) > leapOfBorder * cell ? 1 : 0;
        }
    };
    for (int row = 1; row < values.rows(); ++row) {
        for (int column = 1; column < values.columns(); ++column) {
            compare(values.at(column, row), values.at(column - 1, row));
            compare(values.at(column, row), values.at(column, row - 1));
        }
    }
    constexpr double shoreOfOneSample = 4;
    if (shore <= shoreOfOneSample || leaps < leapingShareOfBorder * shore) {
        return std::nullopt;
    }
    return Message::tr(
        "The map has a border of zeros, from which the ground leaps up like a cliff. If those are "
        "gaps in the data, set the no-data value to 0 (--no-data 0).");
}

std::optional<std::string> findWildSamples(const StoredHeights& heights, double cell) {
    const Grid<float>& values = heights.values;
    const auto leap = static_cast<float>(leapOfWildSample * cell);
    const auto wildByRow =
        parallelMap(values.rows(), CancelFlag::current(), [&](std::size_t index) {
            const int row = static_cast<int>(index);
            const auto line = values.row(row);
            std::vector<int> wild;
            for (int column = 0; column < values.columns(); ++column) {
                const float beside = line[column > 0 ? column - 1 : 1];
                if (!(std::abs(line[column] - beside) <= leap) && !std::isnan(line[column]) &&
                    isWild(values, column, row, cell)) {
                    wild.push_back(column);
                }
            }
            return wild;
        });
    std::size_t count = 0;
    std::string first;
    for (int row = 0; row < values.rows(); ++row) {
        if (count == 0 && !wildByRow[row].empty()) {
            const int column = wildByRow[row].front();
            first = Message::tr(
                "The lone sample at column %1, row %2 holds %3, far from all its neighbours",
                {std::to_string(heights.firstSample[0] + column),
                 std::to_string(heights.firstSample[1] + row),
                 formatNumber(values.at(column, row))});
        }
        count += wildByRow[row].size();
    }
    if (count == 0) {
        return std::nullopt;
    }
    return count > 1
               ? Message::tr("%1; there are %2 such samples. If that is no height, set it as the "
                             "no-data value (--no-data).",
                             {first, std::to_string(count)})
               : Message::tr("%1. If that is no height, set it as the no-data value (--no-data).",
                             {first});
}

} // namespace scarp
