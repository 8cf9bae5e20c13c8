#include "tests/app/cli_run.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class RefusalTest : public QObject {
    Q_OBJECT

private slots:
    void aRefusalNamesItsCauseAndChangesNothing_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto usage = [](const char* arguments, const char* message) {
            QTest::addRow("usage: %s", arguments) << arguments << 2 << message;
        };
        usage("", "a command is needed");
        usage("bkae cliff.r32", "the nearest is \"bake\"");
        usage("bake -o old.json", "INPUT is required");
        usage("bake cliff.r32", "-o FILE");
        usage("bake cliff.r32 -o", "--output");
        usage("bake cliff.r32 -o old.json --rocksize=4", "the nearest is \"--rock-size\"");
        usage("bake cliff.r32 -o old.json a.fbx", "\"a.fbx\" is one argument too many");
        usage("bake cliff.r32 -o old.json --seed 1 --seed 2", "--seed");

        const auto input = [](const char* arguments, const char* message) {
            QTest::newRow(arguments) << QString("bake -o old.json ") + arguments << 1 << message;
        };
        input("gone.png", "gone.png");
        input("newer.scarp", "newer.scarp: it was saved by a newer version");
        input("gone.png -o a.obj", "a.obj: the extension");
        input("gone.png -o gone/a.fbx", "a.fbx: cannot be written");
        input("cliff.r32 -o ./old.json", "named as an output twice");
        input("cliff.r32 --report cliff.r32", "cliff.r32: it is an input");
        input("plain.scarp --report plain.scarp", "plain.scarp: it is an input");
        input("cliff.r32 --preset look.json -o look.json", "look.json: it is an input");
        input("look.json", "but is \"scarp-preset\"");
        input("cliff.r32 --rocks gone", "gone");
        input("cliff.r32 --exclude gone.png", "gone.png");
        input("cliff.r32 --preset clasic", "classic");
        input("cliff.r32 --set mask.slop=45", "the nearest is \"slope\"");
        input("cliff.r32 --set mask.slope=450", "mask.slope: 450 is outside");
        input("cliff.r32 --set slope=45", "--set");
        input("cliff.r32 --rock-size 0", "--rock-size: 0 is outside");
        input("cliff.r32 --cell-size nan", "--cell-size");
        input("cliff.r32 --height-range 100", "MIN:MAX");
        input("cliff.r32 --origin=1,2", "X,Y,Z");
        input("cliff.r32 --from godot", "--from");
        input("cliff.r32 --engine maya", "--engine");
        input("cliff.r32 --streaming-cells=-4", "--streaming-cells");
        input("cliff.r32 --terrain-position 1,2", "--terrain-position");
        input("cliff.r32 --rock-mask a.jpg", "a.jpg: the rock mask is a PNG");
        input("cliff.r32 --exclude road.png --rock-mask road.png", "road.png: it is an input");
        input("cliff.r32 --threads -1", "--threads");
        QTest::newRow("terrain as png") << "terrain cliff.r32 -o a.png" << 1 << ".r32";
        QTest::newRow("terrain over itself") << "terrain cliff.r32 -o cliff.r32" << 1 << "input";
    }

    void aRefusalNamesItsCauseAndChangesNothing() {
        QFETCH(const QString, arguments);
        QFETCH(const int, status);
        QFETCH(const QString, message);
        const CliFolder here;
        here.write("old.json", "old");
        here.write("newer.scarp", R"({"format": "scarp-project", "version": 99})");
        here.write("plain.scarp", R"({"format": "scarp-project", "version": 1, "terrain": {}})");
        here.write("look.json", bytesOfFile(SCARP_SAMPLES "/preset_v1.json"));
        const auto contents = [&] {
            std::map<QString, std::string> files;
            for (const QString& name : here.names()) {
                files[name] = here.read(name.toStdString());
            }
            return files;
        };
        const auto before = contents();
        const ProgramRun run = here.run(arguments);
        SCARP_VERIFY_CONTAINS(run.messages, message);
        QCOMPARE(run.status, status);
        QCOMPARE(run.messages.count("error: "), 1);
        QCOMPARE(run.output, "");
        QVERIFY(contents() == before);
    }

    /// A limit on file size fails a write part of the way, as a full disk does.
    void aWriteThatFailsLeavesEveryOldFile() {
        if (!QFile::exists("/bin/sh")) {
            QSKIP("It takes a POSIX shell to limit the size of files.");
        }
        const CliFolder here;
        here.write("a.json", "old");
        here.write("a.fbx", "old");
        const QStringList limited{"/bin/sh", "-c", R"(ulimit -f 64 && exec "$0" "$@")"};
        QCOMPARE(here.runThrough(limited, "bake cliff.r32 -o fits.json").status, 0);
        const ProgramRun run = here.runThrough(limited, "bake cliff.r32 -o a.json -o a.fbx");
        SCARP_VERIFY_CONTAINS(run.messages, "a.fbx: cannot be written");
        QCOMPARE(run.status, 1);
        QCOMPARE(here.read("a.json"), "old");
        QCOMPARE(here.read("a.fbx"), "old");
        QCOMPARE(here.names(), QStringList({"a.fbx", "a.json", "cliff.r32", "fits.json"}));
    }
};

SCARP_SUITE(RefusalTest)

} // namespace scarp::test

#include "refusal_test.moc"
