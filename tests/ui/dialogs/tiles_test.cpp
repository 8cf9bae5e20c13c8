#include "tests/support/pipeline.h"
#include "tests/support/scratch.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/dialogs/import/area_dialog.h"
#include "ui/dialogs/import/area_map.h"
#include "ui/dialogs/import/import_dialog.h"
#include "ui/document/project_edits.h"

#include <QCheckBox>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace scarp::test {

class TilesTest : public QObject {
    Q_OBJECT

    static Path writeTile(const WindowFixture& app, int x, int y) {
        const auto tile = terrainOf(33, 33, [=](float across, float down) {
            const float along = across + 32 * static_cast<float>(x);
            const float out = down + 32 * static_cast<float>(y);
            return 12 * std::tanh((out - 30 - 6 * std::sin(along / 9)) / 3) + along / 20 + out / 30;
        });
        return app.writeTerrain(QString("wall_x%1_y%2.r32").arg(x).arg(y).toStdString(), *tile);
    }

    static bool isPreviewed(const WindowFixture& app) {
        return eventually([&] {
            return app.dialog<ImportDialog>() != nullptr &&
                   app.dialog<ImportDialog>()->isPreviewCurrent();
        });
    }

private slots:
    void filesAreNamedAfterTheTilesWithoutTheirNumbers() {
        for (const auto& [pattern, name] : {std::pair{"canyon_x{x}_y{y}.r16", "canyon.r16"},
                                            {"{x}_{y}.png", "terrain.png"},
                                            {"", ""}}) {
            const Document document(Project{
                .heightmap = pattern, .heightmapOptions = {}, .rocks = {}, .exclusion = {}});
            QCOMPARE(namesakeOf(document), Path(name));
        }
    }
    void aWorldTooLargeToShowOpensOnAnOverviewAndIsExportedWhole() {
        WindowFixture app;
        constexpr int farTile = 700;
        for (const int x : {0, 1, farTile, farTile + 1}) {
            writeTile(app, x, 0);
            writeTile(app, x, 1);
        }
        app.drop({app.pathOf("wall_x1_y0.r32")}, app.find("viewport"));
        app.answerQuestion("All Tiles");
        QVERIFY(isPreviewed(app));
        SCARP_VERIFY_CONTAINS(app.find<QLabel>("importFacts").text(), "22465 × 65");
        click(app.find("import"));
        QVERIFY(eventually([&] { return app.dialog<AreaDialog>() != nullptr; }));
        QVERIFY(!app.find("wholeWorld").isEnabled());
        const auto workOn = [&](int x) {
            auto& map = app.find<AreaMap>("areaMap");
            QTest::mouseClick(&map, Qt::LeftButton, {},
                              map.rectOf(WorldBox(WorldCell(x, 32))).center().toPoint());
            app.dialog<AreaDialog>()->accept();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            return app.settle() ? app.result().dressing().value().rocks()->size() : 0;
        };
        const std::size_t farRocks = workOn(32 * farTile);
        QVERIFY(farRocks > 0 && app.result().scene().terrain->place().datum == (Datum{1, 0}));
        app.trigger("chooseArea");
        const std::size_t nearRocks = workOn(100);
        QVERIFY(nearRocks > 0 && app.project().area.value().at(2) < 3000);

        app.exportTo(app.pathOf("out.json"));
        QVERIFY(eventually([&] { return exists(app.pathOf("out.json")); }));
        QCOMPARE(jsonObjectOf(bytesOfFile(app.pathOf("out.json")))["rocks"].toArray().size(),
                 farRocks + nearRocks);
    }
    void oneTileOpensTheSetWhichIsExportedCellByCell() {
        WindowFixture app;
        for (const int index : {0, 1, 2, 3}) {
            writeTile(app, index % 2, index / 2);
        }
        app.drop({app.pathOf("wall_x1_y0.r32")}, app.find("viewport"));
        app.answerQuestion("All Tiles");
        QVERIFY(isPreviewed(app));
        SCARP_VERIFY_CONTAINS(app.find<QLabel>("importFacts").text(),
                              "2 x 2 tiles of 32-bit float RAW, 65 × 65");
        QVERIFY(app.find("tile_y").isVisible() && !app.find("tile_order").isVisible());
        typeInto(app.find("last_x"), "2");
        click(app.find("import"));
        QVERIFY(eventually([&] { return app.dialog<ImportDialog>() == nullptr; }) && app.settle());
        QVERIFY(app.project().heightmap == app.pathOf("wall_x{x}_y{y}.r32"));
        QVERIFY(app.project().heightmapOptions.tiles ==
                (TileSetOptions{1, TileY::Down, {}, {{0, 0}}, {{0, 0, 2, 1}}}));
        QCOMPARE(app.result().scene().terrain->holes(), 32 * 65);

        app.trigger("export");
        app.find<QLineEdit>("exportName")
            .setText(QString::fromStdString(pathText(app.pathOf("out.json"))));
        app.find<QCheckBox>("streamingCells").click();
        typeInto(app.find("streamingCellSize"), "16");
        app.find<QCheckBox>("cellFiles").click();
        click(app.find("exportNow"));
        const auto cellCount = [&] {
            return jsonObjectOf(bytesOfFile(app.pathOf("out_index.json")))["cells"]
                .toArray()
                .size();
        };
        QVERIFY(eventually([&] { return cellCount() > 0; }) && app.settle());
        const auto before = cellCount();
        const Path farCell = app.pathOf("out_cell_0_1.json");
        const auto written = last_write_time(farCell);

        writeTile(app, 2, 0);
        writeTile(app, 2, 1);
        QVERIFY(eventually([&] { return app.result().scene().terrain->holes() == 0; }));
        app.trigger("exportAgain");
        QVERIFY(eventually([&] { return cellCount() > before; }));
        QVERIFY(last_write_time(farCell) == written);

        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        app.trigger("export");
        QVERIFY(app.find<QCheckBox>("cellFiles").isChecked() &&
                app.find<QLineEdit>("exportName").text().endsWith("out"));
    }
};

SCARP_SUITE(TilesTest)

} // namespace scarp::test

#include "tiles_test.moc"
