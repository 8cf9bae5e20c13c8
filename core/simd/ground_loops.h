#pragma once

#include "core/simd/points.h"

#include <cstdint>

namespace scarp::simd {

/// What it means for a rock to show on a cell.
enum class CellClass : std::uint8_t { Gentle, Margin, Steep, Dropped, Forbidden };

/// A cell's code is its class, as if nothing were forbidden, plus this many for each zone's
/// clearance that it lies within. So one byte serves zones with different clearances.
constexpr int codesPerLevel = 4;

struct GroundView {
    const float* heights;          ///< Row after row; NaN at holes.
    const std::uint8_t* cellCodes; ///< Laid out as the heights are, by each cell's first corner.
    int columns;                   ///< Samples.
    int rows;
    int left; ///< Cells from where x and z count to the first sample.
    int top;
    int firstForbiddenCode = codesPerLevel;
};

/// Points on a rock's surface, and what each costs while it shows above the ground.
struct PricedProbes {
    static constexpr int blockCount = 4;
    static constexpr int count = blockCount * width;

    std::array<Block, blockCount> blocks;
    std::array<float, count> anywhere;
    std::array<float, count> onGentle; ///< On top of that.
};

struct ProbePrices {
    float perSoft;   ///< A probe fades in over 1 / this many metres round the ground.
    float forbidden; ///< On forbidden ground, or over a hole.
    float offMap;
    float middle;  ///< The height above which ground that is not steep counts as the lip.
    float rise;    ///< Metres above the lip that are free.
    float perRise; ///< For each further metre.
};

struct ProbeSums {
    float showing;
    float cost;
};

/// `toMap` gives x and z in cells, and y in metres.
ProbeSums priceProbes(const GroundView& ground, const Affine& toMap, const PricedProbes& probes,
                      const ProbePrices& prices);

/// How many of the points lie below the ground. Reads no cell classes.
int countUnderground(const GroundView& ground, const Affine& toMap, const Points& points);

/// Sets `steep` to 1 for each cell between two rows of samples whose gradient, squared, is over
/// `least`, and else to 0.
void markSteepCells(const float* nearRow, const float* farRow, float perMetre, float least,
                    std::span<std::uint8_t> steep);

struct HeightRange {
    float lowest;
    float highest;
    int holes;
};

/// With only holes, the lowest is above the highest.
HeightRange rangeOf(std::span<const float> heights);

} // namespace scarp::simd
