#include "core/geometry/noise.h"
#include "core/io/project/project_file.h"
#include "core/placement/rocks.h"
#include "tests/support/levels.h"
#include "tests/support/run_program.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/tools/editing/rock_gestures.h"
#include "tests/ui/tools/painting/road_painting.h"
#include "ui/viewport/viewport.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>

namespace scarp::test {

/// The window, looking down on a beach, a cliff from z = 60 to z = 68, and two knolls behind it.
struct CoastBench : WindowFixture {
    static inline const Vec2 crag{30, 100};
    static inline const Vec2 bank{95, 100};

    CoastBench() {
        writeTerrain("hills.r32", *terrainOf(129, 129, [](float x, float z) {
                         const Vec2 place(x, z);
                         return z / 15 + 20 * ramp(z, 60, 68) +
                                12 *
                                    ramp((place - crag).norm() + smoothNoise(place / 5, 1), 18, 8) +
                                12 * ramp((place - bank).norm(), 18, 8);
                     }));
        window().resize(1300, 760);
        QVERIFY(
            eventually([this] { return result().shownResult().scene.terrain->columns() == 129; }) &&
            settle());
        trigger("topView");
    }

    Viewport& view() const { return find<Viewport>(); }
    QTreeWidget& layers() const { return find<QTreeWidget>("layerList"); }
    QPoint at(const Vec2& place) const { return pixelOfGround(*this, place); }

    void trace(const std::vector<Vec2>& places) const {
        HeldButton button(view(), at(places.front()));
        for (std::size_t index = 1; index < places.size(); ++index) {
            button.moveBy(at(places[index]) - at(places[index - 1]));
        }
        button.release();
    }

    void chooseLayer(int row) const {
        click(*layers().viewport(), layers().visualItemRect(layers().topLevelItem(row)).center());
    }
    void press(const QString& button) const { find<QAbstractButton>(button).click(); }

    Dressing dressing() const {
        if (!settle() || !result().dressing()) {
            qFatal("The result does not settle: %s", qPrintable(result().error()));
        }
        return *result().dressing();
    }

    void lockInto(const std::string& name) const {
        const std::size_t before = project().locks.size();
        answerFileDialog(pathOf(name));
        QVERIFY(eventually([&] { return project().locks.size() > before; }) && settle());
    }
};

class LevelTest : public QObject {
    Q_OBJECT

    static void giveTheEastItsOwnStyle(CoastBench& app) {
        app.trigger("zoneBrush");
        typeInto(app.find("brush.width"), "30");
        app.trace({{95, 64}, {128, 64}});
        app.press("zone.ownStyle");
        app.trigger("lookTool");
        choose(app.find("preset"), "Columns");
    }

    static void teachTheCrags(CoastBench& app) {
        app.trigger("addLayer.default");
        app.press("where.lowest.on");
        typeInto(app.find("where.lowest"), "26");
        typeInto(app.find("rockSize"), "3");
        app.trigger("rockHereBrush");
        typeInto(app.find("examples.width"), "7");
        app.trace({CoastBench::crag + Vec2(-12, -4), CoastBench::crag + Vec2(-6, -12),
                   CoastBench::crag + Vec2(6, -12), CoastBench::crag + Vec2(12, -4)});
        app.trigger("noRockHereBrush");
        app.trace({CoastBench::bank + Vec2(-24, 0), CoastBench::bank + Vec2(24, 0)});
        app.trace({CoastBench::bank + Vec2(0, -22), CoastBench::bank + Vec2(0, 22)});
        QVERIFY(app.settle());
        const Overlay& tint = *app.result().shownResult().overlay;
        QVERIFY(!tint.rocks && tint.cells.size() > 500);
        app.trigger("lookTool");
    }

private slots:
    void withOneLayerTheWindowShowsNoList() {
        const Scratch user;
        const WindowFixture app(user.folder());
        QVERIFY(!app.find("layerPanel").isVisible() && app.find("simple.sink").isVisible() &&
                !app.find("simple.gaps").isVisible());
        app.trigger("addLayer.shore");
        QVERIFY(app.settle() && app.project().markup.waterLevel);
        QVERIFY(app.find("layerList").isVisible() && !app.find("simple.sink").isVisible());
        typeInto(app.find("simple.gaps"), "55");
        const Stage edging = app.project().layers[1].recipe.stages.at(3);
        QCOMPARE(std::get<double>(edging.values[edging.indexOf("gaps")]), 55);
        app.trigger("undo");
        app.trigger("undo");
        QVERIFY(!app.find("layerPanel").isVisible() && app.settle() &&
                !app.project().markup.waterLevel);
    }

    void anEdgingPresetLeavesTheCliffsDressed() {
        const WindowFixture app;
        const Layer cliffs = app.project().firstLayer();
        auto& presets = app.find<QComboBox>("preset");
        for (const char* preset : {"Shore", "Scree", "Shore"}) {
            emit presets.activated(presets.findText(preset));
        }
        QCOMPARE(app.project().layers.size(), 3);
        QVERIFY(app.project().firstLayer() == cliffs && app.undoSteps() == 2);
        emit presets.activated(presets.findText("Columns"));
        QVERIFY(app.project().firstLayer().recipe == findBuiltinPreset("columns")->recipe);
        QCOMPARE(app.project().firstLayer().rockSize, cliffs.rockSize);
        QCOMPARE(app.project().layers.size(), 3);
    }

    void aPresetRestoresCliffsWhoseMatchingIsBypassed() {
        WindowFixture app;
        app.window().document().editLayer(
            "Bypass", [](Layer& layer) { layer.recipe.set("match.bypass=true"); });
        auto& presets = app.find<QComboBox>("preset");
        emit presets.activated(presets.findText("Columns"));
        QCOMPARE(app.project().layers.size(), 1);
        QVERIFY(app.project().firstLayer().recipe == findBuiltinPreset("columns")->recipe);
    }

    void theListRenamesMovesHidesAndSolos() {
        CoastBench app;
        app.trigger("addLayer.scree");
        const Dressing both = app.dressing();
        QCOMPARE(app.stageIds().front(), "mask");
        QCOMPARE(app.window().document().layer().recipe.stages.front().id, "lines");
        QCOMPARE(app.layers().topLevelItem(1)->text(1),
                 QString::number(both.layers()[1].rocks->size()));
        app.trigger("renameLayer");
        auto& editor = named<QLineEdit>(app.layers());
        editor.setText("Talus");
        QTest::keyClick(&editor, Qt::Key_Return);
        QVERIFY(eventually([&] { return app.project().layers[1].name == "Talus"; }));

        const auto shown = [&] {
            return app.settle() ? *app.result().shownResult().overlay->rocks
                                : std::vector<Placement>();
        };
        QVERIFY(identical(shown(), *both.rocks()));
        app.trigger("soloLayer");
        QVERIFY(identical(shown(), *both.layers()[1].rocks));
        app.trigger("soloLayer");
        app.layers().topLevelItem(1)->setCheckState(0, Qt::Unchecked);
        QVERIFY(identical(shown(), *both.layers()[0].rocks));
        app.trigger("moveLayerUp");
        QVERIFY(app.project().firstLayer().name == "Talus" &&
                app.window().document().layerIndex() == 0);
        app.chooseLayer(1);
        app.trigger("removeLayer");
        QVERIFY(app.project().layers.size() == 1 && app.find("layerList").isVisible());
    }

    void whereALayerGoesShowsLiveAsATint() {
        CoastBench app;
        app.trigger("layerWhere");
        const auto tinted = [&] {
            return app.settle() ? app.result().shownResult().overlay->cells.size() : 0;
        };
        const std::size_t steep = tinted();
        app.press("where.minSlope.on");
        typeInto(app.find("where.minSlope"), "65");
        QVERIFY(tinted() > 900 && tinted() < steep - 900);
        app.press("where.tint");
        QVERIFY(tinted() == 0 && app.result().shownResult().overlay->rocks);
        QVERIFY(rocksWhere(app.dressing(), [](const Vec3& point) {
                    return (onMap(point) - CoastBench::bank).norm() < 20;
                }).empty());
    }

    void rocksOfAnyLayerAreEditedUnlessTheyAreLocked() {
        CoastBench app;
        giveTheEastItsOwnStyle(app);
        app.chooseLayer(0);
        const Dressing before = app.dressing();
        const RockGestures gestures(app);
        const auto deleteAt = [&](const Vec2& place) {
            app.trigger("moveTool");
            click(app.view(), app.at(place));
            const Placement rock = gestures.editor().selected().at(0);
            app.trigger("deleteRocks");
            return rock;
        };
        const Placement east = deleteAt({115, 64});
        QVERIFY(east.layer == 1 && findRock(*app.dressing().rocks(), east.id) == nullptr);
        QVERIFY(identical(*app.dressing().layers()[0].rocks, *before.layers()[0].rocks));

        app.trigger("lockLayer");
        app.lockInto("cliffs.scarplock");
        const Placement west = deleteAt({30, 64});
        SCARP_VERIFY_CONTAINS(app.notice("failure"), "locked rock");
        QVERIFY(findRock(*app.dressing().rocks(), west.id) != nullptr &&
                app.project().edits.size() == 1);
        app.trigger("rerollArea");
        SCARP_VERIFY_CONTAINS(app.notice("failure"), "cannot be rerolled");
        QVERIFY(app.project().rerolls.empty());
        app.trigger("lockLayer");
        QVERIFY(app.project().locks.empty());
    }

    void aWholeLevelIsBuiltSavedReopenedAndBakedTheSame() {
        CoastBench app;
        const Project start = app.project();
        app.trigger("layerWhere");
        app.press("where.highest.on");
        typeInto(app.find("where.highest"), "26");
        giveTheEastItsOwnStyle(app);
        teachTheCrags(app);
        app.trigger("addLayer.scree");
        app.trigger("addLayer.shore");
        paintRoad(app, {{4, 40}, {60, 34}, {124, 42}}, 3);
        app.trigger("roadTool");
        click(app.view(), app.at({60, 34}));
        app.press("road.smooth");
        app.trigger("addLayer.path edge");
        app.trigger("detailBrush");
        app.press("detail.roads");
        typeInto(app.find("detail.near"), "90");
        app.trigger("addObstacles");
        const QByteArray house = "v 55 0 52\nv 65 0 52\nv 65 0 62\nv 55 0 62\nv 60 18 57\nf 2 1 "
                                 "5\nf 3 2 5\nf 4 3 5\nf 1 4 5\n";
        app.answerFileDialog(app.write("house.obj", house));
        app.trigger("lockTool");
        QVERIFY(app.settle());
        app.trace({{2, 52}, {40, 52}, {40, 74}, {2, 74}});
        app.lockInto("wall.scarplock");
        app.trigger("lookTool");

        const auto isOnWall = [](const Vec3& point) {
            return point.x() > 8 && point.x() < 33 && std::abs(point.z() - 63) < 5;
        };
        const std::vector<Placement> wall = rocksWhere(app.dressing(), isOnWall);
        app.chooseLayer(0);
        typeInto(app.find("seed"), "7");
        const Dressing built = app.dressing();
        QVERIFY(wall.size() > 3 && identical(rocksWhere(built, isOnWall), wall));
        QCOMPARE(built.layers().size(), 6);
        for (const DressedLayer& layer : built.layers()) {
            QVERIFY2(layer.rocks->size() > 10, layer.name.c_str());
        }
        QVERIFY(app.project().markup.roads.at(0).isSmooth && built.scene().obstacles);
        QVERIFY(coverWhere(built, [](const Vec3& point) {
                    return (onMap(point) - CoastBench::crag).norm() < 22;
                }) > 0.7);
        QVERIFY(coverWhere(built, [](const Vec3& point) {
                    return (onMap(point) - CoastBench::bank).norm() < 22;
                }) < 0.2);

        app.exportTo(app.pathOf("window.json"));
        QVERIFY(eventually([&] { return !bytesOf(app.pathOf("window.json")).isEmpty(); }));
        app.trigger("saveProject");
        app.answerFileDialog(app.pathOf("level.scarp"));
        const Project saved = app.project();
        while (app.window().document().history().canUndo()) {
            app.trigger("undo");
        }
        QVERIFY(app.project() == start);

        WindowFixture reopened;
        reopened.window().openFile(app.pathOf("level.scarp"));
        QVERIFY(reopened.settle() && reopened.project() == saved);
        QVERIFY(identical(*reopened.result().dressing()->rocks(), *built.rocks()));
        const ProgramRun bake =
            runProgram(SCARP_CLI, {"bake", nativeText(app.pathOf("level.scarp")), "-o",
                                   nativeText(app.pathOf("cli.json"))});
        QVERIFY2(bake.status == 0, qPrintable(bake.messages));
        QCOMPARE(bytesOf(app.pathOf("cli.json")), bytesOf(app.pathOf("window.json")));
    }

    void theWaterAndTheObstaclesAreSeenAndTheirFilesWatched() {
        CoastBench app;
        const auto colourAt = [&](const Vec2& place) {
            return app.picture().pixelColor(app.at(place));
        };
        const auto isBlue = [](const QColor& colour) { return colour.blue() > colour.red() + 20; };
        QVERIFY(!isBlue(colourAt({64, 8})) && !isBlue(colourAt({64, 40})));
        app.trigger("excludeBrush");
        app.press("markup.waterLevel.on");
        typeInto(app.find("markup.waterLevel"), "2");
        app.trigger("lookTool");
        QVERIFY(isBlue(colourAt({64, 8})) && !isBlue(colourAt({64, 40})));

        const auto roofAt = [](int x) {
            return QString("v %1 4 34\nv %2 4 34\nv %2 4 46\nv %1 4 46\nf 4 3 2 1\n")
                .arg(x - 6)
                .arg(x + 6)
                .toUtf8();
        };
        app.trigger("addObstacles");
        app.answerFileDialog(app.write("roof.obj", roofAt(64)));
        QVERIFY(isBlue(colourAt({64, 40})));
        app.write("roof.obj", roofAt(100));
        QVERIFY(eventually([&] {
                    return isBlue(colourAt({100, 40}));
                }) &&
                !isBlue(colourAt({64, 40})));
    }
};

SCARP_SUITE(LevelTest)

} // namespace scarp::test

#include "level_test.moc"
