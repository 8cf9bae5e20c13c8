#include "tests/render/studio.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class GroundPictureTest : public QObject {
    Q_OBJECT

    static Overlay cellsOf(std::vector<Overlay::PaintedCell> cells) {
        return {std::move(cells), {}, {}, {}, {}, {}};
    }

private slots:
    void withoutAContextTheErrorNamesTheVersion() {
        QVERIFY(errorOf([] { const Renderer renderer; }).contains("needs OpenGL 3.3"));
    }

    void nothingToDrawLeavesSky() {
        Studio studio(flatGround(2));
        studio.renderer.setTerrain(nullptr);
        studio.shoot();
        QCOMPARE(studio.pixelsThatAre(isSky), 256 * 192);
    }

    void aCellIsPaintedUpToItsBorders() {
        Studio studio(flatGround(9));
        studio.show(cellsOf({{{2, 5}, pureRed}, {{3, 5}, pureBlue}}));
        for (const auto quality :
             {PictureQuality::Draft, PictureQuality::Normal, PictureQuality::Best}) {
            studio.options.quality = quality;
            studio.shoot();
            QVERIFY(isRed(studio.colourAt({2.12F, 0, 5.12F})));
            QVERIFY(isRed(studio.colourAt({2.88F, 0, 5.88F})));
            QVERIFY(isBlue(studio.colourAt({3.12F, 0, 5.5F})));
            QVERIFY(!isRed(studio.colourAt({1.88F, 0, 5.5F})));
            QVERIFY(!isRed(studio.colourAt({2.5F, 0, 6.12F})));
        }
    }

    void newCellsReplaceTheOldWithoutRedrawingTheGround() {
        Studio studio(flatGround(9));
        studio.show(cellsOf({{{2, 5}, pureRed}}));
        QVERIFY(studio.shoot().triangles > 0);
        studio.show(cellsOf({{{6, 1}, pureBlue}}));
        QCOMPARE(studio.shoot().triangles, 0);
        QCOMPARE(studio.pixelsThatAre(isRed), 0);
        QVERIFY(isBlue(studio.colourAt({6.5F, 0, 1.5F})));
    }

    void theWidestMapStillShowsSingleCells() {
        Studio studio(std::make_shared<Heightfield>(Grid<float>(maxSamplesPerSide, 9), 1));
        studio.show(cellsOf({{{16381, 4}, pureRed}, {{16382, 4}, pureBlue}, {{3, 4}, pureRed}}));
        for (const float x : {16381.5F, 3.5F}) {
            studio.camera.lookAt({x, 0, 4}, 12, 0, radians(60));
            QVERIFY(studio.shoot().triangles < 50000);
            QVERIFY(isRed(studio.colourAt({x, 0, 4.5F})));
            QVERIFY(!isRed(studio.colourAt({x - 1, 0, 4.5F})));
            QCOMPARE(isBlue(studio.colourAt({x + 1, 0, 4.5F})), x > 100);
        }
    }

    void theSkyShowsThroughAHole() {
        Studio studio(terrainOf(
            33, 33, [](float x, float z) { return std::hypot(x - 10, z - 20) < 4 ? NAN : 0; }));
        studio.shoot();
        QVERIFY(isSky(studio.colourAt({10, 0, 20})));
        QVERIFY(!isSky(studio.colourAt({20, 0, 10})));
    }

    void chunksMeetWithoutCracks() {
        Studio studio(roughTerrain(700, 3));
        studio.options.shadows = false;
        for (const float distance : {60.0F, 380.0F}) {
            studio.camera.lookAt({384, 0, 384}, distance + 60, 0.4F, radians(80));
            studio.shoot();
            QCOMPARE(studio.pixelsThatAre(isSky), 0);
        }
    }

    void theWorkFollowsTheViewAndNotTheMap() {
        const auto trianglesOf = [](int side) {
            Grid<float> heights(side, side);
            for (int row = 0; row < side; ++row) {
                std::ranges::fill(heights.row(row), row / 24 % 2 == 0 ? 0 : 12);
            }
            Studio studio(std::make_shared<Heightfield>(std::move(heights), 1));
            studio.options.shadows = false;
            // Away from the map's sides, which reach deeper on a larger map.
            studio.camera.lookAt({256, 0, 256}, 100, 0, radians(60));
            return studio.shoot().triangles;
        };
        QCOMPARE(trianglesOf(2049), trianglesOf(513));
    }

    void steepGroundIsBareAndLevelGroundIsGreener() {
        const TerrainPtr wall = straightWall(60, 14, 10);
        Studio studio(wall);
        studio.options.shadows = false;
        studio.shoot();
        const auto greenness = [&](float z) {
            const QColor colour = studio.colourAt(wall->onGround({30, z}));
            return colour.greenF() / colour.redF();
        };
        QVERIFY(greenness(10) > 1.1F * greenness(25));
    }

    void aShadowFallsAwayFromTheSun() {
        Studio studio(roundMesa(12, 25, 5));
        const Vec3 west(38, 0, 64);
        const Vec3 east(90, 0, 64);
        studio.options.sunBearing = 270;
        studio.shoot();
        QVERIFY(studio.brightnessAt(east) < 0.75 * studio.brightnessAt(west));
        studio.options.sunBearing = 90;
        studio.shoot();
        QVERIFY(studio.brightnessAt(west) < 0.75 * studio.brightnessAt(east));
        studio.options.shadows = false;
        studio.shoot();
        QVERIFY(studio.brightnessAt(west) > 0.8 * studio.brightnessAt(east));
    }

    void shadowsAreRedrawnOnlyWhenNeeded() {
        Studio studio(roundMesa(12, 25, 5));
        QCOMPARE(studio.shoot().shadowMaps, 1);
        studio.camera.orbit(studio.camera.target(), 1, -0.5F);
        QCOMPARE(studio.shoot().shadowMaps, 0);
        studio.showRocks({boxMesh({4, 4, 4})}, {{.position = {20, 0, 20}}});
        QCOMPARE(studio.shoot().shadowMaps, 1);
    }

    void aLineShowsOnTheGroundButNotThroughAHill() {
        Studio studio(roundMesa(25, 25, 5));
        studio.show(
            {{},
             {{{50, 0, 110}, {78, 0, 110}, pureRed, 4}, {{55, 0, 20}, {73, 0, 20}, pureBlue, 4}},
             {},
             {},
             {},
             {}});
        studio.camera.lookAt({64, 0, 100}, 90, 0, radians(8));
        studio.shoot();
        const double length = 28 * studio.camera.focalLength() / 80;
        QVERIFY(std::abs(studio.pixelsThatAre(isRed) / length - 3.5) < 1);
        QCOMPARE(studio.pixelsThatAre(isBlue), 0);
        studio.camera.viewFromTop(Bounds(Vec3::Zero(), Vec3(128, 0, 128)));
        studio.shoot();
        QVERIFY(isBlue(studio.colourAt({64, 0, 20})));
    }

    void aLineMayRunPastTheCamera() {
        const TerrainPtr ground = flatGround(65);
        Studio studio(ground);
        studio.show({{}, {{{33, 0, 64}, {33, 0, 0}, pureRed, 5}}, {}, {}, {}, {}});
        studio.camera.viewFromGround(*ground, {32, 40}, {32, 0, 20});
        studio.shoot();
        QVERIFY(isRed(studio.colourAt({33, 0, 30})));
        QVERIFY(!isRed(studio.colourAt({31, 0, 30})));
    }

    void aBoxIsDrawnByItsEdges() {
        Studio studio(flatGround(33));
        const OrientedBox box{{16, 3, 16}, turnAbout(Vec3::UnitY(), 0.5F), {14, 4, 8}};
        studio.show({{}, {}, {{box, pureRed}}, {}, {}, {}});
        studio.options.quality = PictureQuality::Best;
        studio.shoot();
        for (const Vec3& edge : {Vec3(0, 1, 1), Vec3(0, 1, -1), Vec3(1, 1, 0), Vec3(-1, 1, 0)}) {
            const QColor colour = studio.colourAt(box.pointAt(edge));
            QVERIFY(colour.red() > 1.5 * colour.green());
        }
        QVERIFY(!isRed(studio.colourAt(box.centre)));
    }

    void anOversizePictureIsRefused() {
        Studio studio(flatGround(2));
        studio.camera.setViewport(largestPictureSide + 1, 16);
        QVERIFY(errorOf([&] { studio.shoot(); }).contains("pixels a side"));
    }
};

SCARP_SUITE(GroundPictureTest)

} // namespace scarp::test

#include "ground_picture_test.moc"
