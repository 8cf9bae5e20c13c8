#pragma once

#include "core/base/cancel.h"
#include <chrono>
#include <functional>

namespace scarp {

/// How much a frame may wait and upload. A blocking frame does all that its image needs. A
/// progressive one leaves long work to other threads, and large uploads to later frames.
class FrameBudget {
public:
    using Clock = std::chrono::steady_clock;

    /// Adds its lifetime to preparingMilliseconds().
    class Stopwatch {
    public:
        explicit Stopwatch(FrameBudget& budget) : budget_(budget) {}
        ~Stopwatch() { budget_.preparing_ += Clock::now() - start_; }
        Stopwatch(const Stopwatch&) = delete;
        Stopwatch& operator=(const Stopwatch&) = delete;

    private:
        FrameBudget& budget_;
        Clock::time_point start_ = Clock::now();
    };

    /// Null makes frames blocking. It is called, on any thread, when another frame would show more.
    void drawProgressively(std::function<void()> whenReady) { whenReady_ = std::move(whenReady); }
    bool isBlocking() const { return !whenReady_; }

    /// `cancel` must outlive the frame. Null for one that is not to be given up.
    void beginFrame(const CancelFlag* cancel);

    bool mayBeCancelled() const { return cancel_ != nullptr; }

    /// Throws Cancelled. It first waits for the driver, or all the work would be queued before any
    /// was done.
    void stopIfCancelled() const;
    void endFrame() const;

    /// Until when this frame waits for work that it has begun, so that quick work shows at once.
    Clock::time_point deadline() const { return deadline_; }

    const std::function<void()>& whenReady() const { return whenReady_; }

    /// Ask only with something to upload: a refusal calls for another frame.
    bool mayUpload();
    void noteUpload(std::size_t bytes);

    /// Counts against the frame's uploads, as drivers clear new memory.
    void noteAllocation(std::size_t bytes) { spentBytes_ += bytes; }

    std::size_t uploadedBytes() const { return uploadedBytes_; }
    double preparingMilliseconds() const {
        return std::chrono::duration<double, std::milli>(preparing_).count();
    }

private:
    std::function<void()> whenReady_;
    const CancelFlag* cancel_ = nullptr;
    Clock::time_point deadline_;
    Clock::duration preparing_{};
    std::size_t uploadedBytes_ = 0;
    std::size_t spentBytes_ = 0;
    bool hasRefused_ = false;
};

} // namespace scarp
