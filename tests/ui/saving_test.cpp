#include "tests/support/suite.h"
#include "tests/ui/workbench.h"
#include "ui/base/qt_text.h"

#include <QMessageBox>
#include <QProcess>

namespace scarp::test {

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void aProjectSavedInGermanReopensTheSame() {
        QLocale::setDefault(QLocale(QLocale::German, QLocale::Germany));
        Workbench bench;
        typeInto(bench.find("rockSize"), "7,5");
        typeInto(bench.find("mask.slope"), "42,5");
        const Project saved = bench.project();
        const QImage picture = bench.picture();
        bench.trigger("saveProject");
        bench.answerFileDialog(bench.pathOf("Höhe"));
        QVERIFY(!bench.window().isWindowModified());
        QVERIFY(bench.window().windowTitle().startsWith("Höhe.scarp"));
        QVERIFY(bytesOf(bench.pathOf("Höhe.scarp")).contains("\"rock_size\": 7.5"));

        typeInto(bench.find("seed"), "3");
        bench.trigger("openProject");
        bench.answerFileDialog(bench.pathOf("Höhe.scarp"));
        bench.answerQuestion("Don't Save");
        QVERIFY(bench.project() == saved);
        QCOMPARE(bench.undoSteps(), 0);
        QCOMPARE(bench.picture(), picture);
    }

    void aPresetCarriesTheRecipeAndTheRockSize() {
        const Workbench bench;
        typeInto(bench.find("mask.slope"), "50");
        const Project look = bench.project();
        bench.trigger("savePreset");
        bench.answerFileDialog(bench.pathOf("look.json"));
        bench.trigger("undo");
        typeInto(bench.find("rockSize"), "9");
        bench.trigger("loadPreset");
        bench.answerFileDialog(bench.pathOf("look.json"));
        QVERIFY(bench.project() == look);
    }

    void aBadProjectOrPresetChangesNothing() {
        Workbench bench;
        typeInto(bench.find("seed"), "3");
        const Project before = bench.project();
        for (const char* name : {"bad.scarp", "bad.json"}) {
            bench.drop({bench.write(name, "{\"format\": ")}, bench.find("viewport"));
            QVERIFY(bench.notice("failure").contains(name));
            QVERIFY(bench.project() == before && bench.dialog<QMessageBox>() == nullptr);
        }
    }

    void closingAsksAndAFailedSaveStaysOpen() {
        Workbench bench;
        const Path file = bench.write("gone/keep", {}).replace_filename("work.scarp");
        bench.trigger("saveProject");
        bench.answerFileDialog(file);
        typeInto(bench.find("seed"), "3");
        bench.window().close();
        bench.answerQuestion("Cancel");
        QVERIFY(bench.window().isVisible());

        std::filesystem::remove_all(file.parent_path());
        bench.write("gone", "a file where the folder was");
        bench.window().close();
        bench.answerQuestion("Save");
        QVERIFY(bench.notice("failure").contains("work.scarp"));
        QVERIFY(bench.window().isVisible() && bench.window().isWindowModified());

        std::filesystem::remove(file.parent_path());
        std::filesystem::create_directory(file.parent_path());
        bench.window().close();
        bench.answerQuestion("Save");
        QVERIFY(eventually([&] { return !bench.window().isVisible(); }));
        QCOMPARE(loadProject(file).seed, 3);
    }

    void anExportIsNeverStaleAndIsTheCommandLines() {
        const Workbench bench;
        bench.clickStage("mask", StageList::Part::Display);
        QStringList arguments{"bake", nativeText(bench.pathOf("work.scarp"))};
        const QStringList extensions{".json", ".fbx", ".glb"};
        const auto file = [&](const QString& name) { return bench.pathOf(name.toStdString()); };

        // Neither this edit nor the one after the exports is given time to be evaluated.
        typeInto(bench.find("rockSize"), "5");
        for (const QString& extension : extensions) {
            bench.exportTo(file("window" + extension));
            arguments << "-o" << nativeText(file("cli" + extension));
        }
        bench.trigger("saveProject");
        bench.answerFileDialog(file("work.scarp"));
        typeInto(bench.find("rockSize"), "9");

        QCOMPARE(QProcess::execute(SCARP_CLI, arguments), 0);
        for (const QString& extension : extensions) {
            QVERIFY(
                eventually([&] { return std::filesystem::exists(file("window" + extension)); }));
            QVERIFY(bytesOf(file("cli" + extension)).size() > 1000);
            QVERIFY(bytesOf(file("window" + extension)) == bytesOf(file("cli" + extension)));
        }
    }

    void anExportThatCannotWorkSaysWhy() {
        const Workbench bench;
        std::filesystem::remove(bench.project().heightmap);
        bench.exportTo(bench.pathOf("rocks.json"));
        QVERIFY(eventually([&] { return bench.notice("failure").contains("hills.r32"); }));
        QVERIFY(!std::filesystem::exists(bench.pathOf("rocks.json")));
    }

    void closingWaitsForAnExport() {
        Workbench bench;
        bench.exportTo(bench.pathOf("rocks"));
        bench.trigger("saveProject");
        bench.answerFileDialog(bench.pathOf("work.scarp"));
        QVERIFY(eventually([&] { return std::filesystem::remove(bench.pathOf("rocks.fbx")); }));
        bench.trigger("exportAgain");
        bench.window().close();
        QVERIFY(eventually([&] { return !bench.window().isVisible(); }));
        QVERIFY(bytesOf(bench.pathOf("rocks.fbx")).startsWith("Kaydara FBX Binary"));
    }
};

SCARP_SUITE(SavingTest)

} // namespace scarp::test

#include "saving_test.moc"
