#include "core/base/parallel.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <future>

namespace scarp {

#ifdef __SANITIZE_THREAD__
/// The sanitiser cannot see how TBB orders its threads, and would report every loop as a race.
static void runOnPlainThreads(std::size_t count, const CancelFlag& cancel,
                              const std::function<void(std::size_t)>& body) {
    const auto everyOther = [&](std::size_t first) {
        const CancelScope scope(cancel);
        for (std::size_t index = first; index < count; index += 2) {
            cancel.throwIfCancelled();
            body(index);
        }
    };
    std::future<void> odd = std::async(std::launch::async, everyOther, 1);
    everyOther(0);
    odd.get();
}
#endif

void parallelFor(std::size_t count, const CancelFlag& cancel,
                 const std::function<void(std::size_t)>& body) {
    if (count == 1) {
        const CancelScope scope(cancel);
        cancel.throwIfCancelled();
        body(0);
    }
    if (count <= 1) {
        return;
    }
#ifdef __SANITIZE_THREAD__
    runOnPlainThreads(count, cancel, body);
#else
    // Isolated, or an exception in an outer loop would make this one return with work left undone.
    tbb::task_group_context group(tbb::task_group_context::isolated);
    tbb::parallel_for(
        tbb::blocked_range<std::size_t>(0, count),
        [&](const tbb::blocked_range<std::size_t>& range) {
            const CancelScope scope(cancel);
            for (std::size_t index = range.begin(); index != range.end(); ++index) {
                cancel.throwIfCancelled();
                body(index);
            }
        },
        group);
#endif
}

void withThreads(int threads, const std::function<void()>& work) {
    if (threads <= 0) {
        work();
        return;
    }
    const tbb::global_control limit(tbb::global_control::max_allowed_parallelism,
                                    static_cast<std::size_t>(threads));
    tbb::task_arena(threads).execute(work);
}

} // namespace scarp
