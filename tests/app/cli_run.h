#pragma once

#include "tests/support/scratch.h"

#include <QStringList>

namespace scarp::test {

struct CliRun {
    int status; ///< -1 after a crash or a hang.
    QString output;
    QString messages;
};

/// A scratch folder in which the real scarp-cli runs, with no display.
class CliFolder : public Scratch {
public:
    /// Holds cliff.r32, two bent walls on 65 x 65 samples, from 0 to 20 m high.
    CliFolder();

    /// `arguments` are split at spaces; quotes keep words together.
    CliRun run(const QString& arguments) const;

    /// Through another program, such as a shell, whose last arguments are scarp-cli and its own.
    CliRun runThrough(QStringList launcher, const QString& arguments) const;
};

} // namespace scarp::test

/// Runs scarp-cli, and shows its messages unless it exits with 0.
#define SCARP_VERIFY_RUNS(folder, arguments)                                                       \
    do {                                                                                           \
        const CliRun finished = (folder).run(arguments);                                           \
        QVERIFY2(finished.status == 0, qPrintable(finished.messages));                             \
    } while (false)
