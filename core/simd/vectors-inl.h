// Read once per instruction set, by dispatch.cpp.
#if defined(SCARP_VECTORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SCARP_VECTORS_INL
#undef SCARP_VECTORS_INL
#else
#define SCARP_VECTORS_INL
#endif

#include "core/simd/points.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace scarp::simd::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// No wider than a block, so that a block is a whole number of vectors.
using Floats = hn::CappedTag<float, width>;
using Ints = hn::RebindToSigned<Floats>;
using FloatVector = hn::Vec<Floats>;

HWY_INLINE FloatVector splat(float value) {
    return hn::Set(Floats(), value);
}
HWY_INLINE FloatVector load(const float* values) {
    return hn::LoadU(Floats(), values);
}
HWY_INLINE void store(FloatVector vector, float* values) {
    hn::StoreU(vector, Floats(), values);
}

/// 0 for NaN, on which the instruction sets' own maximum disagrees.
HWY_INLINE FloatVector positivePart(FloatVector value) {
    return hn::IfThenElseZero(hn::Gt(value, splat(0)), value);
}

/// Never fused, as not every instruction set could round that way.
HWY_INLINE FloatVector multiplyAdd(FloatVector first, FloatVector second, FloatVector added) {
    return hn::Add(hn::Mul(first, second), added);
}

HWY_INLINE FloatVector applied(const std::array<float, 4>& row, const Block& block,
                               std::size_t lane) {
    return hn::Add(multiplyAdd(load(&block.x[lane]), splat(row[0]),
                               hn::Mul(load(&block.y[lane]), splat(row[1]))),
                   multiplyAdd(load(&block.z[lane]), splat(row[2]), splat(row[3])));
}

} // namespace scarp::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
