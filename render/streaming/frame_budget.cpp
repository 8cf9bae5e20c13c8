#include "render/streaming/frame_budget.h"

#include <algorithm>

#include <epoxy/gl.h>

namespace scarp {
namespace {

constexpr std::chrono::milliseconds longestWait{10};
constexpr std::size_t uploadsPerFrame = std::size_t{8} << 20U; ///< Bytes.
constexpr std::size_t costOfACall = std::size_t{16} << 10U;    ///< In bytes uploaded.

} // namespace

void FrameBudget::stopIfCancelled() const {
    if (mayBeCancelled()) {
        glFinish();
        cancel_->throwIfCancelled();
    }
}

void FrameBudget::beginFrame(const CancelFlag* cancel) {
    cancel_ = cancel;
    deadline_ = Clock::now() + longestWait;
    preparing_ = {};
    uploadedBytes_ = spentBytes_ = 0;
    hasRefused_ = false;
}

void FrameBudget::endFrame() const {
    if (hasRefused_) {
        whenReady_();
    }
}

bool FrameBudget::mayUpload() {
    hasRefused_ = !isBlocking() && spentBytes_ >= uploadsPerFrame;
    return !hasRefused_;
}

void FrameBudget::noteUpload(std::size_t bytes) {
    uploadedBytes_ += bytes;
    spentBytes_ += std::max(bytes, costOfACall);
}

} // namespace scarp
