#include "tests/app/cli_run.h"

#include "core/io/files/little_endian.h"
#include "tests/support/shapes.h"

#include <QProcess>

namespace scarp::test {

CliFolder::CliFolder() {
    const TerrainPtr terrain = terrainOf(65, 65, [](float x, float z) {
        return 14 * ramp(z + 6 * std::sin(x / 9), 20, 25) + 6 * ramp(z - x / 8, 44, 47);
    });
    std::string bytes;
    for (const float height : terrain->heights().values()) {
        appendLittleEndian(bytes, height);
    }
    write("cliff.r32", bytes);
}

ProgramRun CliFolder::run(const QString& arguments) const {
    return runThrough({}, arguments);
}

ProgramRun CliFolder::runThrough(const QStringList& launcher, const QString& arguments) const {
    const QStringList patience{"--signal=KILL", "240s"};
    const QStringList hereWithNoDisplay{"env", "--unset=DISPLAY", "--unset=WAYLAND_DISPLAY",
                                        "--chdir=" + QString::fromStdString(pathText(folder()))};
    return runProgram("timeout", patience + hereWithNoDisplay + launcher + QStringList{SCARP_CLI} +
                                     QProcess::splitCommand(arguments));
}

} // namespace scarp::test
