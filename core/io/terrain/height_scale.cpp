#include "core/io/terrain/height_scale.h"

#include "core/base/error.h"
#include "core/base/message.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/io/terrain/packed_colours.h"
#include "core/io/terrain/step_smoothing.h"
#include "core/io/terrain/suspect_samples.h"

#include <algorithm>
#include <cmath>

namespace scarp {
namespace {

constexpr double defaultTopHeight = 256;
constexpr double unityTopHeight = 600;
constexpr double unrealZScale = 100;

std::string metresText(double metres) {
    return Message::tr("%1 m", {formatRounded(metres, 3)});
}

HeightScale unrealScale(StoredHeights& heights, const HeightmapOptions& options) {
    const double zScale = options.zScale.value_or(unrealZScale);
    heights.used.zScale = zScale;
    if (!options.zScale) {
        heights.warnings.push_back(
            Message::tr("No Z scale was given, so Unreal's default of %1 is assumed.",
                        {formatNumber(unrealZScale)}));
    }
    const double metresPerUnit = zScale / 128 / 100;
    return {metresPerUnit * 65535 / heights.type.full(), -32768 * metresPerUnit};
}

HeightScale scaleFor(StoredHeights& heights, const HeightmapOptions& options) {
    if (isMapTile(heights.used.from) || heights.used.meshScale) {
        return heights.ownScale.value_or(HeightScale{});
    }
    heights.used.from = options.from;
    if (options.from == HeightConvention::Unreal && (options.zScale || !options.heightRange)) {
        return unrealScale(heights, options);
    }
    const bool unity = options.from == HeightConvention::Unity;
    const double full = heights.type.full() + (unity && !heights.type.isFloat() ? 1 : 0);
    if (!options.heightRange && (heights.ownScale || heights.type.isFloat())) {
        const HeightScale own = heights.ownScale.value_or(HeightScale{});
        heights.used.heightRange = {own.offset, own.offset + own.scale * full};
        return own;
    }
    const auto [low, high] =
        options.heightRange.value_or(std::array{0.0, unity ? unityTopHeight : defaultTopHeight});
    heights.used.heightRange = {low, high};
    if (!options.heightRange) {
        heights.warnings.push_back(
            Message::tr("The file does not say how high the terrain is, so 0 to %1 is assumed. Set "
                        "the height range (--height-range).",
                        {metresText(high)}));
    }
    return {(high - low) / full, low};
}

/// Files of real heights often mark gaps with one of these values without declaring it.
void markUndeclaredHoles(StoredHeights& heights) {
    std::optional<float> mark;
    for (float& value : heights.values.values()) {
        if (std::abs(value) < 9999 || std::isnan(value)) {
            continue;
        }
        if (value == -9999 || value == -99999 || value == -32767 || value == -32768 ||
            std::abs(value) > 1e30F) {
            mark = value;
            value = holeHeight;
        }
    }
    if (mark) {
        heights.warnings.push_back(
            Message::tr("Samples of %1 were taken as holes.", {formatNumber(*mark)}));
    }
}

/// The gap between neighbouring values that the file can hold, at its greatest height.
double coarsestStep(const StoredHeights& heights) {
    if (!heights.type.isFloat() || heights.type.bits > 16) {
        return heights.type.isFloat() ? 0 : 1;
    }
    float largest = 0;
    for (const float value : heights.values.values()) {
        largest = std::max(largest, std::abs(value));
    }
    constexpr int halfFloatDigits = 10;
    return std::exp2(std::floor(std::log2(largest)) - halfFloatDigits);
}

void treatSteps(StoredHeights& heights, double metresPerUnit, double cellSize) {
    const SampleType type = heights.type;
    std::optional<float> level;
    if (type.number == SampleType::Number::Unsigned && type.bits <= 16) {
        level = type.bits == 8 ? 1.0F : widenedLevel(heights.values);
    }
    if (level) {
        const double stair = *level * metresPerUnit;
        smoothSteps(heights.values, *level, stair / cellSize);
        heights.warnings.push_back(Message::tr(
            "The heights have only 8 bits, in steps of %1. They were smoothed by at most half a "
            "step so that steps do not become cliffs; a true 16-bit export is better.",
            {metresText(stair)}));
    } else if (const double step = coarsestStep(heights) * metresPerUnit; step > cellSize / 2) {
        heights.warnings.push_back(Message::tr(
            "The heights come in steps of %1, which at this cell size may be taken for cliffs.",
            {metresText(step)}));
    }
}

void warnOfSuspectSamples(StoredHeights& heights, const HeightmapOptions& options, double cell) {
    const auto border = options.noData ? std::nullopt : findZeroBorder(heights.values, cell);
    for (const auto& warning : {border, findWildSamples(heights, cell)}) {
        if (warning) {
            heights.warnings.push_back(*warning);
        }
    }
}

} // namespace

void convertToMetres(StoredHeights& heights, const HeightmapOptions& options, double cellSize) {
    const auto [scale, offset] = scaleFor(heights, options);
    if (options.noData) {
        std::ranges::replace(heights.values.values(), static_cast<float>(*options.noData),
                             holeHeight);
    }
    if (heights.type.isFloat() || (heights.ownScale && !heights.hasOnlyHeights &&
                                   heights.type.number == SampleType::Number::Signed)) {
        markUndeclaredHoles(heights);
    }
    warnOfSuspectSamples(heights, options, cellSize / std::abs(scale));
    treatSteps(heights, std::abs(scale), cellSize);
    parallelFor(heights.values.rows(), CancelFlag::current(),
                [&, perUnit = scale, base = offset](std::size_t row) {
                    for (float& value : heights.values.row(static_cast<int>(row))) {
                        value = std::isnan(value) ? holeHeight
                                                  : static_cast<float>(base + perUnit * value);
                    }
                });
}

} // namespace scarp
