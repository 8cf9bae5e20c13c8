#include "core/base/job.h"

#include <QThreadPool>

namespace scarp {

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
    pool->start(std::move(task));
}

} // namespace scarp
