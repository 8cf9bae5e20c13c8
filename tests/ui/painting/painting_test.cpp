#include "core/direction/markup_edits.h"
#include "core/io/export/export.h"
#include "tests/support/suite.h"
#include "tests/ui/painting/road_painting.h"
#include "ui/viewport/viewport.h"

#include <QListWidget>
#include <QProcess>
#include <QPushButton>

namespace scarp::test {

/// The window, looking down on 96 m of cliff that rises 16 m from z = 40 to z = 48.
struct CliffBench : Workbench {
    CliffBench() {
        writeTerrain("hills.r32",
                     *terrainOf(97, 97, [](float, float z) { return 16 * ramp(z, 40, 48); }));
        QVERIFY(eventually([this] { return terrain().bounds().max().y() == 16; }) && settle());
        trigger("topView");
    }

    const Heightfield& terrain() const { return *result().picture().scene.terrain; }
    Markup markup() const { return project().markup; }
    Viewport& view() const { return find<Viewport>(); }
    QPoint at(const Vec2& place) const { return pixelOfGround(*this, place); }

    void stroke(const Vec2& from, const Vec2& to, Qt::KeyboardModifiers modifiers = {}) const {
        drag(view(), at(from), at(to) - at(from), Qt::LeftButton, modifiers);
    }

    PlanCell planAt(const Vec2& place) const {
        const auto& plan = settled().scene.plan;
        return plan ? plan->at(terrain().cellAt(place)) : PlanCell{};
    }

    const Evaluation& settled() const {
        if (!settle()) {
            qFatal("The result does not settle.");
        }
        return result().evaluation();
    }

    /// Those whose middles lie in a rectangle of the map.
    std::vector<Placement> rocksIn(const Vec2& least, const Vec2& most) const {
        std::vector<Placement> rocks = settled().rocks();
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
        CliffBench bench;
        QVERIFY(gapBesideRoad(bench.settled().scene, bench.settled().rocks(),
                              {"", 8, {{0.5, 0.1}, {0.5, 0.9}}}) < 0);
        paintRoad(bench, {{44, 10}, {48, 44}, {52, 86}}, 8);
        const Road road = bench.markup().roads.at(0);
        QVERIFY(road.width == 8 && road.points.size() == 3 &&
                bench.isNear(road.points[1], {48, 44}));
        for (const bool left : {true, false}) {
            const float gap =
                gapBesideRoad(bench.settled().scene,
                              bench.rocksIn({left ? -50 : 48, 0}, {left ? 48 : 150, 96}), road);
            QVERIFY2(gap >= 0 && gap < 3, qPrintable(QString::number(gap)));
        }

        bench.window().document().save(bench.pathOf("road.scarp"));
        exportRocks(bench.project(), bench.settled(), {bench.pathOf("window.json")});
        QCOMPARE(QProcess::execute(SCARP_CLI, {"bake", nativeText(bench.pathOf("road.scarp")), "-o",
                                               nativeText(bench.pathOf("cli.json"))}),
                 0);
        QCOMPARE(bytesOf(bench.pathOf("cli.json")), bytesOf(bench.pathOf("window.json")));
    }

    void theRoadsPointsAreMovedAddedAndDeleted() {
        const CliffBench bench;
        paintRoad(bench, {{20, 20}, {60, 20}}, 6);
        const int steps = bench.undoSteps();
        const auto points = [&] { return bench.markup().roads.at(0).points; };
        bench.trigger("roadTool");
        click(bench.view(), bench.at({30, 20}));
        QCOMPARE(bench.undoSteps(), steps);
        bench.stroke({60, 20}, {70, 20});
        QVERIFY(points().size() == 2 && bench.isNear(points()[1], {70, 20}));
        bench.stroke({40, 20}, {40, 32});
        QVERIFY(points().size() == 3 && bench.isNear(points()[1], {40, 32}));
        QVERIFY(bench.planAt({40, 32}).rule == CellRule::Exclude);
        bench.stroke({8, 8}, {8, 8}, Qt::ControlModifier);
        QVERIFY(points().size() == 4 && bench.isNear(points()[0], {8, 8}));
        click(bench.view(), bench.at({40, 32}));
        QTest::keyClick(&bench.view(), Qt::Key_Delete);
        QVERIFY(points().size() == 3 && bench.planAt({40, 32}) == PlanCell{});
        QCOMPARE(bench.undoSteps(), steps + 4);

        const Markup before = bench.markup();
        HeldButton held(bench.view(), bench.at({70, 20}));
        held.moveBy({20, 20});
        QVERIFY(bench.markup() != before);
        QTest::keyClick(&bench.view(), Qt::Key_Escape);
        held.release();
        QVERIFY(bench.markup() == before && bench.undoSteps() == steps + 4);
    }

    void aStrokeShowsAtOnceAndIsOneUndoStepOrNone() {
        CliffBench bench;
        const auto redness = [&](const QImage& image, const Vec2& place) {
            const QColor colour = image.pixelColor(bench.at(place));
            return colour.red() - colour.green();
        };
        bench.trigger("excludeBrush");
        typeInto(bench.find("brush.width"), "10");
        QTest::keyClick(&bench.view(), Qt::Key_BracketRight);
        HeldButton held(bench.view(), bench.at({20, 20}));
        held.moveBy(bench.at({50, 20}) - bench.at({20, 20}));
        QVERIFY(eventually([&] { return redness(bench.view().grabFramebuffer(), {35, 20}) > 40; }));
        QTest::keyClick(&bench.view(), Qt::Key_Escape);
        held.release();
        QVERIFY(bench.markup() == Markup{} && bench.undoSteps() == 0);

        bench.stroke({20, 20}, {70, 20});
        QCOMPARE(bench.undoSteps(), 1);
        QCOMPARE(bench.markup().strokes.at(0).trail.points().size(), 2);
        QCOMPARE(bench.markup().strokes.at(0).width, 0.125);
        QVERIFY(redness(bench.picture(), {45, 24}) > 40 && redness(bench.picture(), {45, 29}) < 20);
        bench.stroke({45, 10}, {45, 30}, Qt::ControlModifier);
        QVERIFY(bench.planAt({45, 20}) == PlanCell{} && bench.planAt({30, 20}) != PlanCell{});
        bench.trigger("lookTool");
        QVERIFY(redness(bench.picture(), {30, 20}) < 20);
        bench.trigger("undo");
        bench.trigger("undo");
        QVERIFY(bench.settled().scene.plan == nullptr);
    }

    void aStrokeOverASkylineLeavesTheHiddenGroundAlone() {
        const CliffBench bench;
        bench.view().flyTo({Vec3(10, 0, 10), Vec3(86, 16, 86)}, Vec3(0, -0.8F, -1).normalized());
        bench.trigger("excludeBrush");
        typeInto(bench.find("brush.width"), "4");
        bench.stroke({48, 70}, {48, 4});
        QVERIFY(bench.markup().strokes.size() == 2 && bench.undoSteps() == 1);
        QVERIFY(bench.planAt({48, 52}) != PlanCell{} && bench.planAt({48, 6}) != PlanCell{});
        QVERIFY(bench.planAt({48, 38}) == PlanCell{});
    }

    void includedGroundGetsRocksUntilItIsErased() {
        const CliffBench bench;
        bench.trigger("includeBrush");
        bench.stroke({30, 75}, {60, 75});
        QVERIFY(bench.rocksIn({0, 60}, {96, 96}).size() >= 5);
        bench.trigger("eraser");
        typeInto(bench.find("brush.width"), "25");
        bench.stroke({30, 75}, {60, 75});
        QVERIFY(bench.rocksIn({0, 60}, {96, 96}).empty());
    }

    void aZoneGetsItsSizeAndItsRocks() {
        const CliffBench bench;
        const std::size_t usual = bench.rocksIn({0, 0}, {36, 96}).size();
        bench.trigger("zoneBrush");
        typeInto(bench.find("brush.width"), "30");
        bench.stroke({2, 44}, {33, 44});
        QCOMPARE(bench.undoSteps(), 1);
        click(bench.find("zone.rockSize.on"));
        typeInto(bench.find("zone.rockSize"), "3");
        auto& prefabs = bench.find<QListWidget>("zone.prefabs");
        prefabs.setCurrentRow(1);
        QTest::keyClick(&prefabs, Qt::Key_Space);
        QVERIFY(eventually([&] { return bench.undoSteps() == 4; }));

        const auto inside = bench.rocksIn({0, 0}, {36, 96});
        const auto outside = bench.rocksIn({60, 0}, {96, 96});
        QVERIFY(inside.size() > 2 * usual && outside.size() < 2 * usual);
        QCOMPARE(std::ranges::count(inside, 1, &Placement::prefab), std::ssize(inside));
        QVERIFY(std::ranges::count(outside, 1, &Placement::prefab) < std::ssize(outside));
    }

    void thePanelLimitsRenamesRemovesAndClears() {
        const CliffBench bench;
        paintRoad(bench, {{20, 20}, {60, 20}}, 6);
        bench.trigger("addZone");
        bench.trigger("addZone");
        auto& list = bench.find<QListWidget>("markupList");
        const auto renameTo = [&](const QString& name) {
            bench.trigger("renameMarkup");
            auto* editor = list.indexWidget(list.currentIndex());
            QTest::keyClicks(editor, name);
            QTest::keyClick(editor, Qt::Key_Return);
            QApplication::processEvents();
        };
        renameTo("Zone 1");
        QCOMPARE(list.item(1)->text(), "Zone 2");
        renameTo("<b>Scree");
        QCOMPARE(bench.markup().zones.at(1).name, "<b>Scree");
        list.setCurrentRow(2);
        bench.trigger("removeMarkup");
        QVERIFY(bench.markup().roads.empty() && list.count() == 2);

        click(bench.find("markup.highest.on"));
        typeInto(bench.find("markup.highest"), "8");
        QVERIFY(bench.planAt({50, 43.5F}) == PlanCell{} && bench.planAt({50, 44.5F}) != PlanCell{});
        bench.trigger("clearMarkup");
        QVERIFY(bench.markup() == Markup{} && !bench.find("markup.highest").isEnabled());
    }

    void aMaskIsImportedWatchedAndRelinked() {
        const CliffBench bench;
        const auto writeMask = [&](int side, Qt::GlobalColor colour) {
            QImage image(side, side, QImage::Format_RGB32);
            image.fill(colour);
            QVERIFY(image.save(nativeText(bench.pathOf("mask.png"))));
        };
        writeMask(4, Qt::white);
        bench.trigger("excludeBrush");
        bench.trigger("addMasks");
        bench.answerFileDialog(bench.pathOf("mask.png"));
        QVERIFY(bench.settled().rocks().empty());
        choose(bench.find("mask.paint"), "A new zone");
        QVERIFY(bench.planAt({50, 50}) == (PlanCell{CellRule::BySlope, 1}));
        writeMask(40, Qt::black);
        QVERIFY(eventually([&] { return bench.planAt({50, 50}) == PlanCell{}; }));

        std::filesystem::rename(bench.pathOf("mask.png"), bench.pathOf("moved.png"));
        QVERIFY(
            eventually([&] { return bench.notice("problem").contains("mask.png is missing"); }));
        named<QPushButton>(bench.find("problem")).click();
        bench.answerFileDialog(bench.pathOf("moved.png"));
        QVERIFY(bench.settle() && bench.notice("problem").isEmpty());
        QVERIFY(bench.markup().masks.at(0) ==
                (MaskImage{bench.pathOf("moved.png"), Paint::Zone, 1}));
    }
};

SCARP_SUITE(PaintingTest)

} // namespace scarp::test

#include "painting_test.moc"
