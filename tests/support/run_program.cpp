#include "tests/support/run_program.h"

#ifdef __linux__

#include <QTemporaryFile>

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <vector>

namespace scarp::test {

// Not QProcess, whose way of starting a program derails the thread sanitiser.
ProgramRun runProgram(const QString& program, const QStringList& arguments) {
    std::vector<QByteArray> words{program.toUtf8()};
    for (const QString& argument : arguments) {
        words.push_back(argument.toUtf8());
    }
    std::vector<char*> pointers(words.size() + 1, nullptr);
    for (std::size_t word = 0; word < words.size(); ++word) {
        pointers[word] = words[word].data();
    }
    QTemporaryFile output;
    QTemporaryFile messages;
    if (!output.open() || !messages.open()) {
        return {-1, {}, "No temporary file can take the program's output."};
    }
    posix_spawn_file_actions_t redirects;
    posix_spawn_file_actions_init(&redirects);
    posix_spawn_file_actions_adddup2(&redirects, output.handle(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&redirects, messages.handle(), STDERR_FILENO);
    pid_t child = 0;
    int status = 0;
    const bool ran = posix_spawnp(&child, pointers.front(), &redirects, nullptr, pointers.data(),
                                  environ) == 0 &&
                     waitpid(child, &status, 0) == child;
    posix_spawn_file_actions_destroy(&redirects);
    output.seek(0);
    messages.seek(0);
    return {ran && WIFEXITED(status) ? WEXITSTATUS(status) : -1, output.readAll(),
            messages.readAll()};
}

} // namespace scarp::test

#else

#include <QProcess>

namespace scarp::test {

ProgramRun runProgram(const QString& program, const QStringList& arguments) {
    QProcess child;
    child.start(program, arguments);
    const bool ran = child.waitForFinished(-1) && child.exitStatus() == QProcess::NormalExit;
    return {ran ? child.exitCode() : -1, child.readAllStandardOutput(),
            child.readAllStandardError()};
}

} // namespace scarp::test

#endif
