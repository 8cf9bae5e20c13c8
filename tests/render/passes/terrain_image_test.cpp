#include "tests/render/render_fixture.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class TerrainImageTest : public QObject {
    Q_OBJECT

    static Overlay cellsOf(std::vector<Overlay::PaintedCell> cells) {
        return {std::move(cells), {}, {}, {}, {}, {}};
    }

private slots:
    void withoutAContextTheErrorNamesTheVersion() {
        QVERIFY(errorOf([] { const Renderer renderer; }).contains("needs OpenGL 3.3"));
    }

    void nothingToDrawLeavesSky() {
        RenderFixture fixture(flatGround(2));
        fixture.renderer.setTerrain(nullptr);
        fixture.shoot();
        QCOMPARE(fixture.pixelsThatAre(isSky), 256 * 192);
    }

    void aCellIsPaintedUpToItsBorders() {
        RenderFixture fixture(flatGround(9));
        fixture.show(cellsOf({{{2, 5}, pureRed}, {{3, 5}, pureBlue}}));
        for (const auto quality :
             {RenderQuality::Draft, RenderQuality::Normal, RenderQuality::Best}) {
            fixture.options.quality = quality;
            fixture.shoot();
            QVERIFY(isRed(fixture.colourAt({2.12F, 0, 5.12F})));
            QVERIFY(isRed(fixture.colourAt({2.88F, 0, 5.88F})));
            QVERIFY(isBlue(fixture.colourAt({3.12F, 0, 5.5F})));
            QVERIFY(!isRed(fixture.colourAt({1.88F, 0, 5.5F})));
            QVERIFY(!isRed(fixture.colourAt({2.5F, 0, 6.12F})));
        }
    }

    void newCellsReplaceTheOldWithoutRedrawingTheGround() {
        RenderFixture fixture(flatGround(9));
        fixture.show(cellsOf({{{2, 5}, pureRed}}));
        QVERIFY(fixture.shoot().triangles > 0);
        fixture.show(cellsOf({{{6, 1}, pureBlue}}));
        QCOMPARE(fixture.shoot().triangles, 0);
        QCOMPARE(fixture.pixelsThatAre(isRed), 0);
        QVERIFY(isBlue(fixture.colourAt({6.5F, 0, 1.5F})));
    }

    void theWidestMapStillShowsSingleCells() {
        RenderFixture fixture(std::make_shared<Heightfield>(Grid<float>(maxSamplesPerSide, 9), 1));
        fixture.show(cellsOf({{{16381, 4}, pureRed}, {{16382, 4}, pureBlue}, {{3, 4}, pureRed}}));
        for (const float x : {16381.5F, 3.5F}) {
            fixture.camera.lookAt({x, 0, 4}, 12, 0, radians(60));
            QVERIFY(fixture.shoot().triangles < 50000);
            QVERIFY(isRed(fixture.colourAt({x, 0, 4.5F})));
            QVERIFY(!isRed(fixture.colourAt({x - 1, 0, 4.5F})));
            QCOMPARE(isBlue(fixture.colourAt({x + 1, 0, 4.5F})), x > 100);
        }
    }

    void theSkyShowsThroughAHole() {
        RenderFixture fixture(terrainOf(
            33, 33, [](float x, float z) { return std::hypot(x - 10, z - 20) < 4 ? NAN : 0; }));
        fixture.shoot();
        QVERIFY(isSky(fixture.colourAt({10, 0, 20})));
        QVERIFY(!isSky(fixture.colourAt({20, 0, 10})));
    }

    void chunksMeetWithoutCracks() {
        RenderFixture fixture(roughTerrain(700, 3));
        fixture.options.shadows = false;
        for (const float distance : {60.0F, 380.0F}) {
            fixture.camera.lookAt({384, 0, 384}, distance + 60, 0.4F, radians(80));
            fixture.shoot();
            QCOMPARE(fixture.pixelsThatAre(isSky), 0);
        }
    }

    void theWorkFollowsTheViewAndNotTheMap() {
        const auto trianglesOf = [](int side) {
            Grid<float> heights(side, side);
            for (int row = 0; row < side; ++row) {
                std::ranges::fill(heights.row(row), row / 24 % 2 == 0 ? 0 : 12);
            }
            RenderFixture fixture(std::make_shared<Heightfield>(std::move(heights), 1));
            fixture.options.shadows = false;
            // Away from the map's sides, which reach deeper on a larger map.
            fixture.camera.lookAt({256, 0, 256}, 100, 0, radians(60));
            return fixture.shoot().triangles;
        };
        QCOMPARE(trianglesOf(2049), trianglesOf(513));
    }

    void steepGroundIsBareAndLevelGroundIsGreener() {
        const TerrainPtr wall = straightWall(60, 14, 10);
        RenderFixture fixture(wall);
        fixture.options.shadows = false;
        fixture.shoot();
        const auto greenness = [&](float z) {
            const QColor colour = fixture.colourAt(wall->onGround({30, z}));
            return colour.greenF() / colour.redF();
        };
        QVERIFY(greenness(10) > 1.1F * greenness(25));
    }

    void aShadowFallsAwayFromTheSun() {
        RenderFixture fixture(roundMesa(12, 25, 5));
        const Vec3 west(38, 0, 64);
        const Vec3 east(90, 0, 64);
        fixture.options.sun.bearing = 270;
        fixture.shoot();
        QVERIFY(fixture.brightnessAt(east) < 0.75 * fixture.brightnessAt(west));
        fixture.options.sun.bearing = 90;
        fixture.shoot();
        QVERIFY(fixture.brightnessAt(west) < 0.75 * fixture.brightnessAt(east));
        fixture.options.shadows = false;
        fixture.shoot();
        QVERIFY(fixture.brightnessAt(west) > 0.8 * fixture.brightnessAt(east));
    }

    void shadowsAreRedrawnOnlyWhenNeeded() {
        RenderFixture fixture(roundMesa(12, 25, 5));
        QCOMPARE(fixture.shoot().shadowMaps, 1);
        fixture.camera.orbit(fixture.camera.target(), 1, -0.5F);
        QCOMPARE(fixture.shoot().shadowMaps, 0);
        fixture.showRocks({boxMesh({4, 4, 4})}, {{.position = {20, 0, 20}}});
        QCOMPARE(fixture.shoot().shadowMaps, 1);
    }

    void aLineShowsOnTheGroundButNotThroughAHill() {
        RenderFixture fixture(roundMesa(25, 25, 5));
        fixture.show(
            {{},
             {{{50, 0, 110}, {78, 0, 110}, pureRed, 4}, {{55, 0, 20}, {73, 0, 20}, pureBlue, 4}},
             {},
             {},
             {},
             {}});
        fixture.camera.lookAt({64, 0, 100}, 90, 0, radians(8));
        fixture.shoot();
        const double length = 28 * fixture.camera.focalLength() / 80;
        QVERIFY(std::abs(fixture.pixelsThatAre(isRed) / length - 3.5) < 1);
        QCOMPARE(fixture.pixelsThatAre(isBlue), 0);
        fixture.camera.viewFromTop(Bounds(Vec3::Zero(), Vec3(128, 0, 128)));
        fixture.shoot();
        QVERIFY(isBlue(fixture.colourAt({64, 0, 20})));
    }

    void aLineMayRunPastTheCamera() {
        const TerrainPtr ground = flatGround(65);
        RenderFixture fixture(ground);
        fixture.show({{}, {{{33, 0, 64}, {33, 0, 0}, pureRed, 5}}, {}, {}, {}, {}});
        fixture.camera.viewFromGround(*ground, {32, 40}, {32, 0, 20});
        fixture.shoot();
        QVERIFY(isRed(fixture.colourAt({33, 0, 30})));
        QVERIFY(!isRed(fixture.colourAt({31, 0, 30})));
    }

    void aBoxIsDrawnByItsEdges() {
        RenderFixture fixture(flatGround(33));
        const OrientedBox box{{16, 3, 16}, turnAbout(Vec3::UnitY(), 0.5F), {14, 4, 8}};
        fixture.show({{}, {}, {{box, pureRed}}, {}, {}, {}});
        fixture.options.quality = RenderQuality::Best;
        fixture.shoot();
        for (const Vec3& edge : {Vec3(0, 1, 1), Vec3(0, 1, -1), Vec3(1, 1, 0), Vec3(-1, 1, 0)}) {
            const QColor colour = fixture.colourAt(box.pointAt(edge));
            QVERIFY(colour.red() > 1.5 * colour.green());
        }
        QVERIFY(!isRed(fixture.colourAt(box.centre)));
    }

    void anOversizePictureIsRefused() {
        RenderFixture fixture(flatGround(2));
        fixture.camera.setViewport(largestImageSide + 1, 16);
        QVERIFY(errorOf([&] { fixture.shoot(); }).contains("pixels a side"));
    }
};

SCARP_SUITE(TerrainImageTest)

} // namespace scarp::test

#include "terrain_image_test.moc"
