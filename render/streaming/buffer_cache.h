#pragma once

#include "core/base/hash.h"
#include "render/gl/objects.h"
#include "render/streaming/frame_budget.h"

#include <unordered_map>

namespace scarp {

/// Vertex buffers by their contents, so that only new contents are uploaded.
class BufferCache {
public:
    /// Drops what has not been used for long. Buffers stay from one call to the next.
    void age();

    /// `key` must differ whenever the bytes do.
    const gl::Buffer& bufferOf(Hash key, std::span<const std::byte> bytes, FrameBudget& budget);

private:
    using Buffers = std::unordered_map<Hash, gl::Buffer>;

    Buffers recent_;
    Buffers older_;
    std::size_t recentBytes_ = 0;
};

} // namespace scarp
