#pragma once

#include "core/base/cancel.h"

#include <QThreadPool>

#include <functional>
#include <memory>

namespace scarp::ui {

/// Does one piece of work at a time, off the UI thread. Of those that wait, only the newest is
/// kept.
class JobQueue : public QObject {
    Q_OBJECT

public:
    /// Runs on the UI thread.
    using Delivery = std::function<void()>;

    /// May use only what it has copied.
    using Work = std::function<Delivery(const CancelFlag&)>;

    JobQueue() = default;
    ~JobQueue() override { drop(); }

    /// The running work is still delivered, or a steady stream of new work would starve them all.
    void start(Work work);

    /// Nothing that has been started will be delivered.
    void drop();

    bool isBusy() const { return running_ != nullptr; }

signals:
    void failed(const QString& reason);

private:
    void runWaiting();
    void finish(const Delivery& delivery, const QString& problem);

    Work waiting_;
    std::shared_ptr<CancelFlag> running_;
    bool isDropped_ = false;
    QThreadPool pool_; ///< Last, as it waits for the work to end.
};

} // namespace scarp::ui
