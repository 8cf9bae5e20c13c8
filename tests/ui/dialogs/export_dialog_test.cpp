#include "tests/support/run_program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/dialogs/export/export_dialog.h"
#include "ui/dialogs/export/rules_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStatusBar>
#include <QTabBar>

namespace scarp::test {
namespace {

void chooseTarget(const WindowFixture& app, const QString& name) {
    auto& tabs = app.find<QTabBar>("target");
    for (int index = 0; index < tabs.count(); ++index) {
        if (tabs.tabText(index) == name) {
            click(tabs, tabs.tabRect(index).center());
        }
    }
}

bool saysInStatusBar(WindowFixture& app, const QString& text) {
    return eventually([&] { return app.window().statusBar()->currentMessage().contains(text); });
}

} // namespace

class ExportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void rulesAndPaddingGoOutAndChangesComeBack() {
        WindowFixture app;
        QVERIFY(app.settle());
        app.trigger("export");
        chooseTarget(app, "Unreal");
        SCARP_VERIFY_CONTAINS(app.find<QLabel>("exportMessage").text(), "Unreal pads");
        app.find<QComboBox>("unrealPadding").setCurrentIndex(1);
        QVERIFY(!app.find<QLabel>("exportMessage").text().contains("Unreal pads"));
        app.find<QCheckBox>("format.json").click();
        click(app.find("exportRules"));
        app.find<QComboBox>("ruleRole").setCurrentText("Rubble");
        app.find<QComboBox>("ruleCollision").setCurrentText("No collision");
        app.dialog<RulesDialog>()->accept();
        click(app.find("exportNow"));
        QVERIFY(saysInStatusBar(app, "Exported"));
        QVERIFY((app.project().exports.front().rules ==
                 std::vector<ExportRule>{{.role = RockRole::Rubble, .collision = false}}));

        QJsonObject changes = jsonObjectOf(bytesOfFile(app.pathOf("hills_rocks.json")));
        QVERIFY(changes["frame"].toObject().contains("padding"));
        changes["format"] = "scarp-changes";
        changes["deleted"] = QJsonArray{changes["rocks"].toArray().first()};
        changes["rocks"] = QJsonArray{changes["rocks"].toArray().last()};
        app.trigger("takeChanges");
        app.answerFileDialog(app.write("a.scarpchanges", QJsonDocument(changes).toJson()));
        QVERIFY(saysInStatusBar(app, "1 moved, 1 deleted"));
        QCOMPARE(app.project().edits.size(), 2U);
        app.trigger("undo");
        QVERIFY(app.project().edits.empty());
    }

    void theChoicesAreRememberedAndTheCommandLineAgrees() {
        WindowFixture app;
        app.trigger("exportAgain"); // The first time, it has to ask.
        chooseTarget(app, "Unreal");
        typeInto(app.find("positionY"), "-2500");
        for (const char* box :
             {"format.json", "format.csv", "streamingCells", "terrainMesh", "rockMask"}) {
            app.find<QCheckBox>(box).click();
        }
        typeInto(app.find("streamingCellSize"), "32");
        click(app.find("exportNow"));
        QVERIFY(saysInStatusBar(app, "Exported"));
        QCOMPARE(app.undoSteps(), 1);
        QVERIFY(app.project().heightmapOptions.origin == (std::array{0.0, 0.0, -25.0}));
        const QJsonObject placements = jsonObjectOf(bytesOfFile(app.pathOf("hills_rocks.json")));
        QCOMPARE(placements["terrain"]["origin"].toArray(), QJsonArray({0, -2500, 0}));
        QCOMPARE(placements["streaming"]["cell_size"].toInt(), 3200);

        app.trigger("saveProject");
        app.answerFileDialog(app.pathOf("work.scarp"));
        std::map<Path, QByteArray> fromWindow;
        for (const std::string end : {".json", ".fbx", ".csv", "_mask.png"}) {
            const Path file = app.pathOf("hills_rocks" + end);
            fromWindow[file] = bytesOf(file);
            QVERIFY(std::filesystem::remove(file));
        }
        QCOMPARE(runProgram(SCARP_CLI, {"bake", nativeText(app.pathOf("work.scarp"))}).status, 0);
        for (const auto& [file, bytes] : fromWindow) {
            QVERIFY(bytesOf(file) == bytes);
        }

        app.trigger("export");
        QVERIFY(app.dialog<ExportDialog>()->setup() == app.project().exports.front());
    }

    void oneKeyExportsAgainAndSaysWhatChanged() {
        WindowFixture app;
        app.exportTo(app.pathOf("rocks.glb"));
        QVERIFY(saysInStatusBar(app, "rocks to rocks.glb"));
        app.trigger("exportAgain");
        QVERIFY(app.dialog<ExportDialog>() == nullptr);
        QVERIFY(saysInStatusBar(app, "0 added, 0 moved, 0 removed"));

        const QByteArray before = bytesOf(app.pathOf("rocks.glb"));
        typeInto(app.find("rockSize"), "5");
        app.trigger("exportAgain");
        QVERIFY(saysInStatusBar(app, " added"));
        QVERIFY(!app.window().statusBar()->currentMessage().startsWith("0 added"));
        QVERIFY(bytesOf(app.pathOf("rocks.glb")) != before);
    }

    void eachTargetShowsItsOwnFormatAndAxes() {
        const WindowFixture app;
        QVERIFY(app.settle());
        app.trigger("export");
        const ExportDialog& dialog = *app.dialog<ExportDialog>();
        typeInto(app.find("positionZ"), "7");
        chooseTarget(app, "Godot");
        QVERIFY(dialog.setup().files == std::vector{app.pathOf("hills_rocks.tscn")});
        QVERIFY(!app.find("locators").isEnabled());
        chooseTarget(app, "Unity");
        QVERIFY(dialog.setup().files == std::vector{app.pathOf("hills_rocks.fbx")});
        QCOMPARE(app.find<QLineEdit>("positionZ").text(), "-7");
        app.find<QCheckBox>("format.json").click();
        SCARP_VERIFY_CONTAINS(app.find<QLabel>("exportMessage").text(), "no Unity asset path");
        QVERIFY(dialog.height() < 700);

        app.dialog<ExportDialog>()->reject();
        QCOMPARE(app.undoSteps(), 0);
    }

    void aFileIsNotReplacedUnannouncedNorABadOneAccepted() {
        const WindowFixture app;
        app.write("hills_rocks.fbx", "someone's work");
        app.exportTo(app.pathOf("gone/rocks.json"));
        const auto& message = app.find<QLabel>("exportMessage");
        SCARP_VERIFY_CONTAINS(message.text(), "its folder does not exist");
        QCOMPARE(app.undoSteps(), 0);

        click(app.find("browse"));
        app.answerFileDialog(app.pathOf("hills_rocks.csv"));
        QCOMPARE(message.text(), "");
        app.find<QCheckBox>("format.fbx").click();
        QCOMPARE(message.text(), "This replaces hills_rocks.fbx.");
        QCOMPARE(app.find<QPushButton>("exportNow").text(), "Replace");
    }

    void theScriptsAreCopiedIntoAProject() {
        const WindowFixture app;
        const Scratch game;
        app.trigger("export");
        chooseTarget(app, "Godot");
        const auto copy = [&] {
            click(app.find("copyScripts"));
            app.answerFileDialog(game.folder());
            return app.find<QLabel>("exportMessage").text();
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
