#include "core/simd/shape_loops.h"

#include "core/simd/instruction_set.h"

#include <algorithm>
#include <limits>

namespace scarp::simd {
namespace {

constexpr std::size_t blocksAtOnce = 16;
using VoxelIndices = std::array<int, blocksAtOnce * width>;

int voxelAlong(float position) {
    return static_cast<int>(std::min(voxelsPerSide - 1.0F, std::max(0.0F, position)));
}

/// Calls use(first point, count, indices) for one batch after another. Finding all the indices
/// before reading any is faster than gather instructions are.
template <class Use>
void forVoxelIndices(const Affine toVoxel, std::span<const Block> blocks, const Use& use) {
    VoxelIndices indices; // NOLINT(*-member-init): clearing it would take as long as filling it.
    for (std::size_t first = 0; first < blocks.size(); first += blocksAtOnce) {
        const std::size_t count = std::min(blocksAtOnce, blocks.size() - first);
        for (std::size_t at = 0; at < count; ++at) {
            const Block& block = blocks[first + at];
            for (int lane = 0; lane < width; ++lane) {
                indices[at * width + lane] =
                    voxelAlong(applied(toVoxel[0], block, lane)) |
                    voxelAlong(applied(toVoxel[1], block, lane)) << voxelBits |
                    voxelAlong(applied(toVoxel[2], block, lane)) << (2 * voxelBits);
            }
        }
        use(first * width, count * width, indices);
    }
}

} // namespace

int weighedVoxels(const VoxelView& voxels, std::span<const Block> points,
                  std::span<const int> weights) {
    return vectorised([&] {
        int sum = 0;
        forVoxelIndices(voxels.toVoxel, points.first(blocksFor(weights.size())),
                        [&](std::size_t first, std::size_t count, const VoxelIndices& indices) {
                            count = std::min(count, weights.size() - first);
#pragma GCC unroll 4
                            for (std::size_t at = 0; at < count; ++at) {
                                sum += weights[first + at] * voxels.values[indices[at]];
                            }
                        });
        return sum;
    });
}

void lookUpVoxels(const VoxelView& voxels, std::span<const Block> blocks, std::uint8_t* values) {
    vectorised([&] {
        forVoxelIndices(voxels.toVoxel, blocks,
                        [values, cube = voxels.values](std::size_t first, std::size_t count,
                                                       const VoxelIndices& indices) {
                            for (std::size_t at = 0; at < count; ++at) {
                                values[first + at] = cube[indices[at]];
                            }
                        });
    });
}

float greatestOf(const std::array<float, 4>& row, const Points& points) {
    return vectorised([&] {
        Lanes<float> greatest{};
        greatest.fill(std::numeric_limits<float>::lowest());
        for (const Block& block : points.blocks()) {
#pragma GCC unroll 1
            for (int lane = 0; lane < width; ++lane) {
                const float value = applied(row, block, lane);
                greatest[lane] = value > greatest[lane] ? value : greatest[lane];
            }
        }
        return *std::max_element(greatest.begin(), greatest.end());
    });
}

} // namespace scarp::simd
