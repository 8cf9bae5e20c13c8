#pragma once

#include "core/base/cancel.h"

#include <chrono>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <utility>

namespace scarp {

/// On a thread of the one pool, which the program waits for at its end. `task` must not throw.
void runInBackground(std::function<void()> task);

/// One piece of work on another thread, and its result. Use it from one thread at a time.
template <class Result>
class Job {
public:
    /// May use only what it has copied, as it can outlive the job.
    using Work = std::function<Result(const CancelFlag&)>;

    Job() = default;
    ~Job() { drop(); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    /// Drops any earlier work. `whenDone` is called on the work's thread, but never after drop().
    void start(Work work, std::function<void()> whenDone = {}) {
        drop();
        state_ = std::make_shared<State>();
        state_->whenDone = std::move(whenDone);
        result_ = state_->promise.get_future();
        runInBackground([state = state_, task = std::move(work)] { state->run(task); });
    }

    /// From start() until take() or drop().
    bool isRunning() const { return result_.valid(); }

    /// Whether there is a result by then.
    bool waitUntil(std::chrono::steady_clock::time_point deadline) const {
        return isRunning() && result_.wait_until(deadline) == std::future_status::ready;
    }

    /// Waits for the result. Throws what the work threw.
    Result take() { return std::exchange(result_, {}).get(); }

    /// Asks the work to end soon, with Cancelled.
    void cancel() {
        if (state_) {
            state_->cancel.cancel();
        }
    }

    /// Cancels it and forgets it, without waiting.
    void drop() {
        cancel();
        if (const std::shared_ptr<State> state = std::exchange(state_, nullptr)) {
            const std::lock_guard lock(state->mutex);
            state->whenDone = nullptr;
        }
        result_ = {};
    }

private:
    struct State {
        void run(const Work& work) {
            try {
                promise.set_value(work(cancel));
            } catch (...) {
                promise.set_exception(std::current_exception());
            }
            const std::lock_guard lock(mutex);
            if (whenDone) {
                whenDone();
            }
        }

        CancelFlag cancel;
        std::promise<Result> promise;
        std::mutex mutex; ///< Guards whenDone.
        std::function<void()> whenDone;
    };

    std::shared_ptr<State> state_;
    std::future<Result> result_;
};

} // namespace scarp
