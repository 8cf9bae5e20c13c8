#include "core/io/project/project_file.h"
#include "tests/app/cli_run.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace scarp::test {

class ExportFlagsTest : public QObject {
    Q_OBJECT

private slots:
    void aProjectRemembersEveryOption() {
        const CliFolder here;
        const QString outputs = " -o %1.json -o %1.fbx -o %1.glb -o %1.csv -o %1.usda -o %1.tscn "
                                "--rock-mask %1.png";
        SCARP_VERIFY_RUNS(here, "bake cliff.r32 --engine unreal --terrain-position=-100,250,3 "
                                "--streaming-cells 20 --locators --terrain-mesh --threads 1 "
                                "--save-project a.scarp" +
                                    outputs.arg("a"));
        SCARP_VERIFY_RUNS(here, "bake a.scarp --threads 2" + outputs.arg("b"));
        for (const std::string end : {".json", ".fbx", ".glb", ".csv", ".usda", ".tscn", ".png"}) {
            QVERIFY2(!here.read("a" + end).empty() && here.read("a" + end) == here.read("b" + end),
                     end.c_str());
        }
        const QJsonObject placements = here.readJson("b.json");
        QCOMPARE(placements["terrain"]["origin"].toArray(), QJsonArray({-100, 250, 3}));
        QCOMPARE(placements["streaming"]["cell_size"].toInt(), 2000);

        const QImage mask = QImage::fromData(QByteArray::fromStdString(here.read("b.png")));
        QCOMPARE(mask.size(), QSize(65, 65));
        QCOMPARE(mask.format(), QImage::Format_Grayscale8);
        QVERIFY(std::count(mask.bits(), mask.bits() + mask.sizeInBytes(), 255) > 100);

        SCARP_VERIFY_RUNS(here, "bake a.scarp --engine none --origin 0,0,0 --streaming-cells 0 "
                                "--locators=false --terrain-mesh=false -o c.glb");
        SCARP_VERIFY_RUNS(here, "bake cliff.r32 -o d.glb");
        QVERIFY(here.read("c.glb") == here.read("d.glb"));
    }

    void withoutOutputsAProjectExportsAgainAndSaysWhatChanged() {
        const CliFolder here;
        Project project = exampleProject();
        project.heightmap = here / "cliff.r32";
        project.exports.front() = {.files = {here / "a.csv"}, .rockMask = here / "a.png"};
        saveProject(project, here / "a.scarp");
        SCARP_VERIFY_CONTAINS(here.run("bake a.scarp").messages, "it is the first export");
        QCOMPARE(here.names(), QStringList({"a.csv", "a.png", "a.scarp", "cliff.r32"}));
        SCARP_VERIFY_CONTAINS(here.run("bake a.scarp").messages,
                              "a.csv: 0 added, 0 moved, 0 removed since the last export");

        SCARP_VERIFY_RUNS(here, "bake a.scarp --origin 0,1,0 -o a.csv --report r.json");
        const QJsonObject report = here.readJson("r.json");
        QVERIFY(report["rocks"].toInt() > 0);
        QCOMPARE(report["exports"][0]["moved"], report["rocks"]);
    }

    void rulesReachTheScriptsInTheEnginesUnit() {
        const CliFolder here;
        SCARP_VERIFY_RUNS(
            here,
            "bake cliff.r32 --engine unreal --add-layer a/b.c=scree --rule */*.cull_distance=5 "
            "--rule a/b.c/rubble.collision=false --rule */*.cull_distance=80.5 -o a.json "
            "--save-project a.scarp");
        SCARP_VERIFY_RUNS(here, "bake a.scarp --streaming-cells 32 -o b_{cell}.json");
        const QJsonArray rules{
            QJsonObject{{"layer", "a/b.c"}, {"role", "rubble"}, {"collision", false}},
            QJsonObject{{"cull_distance", 8050}}};
        QCOMPARE(here.readJson("a.json")["rules"].toArray(), rules);
        QCOMPARE(here.readJson("b_index.json")["rules"].toArray(), rules);
        for (const auto& [rule, words] : {std::pair{"*/pebble.collision=true", "pebble"},
                                          {"collision=true", "LAYER/ROLE"},
                                          {"*/*.shadow=true", "cull_distance"}}) {
            SCARP_VERIFY_CONTAINS(
                here.run(QString("bake a.scarp -o a.json --rule ") + rule).messages, words);
        }
    }

    void unrealsPaddingIsWarnedOfUntilItIsSettled() {
        const CliFolder here;
        const QString bake = "bake cliff.r32 --engine unreal ";
        SCARP_VERIFY_CONTAINS(here.run(bake + "-o a.json").messages,
                              "65 x 65 samples to 127 x 127");
        QVERIFY(!here.run(bake + "-o b.json --unreal-padding=false").messages.contains("pads"));
        QVERIFY(here.read("a.json") == here.read("b.json"));
        QVERIFY(!here.run(bake + "-o c.json --unreal-padding").messages.contains("pads"));
        const auto firstY = [&](const char* name) {
            const QJsonObject placements = here.readJson(name);
            return placements["rocks"][0]["position"][1].toDouble();
        };
        QCOMPARE(firstY("c.json"), firstY("a.json") + 3100);

        // Locked rocks stay where they are, in the engine and so on the terrain.
        SCARP_VERIFY_RUNS(
            here, "lock cliff.r32 --placements c.json -o a.scarplock --save-project a.scarp");
        SCARP_VERIFY_RUNS(here, "bake a.scarp --engine unreal -o d.json");
        QCOMPARE(firstY("d.json"), firstY("a.json"));
    }

    void changesFromAnEngineAreKeptButLeaveLockedRocks() {
        const CliFolder here;
        SCARP_VERIFY_RUNS(here, "bake cliff.r32 --engine godot -o a.json");
        QJsonObject changes = here.readJson("a.json");
        changes["format"] = "scarp-changes";
        changes["deleted"] = QJsonArray{changes["rocks"].toArray().first()};
        changes["rocks"] = QJsonArray();
        here.write("a.scarpchanges", QJsonDocument(changes).toJson().toStdString());
        SCARP_VERIFY_CONTAINS(
            here.run("bake cliff.r32 --changes a.scarpchanges -o b.json").messages,
            "--save-project keeps them");
        SCARP_VERIFY_CONTAINS(
            here.run("bake cliff.r32 --changes a.scarpchanges -o b.json --save-project b.scarp")
                .messages,
            "0 moved, 1 deleted");
        QCOMPARE(loadProject(here / "b.scarp").edits.size(), 1U);
        SCARP_VERIFY_RUNS(
            here, "lock cliff.r32 --placements a.json -o a.scarplock --save-project c.scarp");
        SCARP_VERIFY_CONTAINS(here.run("bake c.scarp --changes a.scarpchanges -o c.json").messages,
                              "locked rocks were left out: 1");
    }

    void eachPrefabHasItsBoundsInTheEnginesAxes() {
        const CliFolder here;
        here.write(
            "wedge.obj",
            "v -1 0 -2\nv 3 0 -2\nv -1 0 4\nv -1 5 -2\nf 1 2 3\nf 1 4 2\nf 1 3 4\nf 2 4 3\n");
        for (const auto& [engine, tip] : {std::pair{"godot", QJsonArray{-1, 0, 4}},
                                          {"unity", {1, 0, 4}},
                                          {"unreal", {-100, 400, 0}},
                                          {"blender", {-1, -4, 0}}}) {
            SCARP_VERIFY_RUNS(
                here, QString("bake cliff.r32 --rocks wedge.obj -o a.json --engine ") + engine);
            const QJsonObject prefab =
                here.readJson("a.json")["prefabs"].toArray().first().toObject();
            QCOMPARE(prefab["shape"].toArray().size(), 4);
            QVERIFY(prefab["shape"].toArray().contains(tip));
        }
        QCOMPARE(
            here.readJson("a.json")["prefabs"].toArray().first().toObject()["bounds"].toObject(),
            QJsonObject({{"min", QJsonArray{-1, -4, 0}}, {"max", QJsonArray{3, 2, 5}}}));
    }

    void anOptionThatDoesNothingIsPointedOut() {
        SCARP_VERIFY_CONTAINS(CliFolder().run("bake cliff.r32 --locators -o a.json").messages,
                              "warning: --locators changes only .fbx, .glb");
    }
};

SCARP_SUITE(ExportFlagsTest)

} // namespace scarp::test

#include "export_flags_test.moc"
