#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace scarp::simd {

constexpr int width = 16;

template <class Value>
using Lanes = std::array<Value, width>;

struct Block {
    Lanes<float> x;
    Lanes<float> y;
    Lanes<float> z;
};

/// Per output axis: the factors of x, y and z, and what is added.
using Affine = std::array<std::array<float, 4>, 3>;

inline void setPoint(std::span<Block> blocks, std::size_t index, float x, float y, float z) {
    Block& block = blocks[index / width];
    block.x[index % width] = x;
    block.y[index % width] = y;
    block.z[index % width] = z;
}

constexpr std::size_t blocksFor(std::size_t points) {
    return (points + width - 1) / width;
}

/// The spare lanes of the last block repeat its first point.
class Points {
public:
    void add(float x, float y, float z) {
        const std::size_t lane = size_++ % width;
        if (lane == 0) {
            Block& fresh = blocks_.emplace_back();
            fresh.x.fill(x);
            fresh.y.fill(y);
            fresh.z.fill(z);
        }
        setPoint(blocks_, size_ - 1, x, y, z);
    }

    std::size_t size() const { return size_; }
    std::span<const Block> blocks() const { return blocks_; }

private:
    std::vector<Block> blocks_;
    std::size_t size_ = 0;
};

} // namespace scarp::simd
