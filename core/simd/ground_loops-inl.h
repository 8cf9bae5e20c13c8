// Read once per instruction set, by dispatch.cpp.
#if defined(SCARP_GROUND_LOOPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SCARP_GROUND_LOOPS_INL
#undef SCARP_GROUND_LOOPS_INL
#else
#define SCARP_GROUND_LOOPS_INL
#endif

#include "core/simd/ground_loops.h"
#include "core/simd/vectors-inl.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>

HWY_BEFORE_NAMESPACE();
namespace scarp::simd::HWY_NAMESPACE {

constexpr std::size_t batchSize = PricedProbes::count;

template <class Value>
using Batch = std::array<Value, batchSize>;

/// Points over the ground. Left uninitialised, as clearing it would take as long as filling it.
struct GroundUnderPoints {
    Batch<int> cell;
    Batch<float> height;
    Batch<float> floor;  ///< Bilinear; the border extends outwards.
    Batch<float> offMap; ///< 1 or 0.
};

/// The least for NaN.
HWY_INLINE FloatVector clamped(FloatVector value, int least, int most) {
    const FloatVector low = splat(static_cast<float>(least));
    return hn::Min(hn::IfThenElse(hn::Gt(value, low), value, low), splat(static_cast<float>(most)));
}

HWY_INLINE void findGround(const GroundView& ground, const Affine toMap,
                           std::span<const Block> blocks, GroundUnderPoints& under) {
    const std::size_t count = blocks.size() * width;
    const int columns = ground.columns;
    const int rows = ground.rows;
    Batch<float> across;
    Batch<float> down;
    for (std::size_t at = 0; at < count; at += hn::Lanes(Floats())) {
        const Block& block = blocks[at / width];
        const FloatVector freeX = applied(toMap[0], block, at % width);
        const FloatVector freeZ = applied(toMap[2], block, at % width);
        const FloatVector x = clamped(freeX, ground.left, ground.left + columns - 1);
        const FloatVector z = clamped(freeZ, ground.top, ground.top + rows - 1);
        const FloatVector left =
            hn::Min(hn::Floor(x), splat(static_cast<float>(ground.left + columns - 2)));
        const FloatVector top =
            hn::Min(hn::Floor(z), splat(static_cast<float>(ground.top + rows - 2)));
        const auto column = hn::Sub(hn::ConvertTo(Ints(), left), hn::Set(Ints(), ground.left));
        const auto row = hn::Sub(hn::ConvertTo(Ints(), top), hn::Set(Ints(), ground.top));
        hn::StoreU(hn::Add(hn::Mul(row, hn::Set(Ints(), columns)), column), Ints(),
                   &under.cell[at]);
        store(hn::Sub(x, left), &across[at]);
        store(hn::Sub(z, top), &down[at]);
        store(applied(toMap[1], block, at % width), &under.height[at]);
        const FloatVector beyond = hn::Add(hn::AbsDiff(x, freeX), hn::AbsDiff(z, freeZ));
        store(hn::IfThenElseZero(hn::Gt(beyond, splat(0)), splat(1)), &under.offMap[at]);
    }
    // Copying the corners in pairs is faster than gather instructions are.
    std::array<float, 2 * batchSize> nearPairs;
    std::array<float, 2 * batchSize> farPairs;
    const float* heights = ground.heights;
    HWY_UNROLL(4)
    for (std::size_t at = 0; at < count; ++at) {
        std::memcpy(&nearPairs[2 * at], heights + under.cell[at], 2 * sizeof(float));
        std::memcpy(&farPairs[2 * at], heights + under.cell[at] + columns, 2 * sizeof(float));
    }
    for (std::size_t at = 0; at < count; at += hn::Lanes(Floats())) {
        FloatVector left;
        FloatVector right;
        hn::LoadInterleaved2(Floats(), &nearPairs[2 * at], left, right);
        const FloatVector nearSide = multiplyAdd(load(&across[at]), hn::Sub(right, left), left);
        hn::LoadInterleaved2(Floats(), &farPairs[2 * at], left, right);
        const FloatVector farSide = multiplyAdd(load(&across[at]), hn::Sub(right, left), left);
        store(multiplyAdd(load(&down[at]), hn::Sub(farSide, nearSide), nearSide), &under.floor[at]);
    }
}

/// By quarters, which is the same order at any vector width.
HWY_INLINE float sumOf(Batch<float>& values) {
    static_assert(batchSize == 64);
    for (std::size_t at = 0; at < 16; at += hn::Lanes(Floats())) {
        store(hn::Add(hn::Add(load(&values[at]), load(&values[at + 16])),
                      hn::Add(load(&values[at + 32]), load(&values[at + 48]))),
              &values[at]);
    }
    for (std::size_t at = 0; at < 4; ++at) {
        values[at] = (values[at] + values[at + 4]) + (values[at + 8] + values[at + 12]);
    }
    return (values[0] + values[1]) + (values[2] + values[3]);
}

inline ProbeSums priceProbes(const GroundView& ground, const Affine& toMap,
                             const PricedProbes& probes, const ProbePrices& prices) {
    GroundUnderPoints under;
    findGround(ground, toMap, probes.blocks, under);
    Batch<int> codes;
    HWY_UNROLL(4)
    for (std::size_t at = 0; at < batchSize; ++at) {
        codes[at] = ground.cellCodes[under.cell[at]];
    }
    Batch<float> showings;
    Batch<float> costs;
    for (std::size_t at = 0; at < batchSize; at += hn::Lanes(Floats())) {
        const FloatVector floor = load(&under.floor[at]);
        const FloatVector above = hn::Sub(load(&under.height[at]), floor);
        const auto code = hn::LoadU(Ints(), &codes[at]);
        const FloatVector kind =
            hn::ConvertTo(Floats(), hn::And(code, hn::Set(Ints(), codesPerLevel - 1)));
        const auto isForbidden = hn::Or(
            hn::IsNaN(above),
            hn::RebindMask(Floats(), hn::Gt(code, hn::Set(Ints(), ground.firstForbiddenCode - 1))));
        const auto isGentle = hn::Eq(kind, splat(static_cast<float>(CellClass::Gentle)));
        const auto isLip = hn::And(hn::Lt(kind, splat(static_cast<float>(CellClass::Steep))),
                                   hn::Gt(floor, splat(prices.middle)));

        // Fades in from just below the ground, so the search feels a cost before it is paid.
        // In this order a hole comes out as showing.
        const FloatVector fading = multiplyAdd(above, splat(prices.perSoft), splat(0.5F));
        const FloatVector shown =
            positivePart(hn::IfThenElse(hn::Lt(fading, splat(1)), fading, splat(1)));
        const FloatVector overLip =
            hn::Mul(positivePart(hn::Sub(above, splat(prices.rise))), splat(prices.perRise));
        const FloatVector anywhere = load(&probes.anywhere[at]);
        const FloatVector allowed =
            hn::Add(hn::Add(anywhere, hn::IfThenElseZero(isGentle, load(&probes.onGentle[at]))),
                    hn::IfThenElseZero(isLip, overLip));
        const FloatVector price =
            hn::IfThenElse(isForbidden, hn::Add(anywhere, splat(prices.forbidden)), allowed);
        store(shown, &showings[at]);
        store(multiplyAdd(shown, price, hn::Mul(load(&under.offMap[at]), splat(prices.offMap))),
              &costs[at]);
    }
    return {sumOf(showings), sumOf(costs)};
}

inline int countUnderground(const GroundView& ground, const Affine& toMap, const Points& points) {
    std::size_t below = 0;
    GroundUnderPoints under;
    for (std::size_t first = 0; first < points.size(); first += batchSize) {
        const std::size_t count = std::min(batchSize, points.size() - first);
        findGround(ground, toMap, points.blocks().subspan(first / width, blocksFor(count)), under);
        for (std::size_t at = 0; at < count; at += hn::Lanes(Floats())) {
            const auto isBelow = hn::Lt(load(&under.height[at]), load(&under.floor[at]));
            below += hn::CountTrue(Floats(), hn::And(isBelow, hn::FirstN(Floats(), count - at)));
        }
    }
    return static_cast<int>(below);
}

/// A vector of cells, from the first of their corners in each row.
template <class Tag>
HWY_INLINE void markSteepVector(Tag tag, const float* nearRow, const float* farRow, float half,
                                float least, std::uint8_t* steep) {
    const auto nearLeft = hn::LoadU(tag, nearRow);
    const auto nearRight = hn::LoadU(tag, nearRow + 1);
    const auto farLeft = hn::LoadU(tag, farRow);
    const auto farRight = hn::LoadU(tag, farRow + 1);
    const auto x = hn::Mul(hn::Add(hn::Sub(nearRight, nearLeft), hn::Sub(farRight, farLeft)),
                           hn::Set(tag, half));
    const auto z = hn::Mul(hn::Add(hn::Sub(farLeft, nearLeft), hn::Sub(farRight, nearRight)),
                           hn::Set(tag, half));
    const auto isSteep = hn::Gt(hn::Add(hn::Mul(x, x), hn::Mul(z, z)), hn::Set(tag, least));
    const hn::RebindToSigned<Tag> ints;
    const hn::Rebind<std::uint8_t, Tag> bytes;
    hn::StoreU(
        hn::DemoteTo(bytes, hn::IfThenElseZero(hn::RebindMask(ints, isSteep), hn::Set(ints, 1))),
        bytes, steep);
}

inline void markSteepCells(const float* nearRow, const float* farRow, float perMetre, float least,
                           std::span<std::uint8_t> steep) {
    std::size_t at = 0;
    for (; at + hn::Lanes(Floats()) <= steep.size(); at += hn::Lanes(Floats())) {
        markSteepVector(Floats(), nearRow + at, farRow + at, 0.5F * perMetre, least, &steep[at]);
    }
    for (; at < steep.size(); ++at) {
        markSteepVector(hn::CappedTag<float, 1>(), nearRow + at, farRow + at, 0.5F * perMetre,
                        least, &steep[at]);
    }
}

inline HeightRange rangeOf(std::span<const float> heights) {
    FloatVector lowest = splat(std::numeric_limits<float>::max());
    FloatVector highest = splat(std::numeric_limits<float>::lowest());
    std::size_t holes = 0;
    std::size_t at = 0;
    for (; at + hn::Lanes(Floats()) <= heights.size(); at += hn::Lanes(Floats())) {
        const FloatVector height = load(&heights[at]);
        lowest = hn::IfThenElse(hn::Lt(height, lowest), height, lowest);
        highest = hn::IfThenElse(hn::Gt(height, highest), height, highest);
        holes += hn::CountTrue(Floats(), hn::IsNaN(height));
    }
    HeightRange range{hn::GetLane(hn::MinOfLanes(Floats(), lowest)),
                      hn::GetLane(hn::MaxOfLanes(Floats(), highest)), static_cast<int>(holes)};
    for (const float height : heights.subspan(at)) {
        // In this order, NaN is left out.
        range = {std::min(range.lowest, height), std::max(range.highest, height),
                 range.holes + (std::isnan(height) ? 1 : 0)};
    }
    return range;
}

} // namespace scarp::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
