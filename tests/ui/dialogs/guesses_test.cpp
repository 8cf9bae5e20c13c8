#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/dialogs/import/import_dialog.h"
#include "ui/dialogs/import/mask_dialog.h"

#include <QBuffer>
#include <QLabel>
#include <QTabWidget>
#include <QTreeWidget>

namespace scarp::test {
namespace {

/// Red on its left quarter, and green elsewhere.
QByteArray splatMap() {
    QImage image(4, 4, QImage::Format_RGB32);
    image.fill(Qt::green);
    for (int row = 0; row < image.height(); ++row) {
        image.setPixelColor(0, row, Qt::red);
    }
    QBuffer file;
    image.save(&file, "PNG");
    return file.data();
}

/// Two boxes, one on the other.
QByteArray stackedBoxes() {
    QString text;
    for (int box = 0; box < 2; ++box) {
        const Mesh mesh = boxMesh({4, 2, 3}, {0, 2.0F * static_cast<float>(box), 0});
        text += box == 0 ? "o Base\n" : "o Cap\n";
        for (const Vec3& point : mesh.positions) {
            text += QString("v %1 %2 %3\n").arg(point.x()).arg(point.y()).arg(point.z());
        }
        const std::size_t first = box * mesh.positions.size() + 1;
        for (const auto& [a, b, c] : mesh.triangles) {
            text += QString("f %1 %2 %3\n").arg(first + a).arg(first + b).arg(first + c);
        }
    }
    return text.toUtf8();
}

bool warns(const WindowFixture& app, const char* words) {
    return app.settle() && app.result().warnings().join(' ').contains(words);
}

} // namespace

class GuessesTest : public QObject {
    Q_OBJECT

private slots:
    void aMasksChannelIsPreviewedAndChosen() {
        WindowFixture app;
        app.trigger("chooseMask");
        app.answerFileDialog(app.write("splat.png", splatMap()));
        QVERIFY(warns(app, "Several channels"));
        app.trigger("maskSettings");
        const auto says = [&](const char* words) {
            return eventually(
                [&] { return app.find<QLabel>("maskMessage").text().contains(words); });
        };
        QVERIFY(says("25.0%"));
        choose(app.find("mask.channel"), "Green");
        QVERIFY(says("75.0%") && !warns(app, "Several channels"));
        typeInto(app.find("mask.threshold"), "100");
        QVERIFY(says("marks nothing") && warns(app, "marks nothing"));
        click(app.find("mask.invert"), {6, app.find("mask.invert").height() / 2});
        QVERIFY(says("marks everything"));
        QVERIFY(app.project().exclusionReading == (MaskReading{"G", 100, true}));
        app.dialog<MaskDialog>()->reject();
    }

    void aConfirmedGuessIsNoLongerAWarning() {
        WindowFixture app;
        app.trigger("addRockFiles");
        app.answerFileDialog(app.write("stack.obj", stackedBoxes()));
        QVERIFY(warns(app, "objects touch"));
        click(app.find("warnings"));
        app.answerQuestion("The Guesses Are Right");
        QVERIFY(!warns(app, "objects touch") && app.result().guesses().empty());
        app.window().document().history().undo();
        QVERIFY(warns(app, "objects touch"));
    }

    void importingConfirmsTheGuessesOnShow() {
        WindowFixture app;
        QVERIFY(warns(app, "layout"));
        app.trigger("terrainSettings");
        app.dialog<ImportDialog>()->accept();
        QVERIFY(eventually([&] { return app.dialog<ImportDialog>() == nullptr; }));
        QVERIFY(!warns(app, "layout") && !app.project().confirmedGuesses.empty());
    }

    void theLibraryShowsAFilesObjectsAndSplitsThem() {
        WindowFixture app;
        app.trigger("addRockFiles");
        app.answerFileDialog(app.write("stack.obj", stackedBoxes()));
        app.trigger("showLibrary");
        app.find<QTabWidget>("libraryTabs").setCurrentIndex(2);
        QVERIFY(app.settle());
        auto& objects = app.find<QTreeWidget>("meshFile.objects");
        QCOMPARE(objects.topLevelItemCount(), 2);
        QCOMPARE(objects.topLevelItem(1)->text(2), "stack");
        objects.selectAll();
        click(app.find("meshFile.split"));
        QVERIFY(!warns(app, "objects touch"));
        QCOMPARE(objects.topLevelItem(1)->text(2), "Cap");

        typeInto(app.find("meshFile.unit"), "2");
        QVERIFY(app.settle());
        const Library library = *app.result().shownResult().scene.library;
        QVERIFY(library.size() == 2 && library[0]->mesh.bounds().sizes().x() == 8);
        click(app.find("meshFile.reset"));
        QVERIFY(warns(app, "objects touch") && app.project().library.files.empty());
    }
};

SCARP_SUITE(GuessesTest)

} // namespace scarp::test

#include "guesses_test.moc"
