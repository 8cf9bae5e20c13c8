#include "render/streaming/frame_budget.h"

#include <QThreadPool>

#include <algorithm>

namespace scarp {
namespace {

constexpr std::chrono::milliseconds longestWait{10};
constexpr std::size_t uploadsPerFrame = std::size_t{8} << 20U; ///< Bytes.
constexpr std::size_t costOfACall = std::size_t{16} << 10U;    ///< In bytes uploaded.
constexpr int mostErrands = 6;

} // namespace

FrameBudget::FrameBudget() : pool_(std::make_unique<QThreadPool>()) {
    pool_->setMaxThreadCount(mostErrands);
}

FrameBudget::~FrameBudget() {
    closing_.cancel();
}

void FrameBudget::beginFrame() {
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

void FrameBudget::run(std::function<void(const CancelFlag&)> work) {
    if (isBlocking()) {
        work(closing_);
        return;
    }
    pool_->start([this, task = std::move(work), whenReady = whenReady_] {
        task(closing_);
        whenReady();
    });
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
