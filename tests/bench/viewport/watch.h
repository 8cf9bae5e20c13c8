#pragma once

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTimer>

#include <algorithm>
#include <functional>

namespace scarp::bench {

inline double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Runs the event loop, and notes the longest that it was kept from turning.
class Watch {
public:
    Watch() {
        pulse_.start(1);
        turn_.start();
    }

    /// Returns the milliseconds since the last restart().
    double until(const std::function<bool()>& isDone) {
        while (!isDone()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            longestTurn = std::max(longestTurn, millisecondsOf(turn_));
            turn_.restart();
        }
        return elapsed();
    }

    void restart() { start_.start(); }
    double elapsed() const { return millisecondsOf(start_); }

    double longestTurn = 0; ///< Milliseconds.

private:
    QTimer pulse_;
    QElapsedTimer turn_;
    QElapsedTimer start_;
};

} // namespace scarp::bench
