#pragma once

#include "render/streaming/frame_budget.h"
#include "render/streaming/released_elsewhere.h"

#include <future>
#include <optional>
#include <utility>

namespace scarp {

/// One piece of work at a time, at the frames' frame budget.
template <class Made>
class Errand {
public:
    /// Until its result is taken.
    bool isRunning() const { return made_.valid(); }

    /// `work` may use only what it has copied.
    void start(FrameBudget& budget, std::function<Made(const CancelFlag&)> work) {
        const auto promise = std::make_shared<std::promise<Made>>();
        made_ = promise->get_future();
        deadline_ = budget.deadline();
        budget.run([promise, task = std::move(work)](const CancelFlag& cancel) {
            try {
                promise->set_value(task(cancel));
            } catch (...) {
                promise->set_exception(std::current_exception());
            }
        });
    }

    /// None while there is no result. Throws what the work threw.
    std::optional<Made> take(const FrameBudget& budget) {
        if (isRunning() &&
            (budget.isBlocking() || made_.wait_until(deadline_) == std::future_status::ready)) {
            return std::exchange(made_, {}).get();
        }
        return std::nullopt;
    }

    void drop() { made_ = {}; }

private:
    std::future<Made> made_;
    FrameBudget::Clock::time_point deadline_;
};

/// Keeps `Made(order, last, cancel)` in step with an order. `last` is the one before, or null, for
/// the new one to take over from. Orders that come while one is being made are skipped, but for the
/// newest.
template <class Made, class Inputs>
class BackgroundCache {
public:
    /// Null until the first is made.
    const std::shared_ptr<const Made>& latest() const { return latest_; }
    bool isCurrent() const { return !errand_.isRunning(); }

    void update(FrameBudget& budget, const Inputs& inputs) {
        collect(budget);
        if (!errand_.isRunning() && inputs_ != inputs) {
            inputs_ = inputs;
            errand_.start(budget, [inputs, last = latest_](const CancelFlag& cancel) {
                return releasedElsewhere(std::make_shared<const Made>(inputs, last.get(), cancel));
            });
            collect(budget);
        }
    }

    void forget() {
        errand_.drop();
        inputs_.reset();
        latest_.reset();
    }

private:
    void collect(const FrameBudget& budget) { latest_ = errand_.take(budget).value_or(latest_); }

    Errand<std::shared_ptr<const Made>> errand_;
    std::optional<Inputs> inputs_;
    std::shared_ptr<const Made> latest_;
};

} // namespace scarp
