#pragma once

#include <QString>

#include <functional>

namespace scarp::ui {

/// Runs `work`, and returns the message of whatever it throws; empty if it succeeds or is
/// cancelled. No exception may reach Qt's event loop or the top of a thread.
QString failureOf(const std::function<void()>& work);

} // namespace scarp::ui
