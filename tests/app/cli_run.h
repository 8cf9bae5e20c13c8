#pragma once

#include "tests/support/run_program.h"
#include "tests/support/scratch.h"

#include <QStringList>

namespace scarp::test {

/// A scratch folder in which the real scarp-cli runs, with no display.
class CliFolder : public Scratch {
public:
    /// Holds cliff.r32, two bent walls on 65 x 65 samples, from 0 to 20 m high.
    CliFolder();

    /// `arguments` are split at spaces; quotes keep words together. A hang ends as a crash.
    ProgramRun run(const QString& arguments) const;

    /// Through another program, such as a shell, whose last arguments are scarp-cli and its own.
    ProgramRun runThrough(const QStringList& launcher, const QString& arguments) const;
};

} // namespace scarp::test

/// Runs scarp-cli, and shows its messages unless it exits with 0.
#define SCARP_VERIFY_RUNS(folder, arguments)                                                       \
    do {                                                                                           \
        const ProgramRun finished = (folder).run(arguments);                                       \
        QVERIFY2(finished.status == 0, qPrintable(finished.messages));                             \
    } while (false)
