#include "core/io/project/project_file.h"
#include "tests/app/cli_run.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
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

    void anOptionThatDoesNothingIsPointedOut() {
        SCARP_VERIFY_CONTAINS(CliFolder().run("bake cliff.r32 --locators -o a.json").messages,
                              "warning: --locators changes only .fbx, .glb");
    }
};

SCARP_SUITE(ExportFlagsTest)

} // namespace scarp::test

#include "export_flags_test.moc"
