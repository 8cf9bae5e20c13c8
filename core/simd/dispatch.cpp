#include "core/simd/instruction_set.h"

// Highway reads this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/simd/dispatch.cpp"
#include <hwy/foreach_target.h>

#include "core/simd/ground_loops-inl.h"
#include "core/simd/shape_loops-inl.h"

#if HWY_ONCE
namespace scarp::simd {

HWY_EXPORT(priceProbes);
HWY_EXPORT(countUnderground);
HWY_EXPORT(markSteepCells);
HWY_EXPORT(rangeOf);
HWY_EXPORT(weighedVoxels);
HWY_EXPORT(lookUpVoxels);
HWY_EXPORT(greatestOf);

ProbeSums priceProbes(const GroundView& ground, const Affine& toMap, const PricedProbes& probes,
                      const ProbePrices& prices) {
    return HWY_DYNAMIC_DISPATCH(priceProbes)(ground, toMap, probes, prices);
}

int countUnderground(const GroundView& ground, const Affine& toMap, const Points& points) {
    return HWY_DYNAMIC_DISPATCH(countUnderground)(ground, toMap, points);
}

void markSteepCells(const float* nearRow, const float* farRow, float perMetre, float least,
                    std::span<std::uint8_t> steep) {
    HWY_DYNAMIC_DISPATCH(markSteepCells)(nearRow, farRow, perMetre, least, steep);
}

HeightRange rangeOf(std::span<const float> heights) {
    return HWY_DYNAMIC_DISPATCH(rangeOf)(heights);
}

int weighedVoxels(const VoxelView& voxels, std::span<const Block> points,
                  std::span<const int> weights) {
    return HWY_DYNAMIC_DISPATCH(weighedVoxels)(voxels, points, weights);
}

void lookUpVoxels(const VoxelView& voxels, std::span<const Block> blocks, std::uint8_t* values) {
    HWY_DYNAMIC_DISPATCH(lookUpVoxels)(voxels, blocks, values);
}

float greatestOf(const std::array<float, 4>& row, const Points& points) {
    return HWY_DYNAMIC_DISPATCH(greatestOf)(row, points);
}

std::vector<InstructionSet> instructionSets() {
    return hwy::SupportedAndGeneratedTargets();
}

void useInstructionSet(std::optional<InstructionSet> set) {
    hwy::SetSupportedTargetsForTest(set.value_or(0));
}

} // namespace scarp::simd
#endif
