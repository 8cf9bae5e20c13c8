#include "ui/jobs/job_queue.h"

#include "ui/base/failure.h"

namespace scarp::ui {

void JobQueue::start(Work work) {
    waiting_ = std::move(work);
    runWaiting();
}

void JobQueue::drop() {
    waiting_ = nullptr;
    isDropped_ = true;
    if (running_) {
        running_->cancel();
    }
}

void JobQueue::runWaiting() {
    if (running_ || !waiting_) {
        return;
    }
    isDropped_ = false;
    running_ = std::make_shared<CancelFlag>();
    pool_.start([this, work = std::exchange(waiting_, nullptr), cancel = running_] {
        Delivery delivery;
        const QString problem = failureOf([&] { delivery = work(*cancel); });
        QMetaObject::invokeMethod(
            this, [this, delivery, problem] { finish(delivery, problem); }, Qt::QueuedConnection);
    });
}

void JobQueue::finish(const Delivery& delivery, const QString& problem) {
    running_.reset();
    if (!isDropped_ && delivery) {
        delivery();
    } else if (!isDropped_) {
        emit failed(problem);
    }
    runWaiting();
}

} // namespace scarp::ui
