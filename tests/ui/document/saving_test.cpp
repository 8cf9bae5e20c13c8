#include "core/io/project/project_file.h"
#include "tests/support/run_program.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/qt_text.h"

#include <QCheckBox>
#include <QMessageBox>

namespace scarp::test {

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void aProjectSavedInGermanReopensTheSame() {
        QLocale::setDefault(QLocale(QLocale::German, QLocale::Germany));
        WindowFixture app;
        typeInto(app.find("rockSize"), "7,5");
        typeInto(app.find("mask.slope"), "42,5");
        const Project saved = app.project();
        const QImage picture = app.picture();
        app.trigger("saveProject");
        app.answerFileDialog(app.pathOf("Höhe"));
        QVERIFY(!app.window().isWindowModified());
        QVERIFY(app.window().windowTitle().startsWith("Höhe.scarp"));
        QVERIFY(bytesOf(app.pathOf("Höhe.scarp")).contains("\"rock_size\": 7.5"));

        typeInto(app.find("seed"), "3");
        app.trigger("openProject");
        app.answerFileDialog(app.pathOf("Höhe.scarp"));
        app.answerQuestion("Don't Save");
        QVERIFY(app.project() == saved);
        QCOMPARE(app.undoSteps(), 0);
        QCOMPARE(app.picture(), picture);
    }

    void aPresetCarriesTheRecipeAndTheRockSize() {
        const WindowFixture app;
        typeInto(app.find("mask.slope"), "50");
        const Project look = app.project();
        app.trigger("savePreset");
        app.answerFileDialog(app.pathOf("look.json"));
        app.trigger("undo");
        typeInto(app.find("rockSize"), "9");
        app.find<QCheckBox>("keepRockSize").click();
        app.trigger("loadPreset");
        app.answerFileDialog(app.pathOf("look.json"));
        QVERIFY(app.project() == look);
    }

    void aBadProjectOrPresetChangesNothing() {
        WindowFixture app;
        typeInto(app.find("seed"), "3");
        const Project before = app.project();
        for (const char* name : {"bad.scarp", "bad.json"}) {
            app.drop({app.write(name, "{\"format\": ")}, app.find("viewport"));
            QVERIFY(app.notice("failure").contains(name));
            QVERIFY(app.project() == before && app.dialog<QMessageBox>() == nullptr);
        }
    }

    void closingAsksAndAFailedSaveStaysOpen() {
        WindowFixture app;
        const Path file = app.write("gone/keep", {}).replace_filename("work.scarp");
        app.trigger("saveProject");
        app.answerFileDialog(file);
        typeInto(app.find("seed"), "3");
        app.window().close();
        app.answerQuestion("Cancel");
        QVERIFY(app.window().isVisible());

        std::filesystem::remove_all(file.parent_path());
        app.write("gone", "a file where the folder was");
        app.window().close();
        app.answerQuestion("Save");
        QVERIFY(app.notice("failure").contains("work.scarp"));
        QVERIFY(app.window().isVisible() && app.window().isWindowModified());

        std::filesystem::remove(file.parent_path());
        std::filesystem::create_directory(file.parent_path());
        app.window().close();
        app.answerQuestion("Save");
        QVERIFY(eventually([&] { return !app.window().isVisible(); }));
        QCOMPARE(loadProject(file).firstLayer().seed, 3);
    }

    void anExportIsNeverStaleAndIsTheCommandLines() {
        const WindowFixture app;
        app.clickStage("mask", StageList::Part::Display);
        QStringList arguments{"bake", nativeText(app.pathOf("work.scarp"))};
        const QStringList extensions{".json", ".fbx", ".glb"};
        const auto file = [&](const QString& name) { return app.pathOf(name.toStdString()); };

        // Neither this edit nor the one after the exports is given time to be evaluated.
        typeInto(app.find("rockSize"), "5");
        for (const QString& extension : extensions) {
            app.exportTo(file("window" + extension));
            arguments << "-o" << nativeText(file("cli" + extension));
        }
        app.trigger("saveProject");
        app.answerFileDialog(file("work.scarp"));
        typeInto(app.find("rockSize"), "9");

        QCOMPARE(runProgram(SCARP_CLI, arguments).status, 0);
        for (const QString& extension : extensions) {
            QVERIFY(
                eventually([&] { return std::filesystem::exists(file("window" + extension)); }));
            QVERIFY(bytesOf(file("cli" + extension)).size() > 1000);
            QVERIFY(bytesOf(file("window" + extension)) == bytesOf(file("cli" + extension)));
        }
    }

    void anExportThatCannotWorkSaysWhy() {
        const WindowFixture app;
        std::filesystem::remove(app.project().heightmap);
        app.exportTo(app.pathOf("rocks.json"));
        QVERIFY(eventually([&] { return app.notice("failure").contains("hills.r32"); }));
        QVERIFY(!std::filesystem::exists(app.pathOf("rocks.json")));
    }

    void closingWaitsForAnExport() {
        WindowFixture app;
        app.exportTo(app.pathOf("rocks"));
        app.trigger("saveProject");
        app.answerFileDialog(app.pathOf("work.scarp"));
        QVERIFY(eventually([&] { return std::filesystem::remove(app.pathOf("rocks.fbx")); }));
        app.trigger("exportAgain");
        app.window().close();
        QVERIFY(eventually([&] { return !app.window().isVisible(); }));
        QVERIFY(bytesOf(app.pathOf("rocks.fbx")).startsWith("Kaydara FBX Binary"));
    }
};

SCARP_SUITE(SavingTest)

} // namespace scarp::test

#include "saving_test.moc"
