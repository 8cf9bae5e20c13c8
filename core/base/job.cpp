#include "core/base/job.h"

#include <QThreadPool>

#include <atomic>

namespace scarp {

namespace {

class PooledTask : public QRunnable {
public:
    explicit PooledTask(std::function<void()> task) : task_(std::move(task)) { isMade_ = true; }

    void run() override {
        if (isMade_) {
            task_();
        }
    }

private:
    std::function<void()> task_;
    /// Shows the thread sanitiser an order that it cannot see in Qt's own locks.
    std::atomic<bool> isMade_ = false;
};

} // namespace

void runInBackground(std::function<void()> task) {
    // More than there are jobs at once, or a frame could wait behind the reading of a file.
    constexpr int mostThreads = 64;
    // There is no pool once the program is ending.
    QThreadPool* pool = QThreadPool::globalInstance();
    if (pool == nullptr) {
        task();
        return;
    }
    pool->setMaxThreadCount(mostThreads);
    pool->start(new PooledTask(std::move(task)));
}

} // namespace scarp
