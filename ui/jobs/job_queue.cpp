#include "ui/jobs/job_queue.h"

#include "ui/base/failure.h"

namespace scarp::ui {

void JobQueue::start(Work work) {
    waiting_.clear();
    add(std::move(work));
}

void JobQueue::add(Work work) {
    waiting_.push_back(std::move(work));
    runNext();
}

// The running work is left to end, since the next may use the same things.
void JobQueue::drop() {
    waiting_.clear();
    isDropped_ = true;
    job_.cancel();
}

void JobQueue::runNext() {
    if (job_.isRunning() || waiting_.empty()) {
        return;
    }
    isDropped_ = false;
    job_.start(std::move(waiting_.front()), [this] {
        QMetaObject::invokeMethod(this, &JobQueue::finish, Qt::QueuedConnection);
    });
    waiting_.pop_front();
}

void JobQueue::finish() {
    Delivery delivery;
    const QString problem = failureOf([&] { delivery = job_.take(); });
    if (!isDropped_ && delivery) {
        delivery();
    } else if (!isDropped_) {
        emit failed(problem);
    }
    runNext();
}

} // namespace scarp::ui
