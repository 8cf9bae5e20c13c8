#include "render/streaming/buffer_cache.h"

#include <utility>

namespace scarp {

void BufferCache::age() {
    constexpr std::size_t mostBytes = std::size_t{24} << 20U;
    constexpr std::size_t mostBuffers = 1000;
    if (recentBytes_ > mostBytes || recent_.size() > mostBuffers) {
        older_ = std::exchange(recent_, {});
        recentBytes_ = 0;
    }
}

const gl::Buffer& BufferCache::bufferOf(Hash key, std::span<const std::byte> bytes,
                                        FrameBudget& budget) {
    if (const auto found = recent_.find(key); found != recent_.end()) {
        return found->second;
    }
    recentBytes_ += bytes.size();
    if (auto kept = older_.extract(key)) {
        return recent_.insert(std::move(kept)).position->second;
    }
    budget.noteUpload(bytes.size());
    return recent_.try_emplace(key, bytes).first->second;
}

} // namespace scarp
