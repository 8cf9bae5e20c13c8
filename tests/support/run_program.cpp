#include "tests/support/run_program.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <vector>

namespace scarp::test {

// Not QProcess, whose way of starting a program derails the thread sanitiser.
int runProgram(const QString& program, const QStringList& arguments) {
    std::vector<QByteArray> words{program.toUtf8()};
    for (const QString& argument : arguments) {
        words.push_back(argument.toUtf8());
    }
    std::vector<char*> pointers(words.size() + 1, nullptr);
    for (std::size_t word = 0; word < words.size(); ++word) {
        pointers[word] = words[word].data();
    }
    pid_t child = 0;
    int status = 0;
    const bool ran =
        posix_spawn(&child, pointers.front(), nullptr, nullptr, pointers.data(), environ) == 0 &&
        waitpid(child, &status, 0) == child;
    return ran && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

} // namespace scarp::test
