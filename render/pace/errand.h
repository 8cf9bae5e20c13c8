#pragma once

#include "render/pace/pace.h"
#include "render/pace/released_elsewhere.h"

#include <future>
#include <optional>
#include <utility>

namespace scarp {

/// One piece of work at a time, at the frames' pace.
template <class Made>
class Errand {
public:
    /// Until its result is taken.
    bool isRunning() const { return made_.valid(); }

    /// `work` may use only what it has copied.
    void start(Pace& pace, std::function<Made(const CancelFlag&)> work) {
        const auto promise = std::make_shared<std::promise<Made>>();
        made_ = promise->get_future();
        deadline_ = pace.deadline();
        pace.run([promise, task = std::move(work)](const CancelFlag& cancel) {
            try {
                promise->set_value(task(cancel));
            } catch (...) {
                promise->set_exception(std::current_exception());
            }
        });
    }

    /// None while there is no result. Throws what the work threw.
    std::optional<Made> take(const Pace& pace) {
        if (isRunning() &&
            (pace.isPatient() || made_.wait_until(deadline_) == std::future_status::ready)) {
            return std::exchange(made_, {}).get();
        }
        return std::nullopt;
    }

    void drop() { made_ = {}; }

private:
    std::future<Made> made_;
    Pace::Clock::time_point deadline_;
};

/// Keeps `Made(order, last, cancel)` in step with an order. `last` is the one before, or null, for
/// the new one to take over from. Orders that come while one is being made are skipped, but for the
/// newest.
template <class Made, class Order>
class Preparation {
public:
    /// Null until the first is made.
    const std::shared_ptr<const Made>& latest() const { return latest_; }
    bool isCurrent() const { return !errand_.isRunning(); }

    void update(Pace& pace, const Order& order) {
        collect(pace);
        if (!errand_.isRunning() && order_ != order) {
            order_ = order;
            errand_.start(pace, [order, last = latest_](const CancelFlag& cancel) {
                return releasedElsewhere(std::make_shared<const Made>(order, last.get(), cancel));
            });
            collect(pace);
        }
    }

    void forget() {
        errand_.drop();
        order_.reset();
        latest_.reset();
    }

private:
    void collect(const Pace& pace) { latest_ = errand_.take(pace).value_or(latest_); }

    Errand<std::shared_ptr<const Made>> errand_;
    std::optional<Order> order_;
    std::shared_ptr<const Made> latest_;
};

} // namespace scarp
