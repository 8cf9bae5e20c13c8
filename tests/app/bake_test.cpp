#include "core/io/project/preset_file.h"
#include "core/io/project/project_file.h"
#include "tests/app/cli_run.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace scarp::test {

class BakeTest : public QObject {
    Q_OBJECT

private slots:
    void heroRocksAreImportedOnce() {
        const CliFolder folder;
        SCARP_VERIFY_RUNS(folder, "bake cliff.r32 --rock-size 5 -o plain.json");
        const QString prefab =
            folder.readJson("plain.json")["prefabs"].toArray().at(0).toObject()["name"].toString();
        folder.write(
            "heroes.json",
            QString(R"({"format": "scarp-placements", "version": 1, "prefabs": [{"name": "%1"}],
            "rocks": [{"id": "00000000000000ab", "prefab": 0, "position": [5, 1, 60], "rotation": [0, 0, 0, 1], "scale": [2, 2, 2]}]})")
                .arg(prefab)
                .toStdString());
        SCARP_VERIFY_RUNS(
            folder,
            "bake cliff.r32 --rock-size 5 --heroes heroes.json --save-project a.scarp -o a.json");
        const QJsonObject hero = folder.readJson("a.json")["rocks"].toArray().at(0).toObject();
        QVERIFY(hero["id"] == "00000000000000ab" && hero["role"] == "hero");
        QCOMPARE(hero["position"].toArray(), (QJsonArray{5, 1, 60}));
        SCARP_VERIFY_RUNS(folder, "bake a.scarp --heroes heroes.json -o b.json");
        QCOMPARE(folder.read("b.json"), folder.read("a.json"));
    }

    void heroRocksWithOneIdAreRefused() {
        const CliFolder folder;
        folder.write("heroes.json",
                     R"({"format": "scarp-placements", "version": 1, "prefabs": [{"name": "a"}],
                         "rocks": [{"id": "ab", "prefab": 0, "position": [5, 1, 60]},
                                   {"id": "ab", "prefab": 0, "position": [9, 1, 60]}]})");
        SCARP_VERIFY_CONTAINS(folder.run("bake cliff.r32 --heroes heroes.json -o a.json").messages,
                              "heroes.json: two rocks have the same id");
    }

    void threadsDoNotChangeAByte_data() {
        QTest::addColumn<QString>("preset");
        QTest::newRow("default") << "default";
        QTest::newRow("classic") << "classic";
    }

    void threadsDoNotChangeAByte() {
        QFETCH(const QString, preset);
        const CliFolder here;
        const QString bake = "bake example --preset %1 --threads %2 -o %2.json -o %2.fbx -o %2.glb";
        SCARP_VERIFY_RUNS(here, bake.arg(preset, "1"));
        SCARP_VERIFY_RUNS(here, bake.arg(preset, "2"));
        for (const std::string extension : {".json", ".fbx", ".glb"}) {
            QVERIFY2(here.read("1" + extension) == here.read("2" + extension), extension.c_str());
        }
        QStringList ids;
        for (const auto& rock : here.readJson("1.json").value("rocks").toArray()) {
            ids << rock.toObject().value("id").toString();
        }
        QVERIFY(ids.size() > 100);
        QVERIFY(std::is_sorted(ids.begin(), ids.end()));
        QCOMPARE(ids.removeDuplicates(), 0);
    }

    void aBudgetIsSavedAsAPlainRockSize() {
        const CliFolder here;
        SCARP_VERIFY_RUNS(here,
                          "bake example --budget-rocks 400 -o 1.json --save-project fit.scarp");
        const QJsonArray rocks = here.readJson("1.json").value("rocks").toArray();
        QVERIFY(rocks.size() >= 360 && rocks.size() <= 400);
        QCOMPARE(rocks.first().toObject().value("formation").toString().size(), 16);
        QVERIFY(!rocks.first().toObject().value("role").toString().isEmpty());
        SCARP_VERIFY_RUNS(here, "bake fit.scarp -o 2.json");
        QCOMPARE(here.read("2.json"), here.read("1.json"));
    }

    void aBypassedStageAndAnOlderMethodAreWarnedOf() {
        const CliFolder here;
        const auto warningsOf = [&](const std::string& report) {
            return QJsonDocument(here.readJson(report).value("warnings").toArray()).toJson();
        };
        SCARP_VERIFY_RUNS(here, "bake example --set tiers.row_height=5 --report set.json");
        QVERIFY(warningsOf("set.json").contains("tiers is bypassed"));
        here.write("old.scarp", R"({"format": "scarp-project", "version": 1, "terrain": {}})");
        SCARP_VERIFY_RUNS(here, "bake old.scarp --report first.json --save-project old.scarp");
        QVERIFY(warningsOf("first.json").contains("generated rocks may differ"));
        SCARP_VERIFY_RUNS(here, "bake old.scarp --report second.json");
        QVERIFY(!warningsOf("second.json").contains("may differ"));
        QVERIFY(loadProject(here / "old.scarp").firstLayer().recipe ==
                findBuiltinPreset("stonework")->recipe);
    }

    void aSavedProjectBakesTheSameAfterAMove() {
        const CliFolder here;
        here.write("a/山 崖.r32", here.read("cliff.r32"));
        here.write("a/rocks/wedge.obj",
                   "v 0 0 0\nv 2 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n");
        SCARP_VERIFY_RUNS(here, "bake \"a/山 崖.r32\" --rocks a/rocks/ --cell-size 1.5 --flip-rows "
                                "--origin=-5,6,7 --seed 9 --set mask.slope=45 -o first.json "
                                "--save-project a/level.scarp");
        rename(here / "a", here / "b");
        const std::string project = here.read("b/level.scarp");
        SCARP_VERIFY_RUNS(here, "bake b/level.scarp -o second.json --save-project b/level.scarp");
        QVERIFY(!here.readJson("first.json").value("rocks").toArray().isEmpty());
        QCOMPARE(here.read("second.json"), here.read("first.json"));
        QCOMPARE(here.read("b/level.scarp"), project);
    }

    void optionsOverrideAProject() {
        const CliFolder here;
        const QString changes = " --seed 2 --rock-size 5 --cell-size 0.5 --preset classic";
        SCARP_VERIFY_RUNS(here, "bake cliff.r32 --seed 1 --rock-size 9 --cell-size 2 --flip-rows "
                                "--origin 1,2,3 --save-project a.scarp");
        SCARP_VERIFY_RUNS(here, "bake a.scarp --flip-rows=false --save-project b.scarp" + changes);
        SCARP_VERIFY_RUNS(here, "bake cliff.r32 --origin 1,2,3 --save-project c.scarp" + changes);
        QCOMPARE(here.read("b.scarp"), here.read("c.scarp"));
    }

    void aSavedPresetCarriesTheRecipeAndTheRockSize() {
        const CliFolder here;
        SCARP_VERIFY_RUNS(here, "bake cliff.r32 --rock-size 5 --set cut.steps=6,4,2,1 "
                                "--set mask.slope=50 -o first.json --save-preset look.json");
        SCARP_VERIFY_RUNS(here, "bake cliff.r32 --preset look.json -o second.json");
        SCARP_VERIFY_RUNS(here, "bake cliff.r32 --preset look.json --rock-size 7 -o third.json");
        QCOMPARE(here.read("second.json"), here.read("first.json"));
        QVERIFY(here.read("third.json") != here.read("first.json"));
    }

    void theReportAgreesWithTheExport() {
        const CliFolder here;
        const ProgramRun run = here.run("bake cliff.r32 --cell-size 3 --height-range=0:3 -o a.json "
                                        "--report report.json");
        QCOMPARE(run.status, 0);
        QCOMPARE(run.output, "");
        SCARP_VERIFY_CONTAINS(run.messages, "no --rock-size was given, so it is 12 m");
        const QJsonObject report = here.readJson("report.json");
        const QJsonObject sample = jsonObjectOf(bytesOfFile(SCARP_SAMPLES "/report_v1.json"));
        QVERIFY(!sample.isEmpty());
        for (const QString& key : sample.keys()) {
            QVERIFY2(report[key].type() == sample[key].type(), qPrintable(key));
        }
        QCOMPARE(report["stages"][0].toObject().keys(), sample["stages"][0].toObject().keys());
        QCOMPARE(report["stages"][0]["id"].toString(), "mask");
        QCOMPARE(report["rocks"].toInt(), here.readJson("a.json").value("rocks").toArray().size());
        QVERIFY(report["cover"].toDouble() > 0.5 && report["cover"].toDouble() <= 1);
        QVERIFY(report["triangles"].toInt() > report["rocks"].toInt());
        QCOMPARE(report["warnings"].toArray().size(), run.messages.count("warning: "));
    }

    void flatGroundGivesNoRocksAndAWarning() {
        const CliFolder here;
        here.write("flat.r16", std::string(std::size_t{2} * 33 * 33, '\0'));
        const ProgramRun run =
            here.run("bake flat.r16 -o a.json -o a.fbx -o a.glb --report r.json");
        QCOMPARE(run.status, 0);
        SCARP_VERIFY_CONTAINS(run.messages, "warning: no rocks were placed");
        QCOMPARE(here.readJson("a.json").value("rocks"), QJsonValue(QJsonArray()));
        QCOMPARE(here.readJson("r.json").value("rocks"), QJsonValue(0));
    }
};

SCARP_SUITE(BakeTest)

} // namespace scarp::test

#include "bake_test.moc"
