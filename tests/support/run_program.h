#pragma once

#include <QStringList>

namespace scarp::test {

/// Waits for it, and returns its exit status; or -1 if it did not start, or crashed.
int runProgram(const QString& program, const QStringList& arguments);

} // namespace scarp::test
