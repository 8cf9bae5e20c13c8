#pragma once

#include "core/base/job.h"

#include <QObject>

#include <deque>

namespace scarp::ui {

/// Runs Jobs one at a time, and hands their results to the UI thread.
class JobQueue : public QObject {
    Q_OBJECT

public:
    /// Runs on the UI thread.
    using Delivery = std::function<void()>;
    using Work = Job<Delivery>::Work;

    /// In place of all that waits. The running work is still delivered, or a steady stream of new
    /// work would starve them all.
    void start(Work work);

    /// After all that waits.
    void add(Work work);

    /// Nothing that has been started or added will be delivered.
    void drop();

    bool isBusy() const { return job_.isRunning(); }

signals:
    void failed(const QString& reason);

private:
    void runNext();
    void finish();

    std::deque<Work> waiting_;
    bool isDropped_ = false;
    Job<Delivery> job_;
};

} // namespace scarp::ui
