#include "render/offscreen_context.h"
#include "render/render_image.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/dialogs/import/import_dialog.h"

#include <QLabel>
#include <QMessageBox>

namespace scarp::test {

class EnginesTest : public QObject {
    Q_OBJECT

private slots:
    void aDescribedTerrainNeedsNoTypingAndIsFollowed() {
        WindowFixture app;
        const auto writeHeights = [&](float height) {
            const Heightfield level(Grid<float>(37, 21, height), 1);
            app.writeTerrain("level.heights", level);
        };
        writeHeights(0.25F);
        const Path file =
            app.write("level.scarpterrain", bytesOf(SCARP_SAMPLES "/terrain_v1.scarpterrain"));
        app.drop({file}, app.find("viewport"));
        QVERIFY(eventually([&] {
            return app.dialog<ImportDialog>() && app.dialog<ImportDialog>()->isPreviewCurrent();
        }));
        SCARP_VERIFY_CONTAINS(app.find<QLabel>("importDescribed").text(), "X -500, Y 12, Z 250");
        QVERIFY(!app.find("convention").isVisible());
        click(app.find("import"));
        QVERIFY(app.settle());
        QCOMPARE(app.project().exports.front().engine, Engine::Unity);
        const auto top = [&] { return app.result().shownResult().scene.terrain->bounds().max(); };
        QCOMPARE(top(), Vec3(72, 150, 40));

        writeHeights(0.5F);
        QVERIFY(eventually([&] { return top().y() == 300; }));
    }

    void theHelpMenuOpensTheCalibrationSceneAndWritesItsFiles() {
        WindowFixture app;
        app.trigger("calibrate.unreal");
        app.answerFileDialog(app.pathOf(""));
        QVERIFY(!bytesOf(app.pathOf("scarp_calibration_unreal/calibration.json")).isEmpty());
        app.dialog<QMessageBox>()->accept();

        app.trigger("openCalibration");
        QVERIFY(app.settle());
        QCOMPARE(app.result().shownResult().scene.terrain->columns(), 129);
        QCOMPARE(app.result().warnings(), QStringList());
        QVERIFY(app.window().windowTitle().startsWith("Calibration"));
    }

    // What scarp-cli draws with on Windows and macOS.
    void theRendererWorksOnTheWindowSystemsOwnContext() {
        const OffscreenContext context;
        Renderer renderer;
        Camera camera;
        camera.setViewport(32, 24);
        const QImage sky = renderImage(renderer, camera).image;
        QCOMPARE(sky.size(), QSize(32, 24));
        QVERIFY(qGray(sky.pixel(16, 2)) > 20);
    }
};

SCARP_SUITE(EnginesTest)

} // namespace scarp::test

#include "engines_test.moc"
