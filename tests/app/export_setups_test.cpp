#include "core/io/project/project_file.h"
#include "tests/app/cli_run.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class ExportSetupsTest : public QObject {
    Q_OBJECT

    static void saveWithTwoSetups(const CliFolder& here) {
        Project project = exampleProject();
        project.heightmap = here / "cliff.r32";
        project.exports = {
            {Engine::Unity, {here / "unity.json"}},
            {.engine = Engine::Unreal, .files = {here / "unreal.json"}, .name = "Console"}};
        saveProject(project, here / "a.scarp");
    }

    static QString engineIn(const CliFolder& here, const char* name) {
        return here.readJson(name)["frame"].toObject()["engine"].toString();
    }

private slots:
    void bakeRunsEverySetupOrTheNamedOne() {
        const CliFolder here;
        saveWithTwoSetups(here);
        SCARP_VERIFY_RUNS(here, "bake a.scarp --export console");
        QCOMPARE(engineIn(here, "unreal.json"), "unreal");
        QCOMPARE(here.read("unity.json"), "");
        SCARP_VERIFY_RUNS(here, "bake a.scarp");
        QCOMPARE(engineIn(here, "unity.json"), "unity");
        SCARP_VERIFY_RUNS(here, "bake a.scarp --export Console -o other.json");
        QCOMPARE(here.read("other.json"), here.read("unreal.json"));
        SCARP_VERIFY_CONTAINS(here.run("bake a.scarp --export mobile").messages,
                              R"("unity", "Console")");
    }

    void oneEngineIsNotForcedOnEverySetup() {
        const CliFolder here;
        saveWithTwoSetups(here);
        const ProgramRun run = here.run("bake a.scarp --engine godot");
        QCOMPARE(run.status, 1);
        SCARP_VERIFY_CONTAINS(run.messages, "choose it with --export");
        QCOMPARE(here.read("unity.json"), "");
    }

    void takingOverFilesIsAnnounced() {
        const CliFolder here;
        saveWithTwoSetups(here);
        SCARP_VERIFY_RUNS(here, "bake a.scarp");
        SCARP_VERIFY_CONTAINS(here.run("bake a.scarp -o unreal.json").messages,
                              R"(was for the engine "unreal")");
        SCARP_VERIFY_CONTAINS(here.run("bake a.scarp --save-project b.scarp").messages,
                              "b.scarp exports to the same files as a.scarp");
    }

    void twoNamesForOneNewFileAreRefused() {
        const CliFolder here;
        std::filesystem::create_symlink("r.json", here / "l.json");
        SCARP_VERIFY_CONTAINS(here.run("bake cliff.r32 -o l.json --report r.json").messages,
                              "named as an output twice");
    }

    void aRockMaskDoesNotReplaceATexture() {
        const CliFolder here;
        here.write("kit/rock.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvt 0 0\nf 1/1 3/1 2/1\nf "
                                   "1/1 2/1 4/1\nf 1/1 4/1 3/1\nf 2/1 3/1 4/1\n");
        here.write("kit/rock_color.png", "\x89PNG painted");
        SCARP_VERIFY_CONTAINS(
            here.run("bake cliff.r32 --rocks kit --rock-mask kit/rock_color.png").messages,
            "is an input");
        QCOMPARE(here.read("kit/rock_color.png"), "\x89PNG painted");
    }
};

SCARP_SUITE(ExportSetupsTest)

} // namespace scarp::test

#include "export_setups_test.moc"
