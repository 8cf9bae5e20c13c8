// Read once per instruction set, by dispatch.cpp.
#if defined(SCARP_SHAPE_LOOPS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SCARP_SHAPE_LOOPS_INL
#undef SCARP_SHAPE_LOOPS_INL
#else
#define SCARP_SHAPE_LOOPS_INL
#endif

#include "core/simd/shape_loops.h"
#include "core/simd/vectors-inl.h"

#include <algorithm>
#include <limits>

HWY_BEFORE_NAMESPACE();
namespace scarp::simd::HWY_NAMESPACE {

constexpr std::size_t blocksAtOnce = 16;
using VoxelIndices = std::array<int, blocksAtOnce * width>;

HWY_INLINE hn::Vec<Ints> voxelAlong(FloatVector position) {
    return hn::ConvertTo(Ints(), hn::Min(positivePart(position), splat(voxelsPerSide - 1)));
}

/// Finding all the indices before reading any is faster than gather instructions are.
HWY_INLINE void findVoxels(const Affine toVoxel, std::span<const Block> blocks,
                           VoxelIndices& indices) {
    for (std::size_t at = 0; at < blocks.size(); ++at) {
        for (std::size_t lane = 0; lane < width; lane += hn::Lanes(Floats())) {
            const auto x = voxelAlong(applied(toVoxel[0], blocks[at], lane));
            const auto y = voxelAlong(applied(toVoxel[1], blocks[at], lane));
            const auto z = voxelAlong(applied(toVoxel[2], blocks[at], lane));
            hn::StoreU(
                hn::Or(x, hn::Or(hn::ShiftLeft<voxelBits>(y), hn::ShiftLeft<2 * voxelBits>(z))),
                Ints(), &indices[at * width + lane]);
        }
    }
}

inline int weighedVoxels(const VoxelView& voxels, std::span<const Block> points,
                         std::span<const int> weights) {
    int sum = 0;
    VoxelIndices indices; // Clearing it would take as long as filling it.
    for (std::size_t first = 0; first < weights.size(); first += indices.size()) {
        const std::size_t count = std::min(indices.size(), weights.size() - first);
        findVoxels(voxels.toVoxel, points.subspan(first / width, blocksFor(count)), indices);
        HWY_UNROLL(4)
        for (std::size_t at = 0; at < count; ++at) {
            sum += weights[first + at] * voxels.values[indices[at]];
        }
    }
    return sum;
}

inline void lookUpVoxels(const VoxelView& voxels, std::span<const Block> blocks,
                         std::uint8_t* values) {
    const std::uint8_t* cube = voxels.values;
    VoxelIndices indices;
    for (std::size_t first = 0; first < blocks.size(); first += blocksAtOnce) {
        const std::size_t count = std::min(blocksAtOnce, blocks.size() - first);
        findVoxels(voxels.toVoxel, blocks.subspan(first, count), indices);
        for (std::size_t at = 0; at < count * width; ++at) {
            values[first * width + at] = cube[indices[at]];
        }
    }
}

inline float greatestOf(const std::array<float, 4>& row, const Points& points) {
    FloatVector greatest = splat(std::numeric_limits<float>::lowest());
    for (const Block& block : points.blocks()) {
        for (std::size_t lane = 0; lane < width; lane += hn::Lanes(Floats())) {
            const FloatVector value = applied(row, block, lane);
            greatest = hn::IfThenElse(hn::Gt(value, greatest), value, greatest);
        }
    }
    return hn::GetLane(hn::MaxOfLanes(Floats(), greatest));
}

} // namespace scarp::simd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
