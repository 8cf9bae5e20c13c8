#pragma once

#include <QStringList>

namespace scarp::test {

struct ProgramRun {
    int status; ///< -1 if it did not start, or crashed.
    QString output;
    QString messages;
};

/// Waits for it. A bare name is looked for along the PATH.
ProgramRun runProgram(const QString& program, const QStringList& arguments);

} // namespace scarp::test
