#include "render/offscreen_context.h"
#include "render/picture.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/workbench.h"
#include "ui/import/import_dialog.h"

#include <QLabel>
#include <QMessageBox>

namespace scarp::test {

class EnginesTest : public QObject {
    Q_OBJECT

private slots:
    void aDescribedTerrainNeedsNoTypingAndIsFollowed() {
        Workbench bench;
        const auto writeHeights = [&](float height) {
            const Heightfield level(Grid<float>(37, 21, height), 1);
            bench.writeTerrain("level.heights", level);
        };
        writeHeights(0.25F);
        const Path file =
            bench.write("level.scarpterrain", bytesOf(SCARP_SAMPLES "/terrain_v1.scarpterrain"));
        bench.drop({file}, bench.find("viewport"));
        QVERIFY(eventually([&] {
            return bench.dialog<ImportDialog>() && bench.dialog<ImportDialog>()->isPreviewCurrent();
        }));
        SCARP_VERIFY_CONTAINS(bench.find<QLabel>("importDescribed").text(), "X -500, Y 12, Z 250");
        QVERIFY(!bench.find("convention").isVisible());
        click(bench.find("import"));
        QVERIFY(bench.settle());
        QCOMPARE(bench.project().exporting.engine, Engine::Unity);
        const auto top = [&] { return bench.result().picture().scene.terrain->bounds().max(); };
        QCOMPARE(top(), Vec3(72, 150, 40));

        writeHeights(0.5F);
        QVERIFY(eventually([&] { return top().y() == 300; }));
    }

    void theHelpMenuOpensTheCalibrationSceneAndWritesItsFiles() {
        Workbench bench;
        bench.trigger("calibrate.unreal");
        bench.answerFileDialog(bench.pathOf(""));
        QVERIFY(!bytesOf(bench.pathOf("scarp_calibration_unreal/calibration.json")).isEmpty());
        bench.dialog<QMessageBox>()->accept();

        bench.trigger("openCalibration");
        QVERIFY(bench.settle());
        QCOMPARE(bench.result().picture().scene.terrain->columns(), 129);
        QCOMPARE(bench.result().warnings(), QStringList());
        QVERIFY(bench.window().windowTitle().startsWith("Calibration"));
    }

    // What scarp-cli draws with on Windows and macOS.
    void theRendererWorksOnTheWindowSystemsOwnContext() {
        const OffscreenContext context;
        Renderer renderer;
        Camera camera;
        camera.setViewport(32, 24);
        const QImage sky = takePicture(renderer, camera).image;
        QCOMPARE(sky.size(), QSize(32, 24));
        QVERIFY(qGray(sky.pixel(16, 2)) > 20);
    }
};

SCARP_SUITE(EnginesTest)

} // namespace scarp::test

#include "engines_test.moc"
