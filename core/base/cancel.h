#pragma once

#include <atomic>
#include <exception>
#include <utility>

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

    /// That of this thread's innermost CancelScope, or never().
    static const CancelFlag& current() { return *ofThisThread(); }

private:
    friend class CancelScope;

    static const CancelFlag*& ofThisThread() {
        thread_local const CancelFlag* flag = &never();
        return flag;
    }

    std::atomic<bool> cancelled_ = false;
};

/// While it lives, the files that its thread reads and writes poll this flag.
class CancelScope {
public:
    explicit CancelScope(const CancelFlag& flag)
        : outer_(std::exchange(CancelFlag::ofThisThread(), &flag)) {}
    ~CancelScope() { CancelFlag::ofThisThread() = outer_; }
    CancelScope(const CancelScope&) = delete;
    CancelScope& operator=(const CancelScope&) = delete;

private:
    const CancelFlag* outer_;
};

} // namespace scarp
