#include "tests/app/cli_run.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

namespace scarp::test {

class FarmTest : public QObject {
    Q_OBJECT

    static QString bakeInto(const CliFolder& here, const QString& folder,
                            const QString& engine = "none") {
        create_directory(here / folder.toStdString());
        return QString("cliff.r32 --rock-size 2 --streaming-cells 12 --origin=-20,0,5 --engine %2 "
                       "-o %1/a_{cell}.json -o %1/a_{cell}.glb ")
            .arg(folder, engine);
    }

    /// Without hidden files.
    static std::map<Path, std::string> filesIn(const Path& folder) {
        std::map<Path, std::string> files;
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            if (!pathText(entry.path().filename()).starts_with('.')) {
                files[entry.path().filename()] = bytesOfFile(entry.path());
            }
        }
        return files;
    }

private slots:
    void thePartsTogetherAreOneBake_data() {
        QTest::addColumn<QString>("engine");
        QTest::addColumn<int>("parts");
        QTest::newRow("none") << "none" << 3;
        QTest::newRow("unity") << "unity" << 4;
        QTest::newRow("unreal") << "unreal" << 7;
    }

    void thePartsTogetherAreOneBake() {
        QFETCH(const QString, engine);
        QFETCH(const int, parts);
        const CliFolder here;
        SCARP_VERIFY_RUNS(here, "bake " + bakeInto(here, "one", engine));
        const QString bake = "bake " + bakeInto(here, "parts", engine);
        here.write("parts/a_cell_99_99.json", "stale");
        for (int part = parts; part > 0; --part) {
            SCARP_VERIFY_RUNS(here, bake + QString("--part %1/%2").arg(part).arg(parts));
        }
        SCARP_VERIFY_RUNS(here, bake + QString("--finish %1").arg(parts));
        QVERIFY(filesIn(here / "one").size() > 20 &&
                filesIn(here / "parts") == filesIn(here / "one"));
    }

    void theLastStepNamesThePartsToRunAgain() {
        const CliFolder here;
        const QString bake = "bake " + bakeInto(here, "out");
        SCARP_VERIFY_RUNS(here, bake + "--part 1/4");
        SCARP_VERIFY_RUNS(here, bake + "--part 3/4 --seed 1");
        const ProgramRun early = here.run(bake + "--finish 4");
        SCARP_VERIFY_CONTAINS(early.messages, "made from other inputs: 3; missing: 2,4");
        QVERIFY(early.status == 1 && !exists(here / "out/a_index.json"));
        for (const char* part : {"2/4", "3/4", "4/4"}) {
            SCARP_VERIFY_RUNS(here, bake + "--part " + part);
        }
        SCARP_VERIFY_RUNS(here, bake + "--finish 4");
        remove(here / "out" / filesIn(here / "out").begin()->first);
        SCARP_VERIFY_CONTAINS(here.run(bake + "--finish 4").messages, "changed or removed since");
        std::string heights = here.read("cliff.r32");
        heights.at(8000) ^= 1;
        here.write("cliff.r32", heights);
        SCARP_VERIFY_CONTAINS(here.run(bake + "--finish 4").messages, "other inputs: 1,2,3,4");
    }

    void aCacheChangesNoByte() {
        const CliFolder here;
        SCARP_VERIFY_RUNS(here, "bake " + bakeInto(here, "plain") + "-o plain/all.fbx");
        const QString bake = "bake " + bakeInto(here, "cached") + "-o cached/all.fbx --cache kept";
        for (const char* changes : {"it is the first export", "0 written"}) {
            SCARP_VERIFY_CONTAINS(here.run(bake).messages, changes);
            QVERIFY(filesIn(here / "cached") == filesIn(here / "plain"));
        }
    }

    void theJobsScriptsBakeTheWorldWithABudgetSettled() {
        const CliFolder here;
        SCARP_VERIFY_RUNS(here, "bake " + bakeInto(here, "one") + "--budget-rocks 60");
        SCARP_VERIFY_RUNS(
            here, "farm " + bakeInto(here, "out") +
                      "--budget-rocks 60 --parts 2 --job-folder \"it's $a job\" --cache kept");
        const QString script =
            R"(cd it*job && SLURM_ARRAY_TASK_ID=1 sh parts.sbatch && SLURM_ARRAY_TASK_ID=2 sh parts.sbatch && sh finish.sbatch)";
        const ProgramRun job = here.runThrough({"sh", "-c", script}, "");
        QVERIFY2(job.status == 0, qPrintable(job.messages));
        QVERIFY(filesIn(here / "out") == filesIn(here / "one"));
        const QJsonArray steps =
            here.readJson("it's $a job/openjd_template.json")["steps"].toArray();
        QCOMPARE(steps[0]["parameterSpace"]["taskParameterDefinitions"][0]["range"].toString(),
                 "1-2");
        QCOMPARE(steps[1]["dependencies"][0]["dependsOn"], steps[0]["name"]);
    }

    void whatPartsCannotDoIsRefused() {
        const CliFolder here;
        const QString cells = "bake cliff.r32 --streaming-cells 16 -o a_{cell}.json ";
        for (const auto& [arguments, message] :
             std::initializer_list<std::pair<QString, const char*>>{
                 {"bake cliff.r32 -o a.json --part 1/2", "only a file for each streaming cell"},
                 {"farm cliff.r32 -o a.json", "only a file for each streaming cell"},
                 {cells + "--part 3/2", "--part: 3 is outside"},
                 {cells + "--part 3", "K/N"},
                 {cells + "--part 1/2 --finish 2", "a run of its own"},
                 {cells + "--cache kept --rock-mask a.png", "needs the whole world"},
                 {cells + "--part 1/2 --preset classic --set blocks.drop_largest=1",
                  "drop_above"}}) {
            SCARP_VERIFY_CONTAINS(here.run(arguments).messages, message);
        }
        QCOMPARE(here.names(), QStringList{"cliff.r32"});
    }
};

SCARP_SUITE(FarmTest)

} // namespace scarp::test

#include "farm_test.moc"
