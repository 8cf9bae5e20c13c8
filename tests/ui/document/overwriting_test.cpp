#include "core/io/library/library_loader.h"
#include "core/io/project/project_file.h"
#include "core/project/limits.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/dialogs/export/export_dialog.h"
#include "ui/dialogs/import/import_dialog.h"
#include "ui/document/project_edits.h"

#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QStatusBar>
#include <QTabBar>
#include <QTest>

namespace scarp::test {

class OverwritingTest : public QObject {
    Q_OBJECT

    static void saveAs(const WindowFixture& app, const char* name) {
        app.trigger("saveProjectAs");
        app.answerFileDialog(app.pathOf(name));
    }

    static QString question(const WindowFixture& app) {
        const auto* box = app.dialog<QMessageBox>();
        return box != nullptr ? box->text() : QString();
    }

    static bool finishExport(WindowFixture& app) {
        return eventually(
            [&] { return app.window().statusBar()->currentMessage().contains("Exported"); });
    }

    /// Saved as canyon.scarp and exported to canyon.json, with a road.
    static void makeCanyon(WindowFixture& app) {
        app.window().document().edit("road", [](Project& project) {
            project.markup.roads = {{"Pass", 4, {{0, 48}, {128, 48}}}};
        });
        typeInto(app.find("mask.slope"), "45");
        app.exportTo(app.pathOf("canyon.json"));
        QVERIFY(finishExport(app));
        saveAs(app, "canyon.scarp");
    }

    static void acceptImport(const WindowFixture& app) {
        app.dialog<ImportDialog>()->accept();
        QVERIFY(eventually([&] { return app.dialog<ImportDialog>() == nullptr; }));
    }

    static void chooseEngine(const WindowFixture& app, int tab) {
        named<QTabBar>(*app.dialog<ExportDialog>(), "target").setCurrentIndex(tab);
    }

private slots:
    void anotherHeightmapStartsANewProjectOrReplacesTheTerrain() {
        WindowFixture app;
        makeCanyon(app);
        const Project canyon = app.project();
        const Path other = app.writeTerrain("other.r32", *roughTerrain(65, 2));
        app.window().openFile(other);
        app.answerQuestion("Replace This Terrain");
        acceptImport(app);
        QVERIFY(app.project().heightmap == other && app.project().markup == canyon.markup);
        app.trigger("undo");

        app.window().openFile(other);
        app.answerQuestion("New Project");
        acceptImport(app);
        QVERIFY(app.project().heightmap == other &&
                app.project().firstLayer().recipe == canyon.firstLayer().recipe);
        QVERIFY(app.project().markup == Markup{} && readyExportsOf(app.project()).empty());
        QVERIFY(app.window().document().file().empty() && app.window().isWindowModified());
    }

    void newProjectKeepsNothingAndAsksToSave() {
        WindowFixture app;
        makeCanyon(app);
        typeInto(app.find("seed"), "3");
        app.trigger("newProject");
        app.answerFileDialog(app.writeTerrain("other.r32", *roughTerrain(65, 2)));
        acceptImport(app);
        app.answerQuestion("Save");
        QCOMPARE(loadProject(app.pathOf("canyon.scarp")).firstLayer().seed, 3);
        QVERIFY(app.project().firstLayer().recipe == exampleProject().firstLayer().recipe &&
                app.project().firstLayer().seed == 0);
        QCOMPARE(app.project().heightmap, app.pathOf("other.r32"));
    }

    void saveAsAsksAboutTheExportFiles() {
        WindowFixture app;
        makeCanyon(app);
        saveAs(app, "copy.scarp");
        SCARP_VERIFY_CONTAINS(question(app), "canyon.scarp exports to canyon.json");
        app.answerQuestion("Choose New Files Later");
        QVERIFY(readyExportsOf(loadProject(app.pathOf("copy.scarp"))).empty());
        app.trigger("exportAgain");
        QVERIFY(app.dialog<ExportDialog>() != nullptr);
    }

    void anotherProjectsExportIsReplacedOnlyWhenAsked() {
        WindowFixture app;
        makeCanyon(app);
        app.trigger("exportAgain");
        QCOMPARE(question(app), "");
        QVERIFY(finishExport(app));
        const QByteArray canyons = bytesOf(app.pathOf("canyon.json"));

        app.window().openFile(app.write("copy.scarp", bytesOf(app.pathOf("canyon.scarp"))));
        typeInto(app.find("seed"), "3");
        app.trigger("exportAgain");
        SCARP_VERIFY_CONTAINS(question(app), "canyon.json was written from " +
                                                 nativeText(app.pathOf("canyon.scarp")));
        app.answerQuestion("Cancel");
        QVERIFY(app.settle());
        QCOMPARE(bytesOf(app.pathOf("canyon.json")), canyons);
        app.trigger("exportAgain");
        app.answerQuestion("Replace");
        QVERIFY(finishExport(app));
        QVERIFY(bytesOf(app.pathOf("canyon.json")) != canyons);
    }

    void aFileForAnotherEngineIsReplacedOnlyWhenAsked() {
        const WindowFixture app;
        app.write("theirs.json", bytesOf(SCARP_SAMPLES "/placements_v1_unity.json"));
        app.exportTo(app.pathOf("theirs.json"));
        SCARP_VERIFY_CONTAINS(question(app), "written for another target: Unity");
        app.answerQuestion("Cancel");
        QCOMPARE(app.undoSteps(), 0);
    }

    void aSecondEngineGetsItsOwnSetupAndFiles() {
        WindowFixture app;
        for (const int tab : {0, 1}) {
            app.trigger("export");
            chooseEngine(app, tab);
            click(named(*app.dialog<ExportDialog>(), "exportNow"));
            QVERIFY(finishExport(app));
        }
        const std::vector<ExportSetup> both{
            {Engine::Unity, {app.pathOf("hills_rocks.fbx")}},
            {Engine::Unreal, {app.pathOf("hills_rocks_unreal.fbx")}}};
        QVERIFY(app.project().exports == both);
        for (const ExportSetup& setup : both) {
            QVERIFY(remove(setup.files.front()));
        }
        app.trigger("exportAgain");
        QVERIFY(finishExport(app));
        QVERIFY(exists(both[0].files.front()) && exists(both[1].files.front()));

        app.trigger("export");
        const ExportDialog& dialog = *app.dialog<ExportDialog>();
        chooseEngine(app, 1);
        QVERIFY(dialog.setup() == both[1]);
        named<QLineEdit>(dialog, "exportName").setText(nativeText(both[0].files.front()));
        click(named(dialog, "exportNow"));
        SCARP_VERIFY_CONTAINS(named<QLabel>(dialog, "exportMessage").text(),
                              "belongs to the set-up unity");
        click(named(dialog, "removeSetup"));
        QVERIFY(app.project().exports == std::vector{both[0]});
    }

    void aProjectThatChangedOnDiskIsNotSavedOverUnasked() {
        WindowFixture app;
        saveAs(app, "work.scarp");
        const Path file = app.pathOf("work.scarp");
        const auto changeBoth = [&](int theirs, const QString& mine) {
            Project pulled = app.project();
            pulled.firstLayer().seed = theirs;
            saveProject(pulled, file);
            typeInto(app.find("seed"), mine);
            app.trigger("saveProject");
            QCOMPARE(loadProject(file).firstLayer().seed, theirs);
        };
        changeBoth(1, "2");
        app.answerQuestion("Reload");
        QCOMPARE(app.project().firstLayer().seed, 1);
        changeBoth(3, "4");
        app.answerQuestion("Overwrite");
        QCOMPARE(loadProject(file).firstLayer().seed, 4);
        app.trigger("saveProject");
        QCOMPARE(question(app), "");
        changeBoth(5, "6");
        app.answerQuestion("Save As…");
        app.answerFileDialog(app.pathOf("mine.scarp"));
        QCOMPARE(loadProject(file).firstLayer().seed, 5);
        QCOMPARE(loadProject(app.pathOf("mine.scarp")).firstLayer().seed, 6);
    }

    void theEditorRefusesWhatAFileCouldNotHold() {
        WindowFixture app;
        app.window().document().edit("roads", [](Project& project) {
            project.markup.roads.assign(maxRoads + 1, {"", 1, {{0, 0}}});
        });
        SCARP_VERIFY_CONTAINS(app.notice("failure"), "at most 10,000 roads");
        QVERIFY(app.project().markup.roads.empty() && app.undoSteps() == 0);
    }

    void aRepaintedTextureIsNoticed() {
        WindowFixture app;
        app.write("kit/rock_color.png", "\x89PNG grey");
        const Path rock =
            app.write("kit/rock.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvt 0 0\nf 1/1 3/1 "
                                      "2/1\nf 1/1 2/1 4/1\nf 1/1 4/1 3/1\nf 2/1 3/1 4/1\n");
        addRocks(app.window().document(), {rock});
        const auto hasTextureOf = [&](std::size_t bytes) {
            return eventually([&] {
                const EncodedImage map =
                    app.result().library()->library->front()->materials[0].colourMap;
                return map && map->size() == bytes;
            });
        };
        QVERIFY(hasTextureOf(9));
        app.write("kit/rock_color.png", "\x89PNG repainted");
        QVERIFY(hasTextureOf(14));
    }
};

SCARP_SUITE(OverwritingTest)

} // namespace scarp::test

#include "overwriting_test.moc"
