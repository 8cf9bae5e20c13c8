#pragma once

#include "core/simd/points.h"

#include <cstdint>

namespace scarp::simd {

constexpr int voxelBits = 5;
constexpr int voxelsPerSide = 1 << voxelBits;

/// A cube of bytes in which x runs fastest. Points outside it take the nearest voxel.
struct VoxelView {
    const std::uint8_t* values;
    Affine toVoxel;
};

/// The sum of each point's weight times its voxel.
int weighedVoxels(const VoxelView& voxels, std::span<const Block> points,
                  std::span<const int> weights);

/// Writes each point's voxel; `values` has room for whole blocks.
void lookUpVoxels(const VoxelView& voxels, std::span<const Block> blocks, std::uint8_t* values);

/// The greatest that `row` gives for any of the points.
float greatestOf(const std::array<float, 4>& row, const Points& points);

} // namespace scarp::simd
