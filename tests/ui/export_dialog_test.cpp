#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/workbench.h"
#include "ui/export/export_dialog.h"

#include <QCheckBox>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QStatusBar>
#include <QTabBar>

namespace scarp::test {
namespace {

void chooseTarget(const Workbench& bench, const QString& name) {
    auto& tabs = bench.find<QTabBar>("target");
    for (int index = 0; index < tabs.count(); ++index) {
        if (tabs.tabText(index) == name) {
            click(tabs, tabs.tabRect(index).center());
        }
    }
}

bool saysInStatusBar(Workbench& bench, const QString& text) {
    return eventually([&] { return bench.window().statusBar()->currentMessage().contains(text); });
}

} // namespace

class ExportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void theChoicesAreRememberedAndTheCommandLineAgrees() {
        Workbench bench;
        bench.trigger("exportAgain"); // The first time, it has to ask.
        chooseTarget(bench, "Unreal");
        typeInto(bench.find("positionY"), "-2500");
        for (const char* box :
             {"format.json", "format.csv", "streamingCells", "terrainMesh", "rockMask"}) {
            bench.find<QCheckBox>(box).click();
        }
        typeInto(bench.find("streamingCellSize"), "32");
        click(bench.find("exportNow"));
        QVERIFY(saysInStatusBar(bench, "Exported"));
        QCOMPARE(bench.undoSteps(), 1);
        QVERIFY(bench.project().heightmapOptions.origin == (std::array{0.0, 0.0, -25.0}));
        const QJsonObject placements = jsonObjectOf(bytesOfFile(bench.pathOf("hills_rocks.json")));
        QCOMPARE(placements["terrain"]["origin"].toArray(), QJsonArray({0, -2500, 0}));
        QCOMPARE(placements["streaming"]["cell_size"].toInt(), 3200);

        bench.trigger("saveProject");
        bench.answerFileDialog(bench.pathOf("work.scarp"));
        std::map<Path, QByteArray> fromWindow;
        for (const std::string end : {".json", ".fbx", ".csv", "_mask.png"}) {
            const Path file = bench.pathOf("hills_rocks" + end);
            fromWindow[file] = bytesOf(file);
            QVERIFY(std::filesystem::remove(file));
        }
        QCOMPARE(QProcess::execute(SCARP_CLI, {"bake", nativeText(bench.pathOf("work.scarp"))}), 0);
        for (const auto& [file, bytes] : fromWindow) {
            QVERIFY(bytesOf(file) == bytes);
        }

        bench.trigger("export");
        QVERIFY(bench.dialog<ExportDialog>()->settings() == bench.project().exporting);
    }

    void oneKeyExportsAgainAndSaysWhatChanged() {
        Workbench bench;
        bench.exportTo(bench.pathOf("rocks.glb"));
        QVERIFY(saysInStatusBar(bench, "rocks to rocks.glb"));
        bench.trigger("exportAgain");
        QVERIFY(bench.dialog<ExportDialog>() == nullptr);
        QVERIFY(saysInStatusBar(bench, "0 added, 0 moved, 0 removed"));

        const QByteArray before = bytesOf(bench.pathOf("rocks.glb"));
        typeInto(bench.find("rockSize"), "5");
        bench.trigger("exportAgain");
        QVERIFY(saysInStatusBar(bench, " added"));
        QVERIFY(!bench.window().statusBar()->currentMessage().startsWith("0 added"));
        QVERIFY(bytesOf(bench.pathOf("rocks.glb")) != before);
    }

    void eachTargetShowsItsOwnFormatAndAxes() {
        const Workbench bench;
        QVERIFY(bench.settle());
        bench.trigger("export");
        const ExportDialog& dialog = *bench.dialog<ExportDialog>();
        typeInto(bench.find("positionZ"), "7");
        chooseTarget(bench, "Godot");
        QVERIFY(dialog.settings().files == std::vector{bench.pathOf("hills_rocks.tscn")});
        QVERIFY(!bench.find("locators").isEnabled());
        chooseTarget(bench, "Unity");
        QVERIFY(dialog.settings().files == std::vector{bench.pathOf("hills_rocks.fbx")});
        QCOMPARE(bench.find<QLineEdit>("positionZ").text(), "-7");
        bench.find<QCheckBox>("format.json").click();
        SCARP_VERIFY_CONTAINS(bench.find<QLabel>("exportMessage").text(), "no Unity asset path");
        QVERIFY(dialog.height() < 700);

        bench.dialog<ExportDialog>()->reject();
        QCOMPARE(bench.undoSteps(), 0);
    }

    void aFileIsNotReplacedUnannouncedNorABadOneAccepted() {
        const Workbench bench;
        bench.write("hills_rocks.fbx", "someone's work");
        bench.exportTo(bench.pathOf("gone/rocks.json"));
        const auto& message = bench.find<QLabel>("exportMessage");
        SCARP_VERIFY_CONTAINS(message.text(), "its folder does not exist");
        QCOMPARE(bench.undoSteps(), 0);

        click(bench.find("browse"));
        bench.answerFileDialog(bench.pathOf("hills_rocks.csv"));
        QCOMPARE(message.text(), "");
        bench.find<QCheckBox>("format.fbx").click();
        QCOMPARE(message.text(), "This replaces hills_rocks.fbx.");
        QCOMPARE(bench.find<QPushButton>("exportNow").text(), "Replace");
    }

    void theScriptsAreCopiedIntoAProject() {
        const Workbench bench;
        const Scratch game;
        bench.trigger("export");
        chooseTarget(bench, "Godot");
        const auto copy = [&] {
            click(bench.find("copyScripts"));
            bench.answerFileDialog(game.folder());
            return bench.find<QLabel>("exportMessage").text();
        };
        SCARP_VERIFY_CONTAINS(copy(), "not in a Godot project");
        game.write("project.godot", "config_version=5");
        SCARP_VERIFY_CONTAINS(copy(), "The scripts are in");
        QVERIFY(!game.read("addons/scarp/plugin.cfg").empty());
    }
};

SCARP_SUITE(ExportDialogTest)

} // namespace scarp::test

#include "export_dialog_test.moc"
