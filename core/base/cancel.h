#pragma once

#include <atomic>
#include <exception>

namespace scarp {

class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Set from any thread; long work polls it and unwinds with Cancelled.
class CancelFlag {
public:
    void cancel() { cancelled_.store(true, std::memory_order_relaxed); }

    void throwIfCancelled() const {
        if (cancelled_.load(std::memory_order_relaxed)) {
            throw Cancelled();
        }
    }

    static const CancelFlag& never() {
        static const CancelFlag flag;
        return flag;
    }

private:
    std::atomic<bool> cancelled_ = false;
};

} // namespace scarp
