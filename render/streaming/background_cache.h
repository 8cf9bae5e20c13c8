#pragma once

#include "core/base/job.h"
#include "render/streaming/frame_budget.h"
#include "render/streaming/released_elsewhere.h"

#include <optional>
#include <utility>

namespace scarp {

/// A Job that a frame waits for only as long as its budget allows.
template <class Made>
class FrameJob {
public:
    bool isRunning() const { return job_.isRunning(); }

    void start(const FrameBudget& budget, typename Job<Made>::Work work) {
        deadline_ = budget.deadline();
        job_.start(std::move(work), budget.whenReady());
    }

    /// None while there is no result. Throws what the work threw.
    std::optional<Made> take(const FrameBudget& budget) {
        const bool isDone = isRunning() && (budget.isBlocking() || job_.waitUntil(deadline_));
        return isDone ? std::optional(job_.take()) : std::nullopt;
    }

    void drop() { job_.drop(); }

private:
    Job<Made> job_;
    FrameBudget::Clock::time_point deadline_;
};

/// Keeps `Made(inputs, last, cancel)` in step with its inputs. `last` is the one before, or null,
/// for the new one to take over from. Inputs that come while one is being made are skipped, but for
/// the newest.
template <class Made, class Inputs>
class BackgroundCache {
public:
    /// Null until the first is made.
    const std::shared_ptr<const Made>& latest() const { return latest_; }
    bool isCurrent() const { return !job_.isRunning(); }

    void update(FrameBudget& budget, const Inputs& inputs) {
        collect(budget);
        if (!job_.isRunning() && inputs_ != inputs) {
            inputs_ = inputs;
            job_.start(budget, [inputs, last = latest_](const CancelFlag& cancel) {
                return releasedElsewhere(std::make_shared<const Made>(inputs, last.get(), cancel));
            });
            collect(budget);
        }
    }

    void forget() {
        job_.drop();
        inputs_.reset();
        latest_.reset();
    }

private:
    void collect(const FrameBudget& budget) { latest_ = job_.take(budget).value_or(latest_); }

    FrameJob<std::shared_ptr<const Made>> job_;
    std::optional<Inputs> inputs_;
    std::shared_ptr<const Made> latest_;
};

} // namespace scarp
