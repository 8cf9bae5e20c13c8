#include "core/io/export/export.h"
#include "core/model/markup/markup_edits.h"
#include "core/placement/rocks.h"
#include "tests/support/exporting.h"
#include "tests/support/run_program.h"
#include "tests/support/suite.h"
#include "tests/ui/tools/painting/road_painting.h"
#include "ui/viewport/viewport.h"

#include <QListWidget>
#include <QPushButton>

namespace scarp::test {

/// The window, looking down on 96 m of cliff that rises 16 m from z = 40 to z = 48.
struct CliffBench : WindowFixture {
    CliffBench() {
        writeTerrain("hills.r32",
                     *terrainOf(97, 97, [](float, float z) { return 16 * ramp(z, 40, 48); }));
        QVERIFY(eventually([this] { return terrain().bounds().max().y() == 16; }) && settle());
        trigger("topView");
    }

    const Heightfield& terrain() const { return *result().shownResult().scene.terrain; }
    Markup markup() const { return project().markup; }
    Viewport& view() const { return find<Viewport>(); }
    QPoint at(const Vec2& place) const { return pixelOfGround(*this, place); }

    void stroke(const Vec2& from, const Vec2& to, Qt::KeyboardModifiers modifiers = {}) const {
        drag(view(), at(from), at(to) - at(from), Qt::LeftButton, modifiers);
    }

    MarkupCell planAt(const Vec2& place) const {
        const auto& markupRaster = settled().scene.markupRaster;
        return markupRaster ? markupRaster->at(terrain().cellAt(place)) : MarkupCell{};
    }

    const Evaluation& settled() const {
        if (!settle()) {
            qFatal("The result does not settle.");
        }
        return result().evaluation();
    }

    /// Those whose middles lie in a rectangle of the map.
    std::vector<Placement> rocksIn(const Vec2& least, const Vec2& most) const {
        std::vector<Placement> rocks = finalRocks(settled());
        std::erase_if(rocks, [&](const Placement& rock) {
            const Bounds bounds = (*settled().scene.library)[rock.prefab]->shape.bounds();
            return !Eigen::AlignedBox2f(least, most).contains(onMap(rock.place(bounds.center())));
        });
        return rocks;
    }

    bool isNear(const MapPoint& point, const Vec2& place) const {
        return (metresOf(terrain(), point) - place).norm() < 1;
    }
};

class PaintingTest : public QObject {
    Q_OBJECT

private slots:
    void noRockShowsOnARoadAndTheCliffIsDressedUpToIt() {
        CliffBench app;
        QVERIFY(gapBesideRoad(app.settled().scene, finalRocks(app.settled()),
                              {"", 8, {{48, 9.6}, {48, 86.4}}}) < 0);
        paintRoad(app, {{44, 10}, {48, 44}, {52, 86}}, 8);
        const Road road = app.markup().roads.at(0);
        QVERIFY(road.width == 8 && road.points.size() == 3 && app.isNear(road.points[1], {48, 44}));
        for (const bool left : {true, false}) {
            const float gap =
                gapBesideRoad(app.settled().scene,
                              app.rocksIn({left ? -50 : 48, 0}, {left ? 48 : 150, 96}), road);
            QVERIFY2(gap >= 0 && gap < 3, qPrintable(QString::number(gap)));
        }

        app.window().document().save(app.pathOf("road.scarp"));
        exportTo(app.project(), app.settled(), {app.pathOf("window.json")});
        QCOMPARE(runProgram(SCARP_CLI, {"bake", nativeText(app.pathOf("road.scarp")), "-o",
                                        nativeText(app.pathOf("cli.json"))})
                     .status,
                 0);
        QCOMPARE(bytesOf(app.pathOf("cli.json")), bytesOf(app.pathOf("window.json")));
    }

    void theRoadsPointsAreMovedAddedAndDeleted() {
        const CliffBench app;
        paintRoad(app, {{20, 20}, {60, 20}}, 6);
        const int steps = app.undoSteps();
        const auto points = [&] { return app.markup().roads.at(0).points; };
        app.trigger("roadTool");
        click(app.view(), app.at({30, 20}));
        QCOMPARE(app.undoSteps(), steps);
        app.stroke({60, 20}, {70, 20});
        QVERIFY(points().size() == 2 && app.isNear(points()[1], {70, 20}));
        app.stroke({40, 20}, {40, 32});
        QVERIFY(points().size() == 3 && app.isNear(points()[1], {40, 32}));
        QVERIFY(app.planAt({40, 32}).rule == CellRule::Exclude);
        app.stroke({8, 8}, {8, 8}, Qt::ControlModifier);
        QVERIFY(points().size() == 4 && app.isNear(points()[0], {8, 8}));
        click(app.view(), app.at({40, 32}));
        QTest::keyClick(&app.view(), Qt::Key_Delete);
        QVERIFY(points().size() == 3 && app.planAt({40, 32}) == MarkupCell{});
        QCOMPARE(app.undoSteps(), steps + 4);

        const Markup before = app.markup();
        HeldButton held(app.view(), app.at({70, 20}));
        held.moveBy({20, 20});
        QVERIFY(app.markup() != before);
        QTest::keyClick(&app.view(), Qt::Key_Escape);
        held.release();
        QVERIFY(app.markup() == before && app.undoSteps() == steps + 4);
    }

    void aStrokeShowsAtOnceAndIsOneUndoStepOrNone() {
        CliffBench app;
        const auto redness = [&](const QImage& image, const Vec2& place) {
            const QColor colour = image.pixelColor(app.at(place));
            return colour.red() - colour.green();
        };
        app.trigger("excludeBrush");
        typeInto(app.find("brush.width"), "10");
        QTest::keyClick(&app.view(), Qt::Key_BracketRight);
        HeldButton held(app.view(), app.at({20, 20}));
        held.moveBy(app.at({50, 20}) - app.at({20, 20}));
        QVERIFY(eventually([&] {
            return redness(app.view().picture().scaled(app.view().size()), {35, 20}) > 40;
        }));
        QTest::keyClick(&app.view(), Qt::Key_Escape);
        held.release();
        QVERIFY(app.markup() == Markup{} && app.undoSteps() == 0);

        app.stroke({20, 20}, {70, 20});
        QCOMPARE(app.undoSteps(), 1);
        QCOMPARE(app.markup().strokes.at(0).polyline.points().size(), 2);
        QCOMPARE(app.markup().strokes.at(0).width, 12);
        QVERIFY(redness(app.picture(), {45, 24}) > 40 && redness(app.picture(), {45, 29}) < 20);
        app.stroke({45, 10}, {45, 30}, Qt::ControlModifier);
        QVERIFY(app.planAt({45, 20}) == MarkupCell{} && app.planAt({30, 20}) != MarkupCell{});
        app.trigger("lookTool");
        QVERIFY(redness(app.picture(), {30, 20}) < 20);
        app.trigger("undo");
        app.trigger("undo");
        QVERIFY(app.settled().scene.markupRaster == nullptr);
    }

    void aStrokeOverASkylineLeavesTheHiddenGroundAlone() {
        const CliffBench app;
        app.view().flyTo({Vec3(10, 0, 10), Vec3(86, 16, 86)}, Vec3(0, -0.8F, -1).normalized());
        app.trigger("excludeBrush");
        typeInto(app.find("brush.width"), "4");
        app.stroke({48, 70}, {48, 4});
        QVERIFY(app.markup().strokes.size() == 2 && app.undoSteps() == 1);
        QVERIFY(app.planAt({48, 52}) != MarkupCell{} && app.planAt({48, 6}) != MarkupCell{});
        QVERIFY(app.planAt({48, 38}) == MarkupCell{});
    }

    void includedGroundGetsRocksUntilItIsErased() {
        const CliffBench app;
        app.trigger("includeBrush");
        app.stroke({30, 75}, {60, 75});
        QVERIFY(app.rocksIn({0, 60}, {96, 96}).size() >= 5);
        app.trigger("eraser");
        typeInto(app.find("brush.width"), "25");
        app.stroke({30, 75}, {60, 75});
        QVERIFY(app.rocksIn({0, 60}, {96, 96}).empty());
    }

    void aZoneGetsItsSizeAndItsRocks() {
        const CliffBench app;
        const std::size_t usual = app.rocksIn({0, 0}, {36, 96}).size();
        app.trigger("zoneBrush");
        typeInto(app.find("brush.width"), "30");
        app.stroke({2, 44}, {33, 44});
        QCOMPARE(app.undoSteps(), 1);
        click(app.find("zone.rockSize.on"));
        typeInto(app.find("zone.rockSize"), "3");
        auto& prefabs = app.find<QListWidget>("zone.prefabs");
        prefabs.setCurrentRow(1);
        QTest::keyClick(&prefabs, Qt::Key_Space);
        QVERIFY(eventually([&] { return app.undoSteps() == 4; }));

        const auto inside = app.rocksIn({0, 0}, {36, 96});
        const auto outside = app.rocksIn({60, 0}, {96, 96});
        QVERIFY(inside.size() > 2 * usual && outside.size() < 2 * usual);
        QCOMPARE(std::ranges::count(inside, 1, &Placement::prefab), std::ssize(inside));
        QVERIFY(std::ranges::count(outside, 1, &Placement::prefab) < std::ssize(outside));
    }

    void thePanelLimitsRenamesRemovesAndClears() {
        const CliffBench app;
        paintRoad(app, {{20, 20}, {60, 20}}, 6);
        app.trigger("addZone");
        app.trigger("addZone");
        auto& list = app.find<QListWidget>("markupList");
        const auto renameTo = [&](const QString& name) {
            app.trigger("renameMarkup");
            auto* editor = list.indexWidget(list.currentIndex());
            QTest::keyClicks(editor, name);
            QTest::keyClick(editor, Qt::Key_Return);
            QApplication::processEvents();
        };
        renameTo("Zone 1");
        QCOMPARE(list.item(1)->text(), "Zone 2");
        renameTo("<b>Scree");
        QCOMPARE(app.markup().zones.at(1).name, "<b>Scree");
        list.setCurrentRow(2);
        app.trigger("removeMarkup");
        QVERIFY(app.markup().roads.empty() && list.count() == 2);

        click(app.find("markup.highest.on"));
        typeInto(app.find("markup.highest"), "8");
        QVERIFY(app.planAt({50, 43.5F}) == MarkupCell{} && app.planAt({50, 44.5F}) != MarkupCell{});
        app.trigger("clearMarkup");
        QVERIFY(app.markup() == Markup{} && !app.find("markup.highest").isEnabled());
    }

    void aMaskIsImportedWatchedAndRelinked() {
        const CliffBench app;
        const auto writeMask = [&](int side, Qt::GlobalColor colour) {
            QImage image(side, side, QImage::Format_RGB32);
            image.fill(colour);
            QVERIFY(image.save(nativeText(app.pathOf("mask.png"))));
        };
        writeMask(4, Qt::white);
        app.trigger("excludeBrush");
        app.trigger("addMasks");
        app.answerFileDialog(app.pathOf("mask.png"));
        QVERIFY(finalRocks(app.settled()).empty());
        choose(app.find("mask.paint"), "A new zone");
        QVERIFY(app.planAt({50, 50}) == (MarkupCell{CellRule::BySlope, 1}));
        writeMask(40, Qt::black);
        QVERIFY(eventually([&] { return app.planAt({50, 50}) == MarkupCell{}; }));

        std::filesystem::rename(app.pathOf("mask.png"), app.pathOf("moved.png"));
        QVERIFY(eventually([&] { return app.notice("problem").contains("mask.png is missing"); }));
        named<QPushButton>(app.find("problem")).click();
        app.answerFileDialog(app.pathOf("moved.png"));
        QVERIFY(app.settle() && app.notice("problem").isEmpty());
        QVERIFY(app.markup().masks.at(0) == (MaskImage{app.pathOf("moved.png"), Paint::Zone, 1}));
    }
};

SCARP_SUITE(PaintingTest)

} // namespace scarp::test

#include "painting_test.moc"
