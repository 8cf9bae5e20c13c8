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

CliRun CliFolder::run(const QString& arguments) const {
    return runThrough({}, arguments);
}

CliRun CliFolder::runThrough(QStringList launcher, const QString& arguments) const {
    constexpr int patienceMilliseconds = 240000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(QString::fromStdString(pathText(folder())));
    launcher << SCARP_CLI << QProcess::splitCommand(arguments);
    process.start(launcher.first(), launcher.mid(1));
    const bool ended = process.waitForFinished(patienceMilliseconds) &&
                       process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace scarp::test
