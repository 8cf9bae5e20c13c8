#include "tests/render/render_fixture.h"
#include "tests/support/suite.h"

#include <QSemaphore>
#include <QTest>

namespace scarp::test {

/// The work of a frame, by its counts. Larger maps continue the smaller ones.
class LargeMapTest : public QObject {
    Q_OBJECT

    /// Walls along x, 12 m high, at every 24th row.
    static Grid<float> wallsOf(int side) {
        Grid<float> heights(side, side);
        for (int row = 0; row < side; ++row) {
            std::ranges::fill(heights.row(row), row / 24 % 2 == 0 ? 0 : 12);
        }
        return heights;
    }

    static TerrainPtr terrainFrom(Grid<float> heights) {
        return std::make_shared<Heightfield>(std::move(heights), 1);
    }

    /// Along each wall: a rock, a box and a painted cell every 8 m, and a line every 2 m.
    static Overlay dressingOf(int side) {
        Overlay overlay;
        std::vector<Placement> rocks;
        for (int row = 24; row < side - 1; row += 24) {
            for (int column = 0; column < side - 2; column += 2) {
                const Vec3 top = Eigen::Vector3i(column, 12, row).cast<float>();
                overlay.lines.push_back({top, top + Vec3(2, 0, 0), pureBlue, 2});
                if (column % 8 == 0) {
                    rocks.push_back({hashOf(column, row), 0, top - Vec3(0, 6, 0)});
                    overlay.boxes.push_back({{top, Mat3::Identity(), {3, 3, 3}}, pureBlue});
                    overlay.cells.push_back({Cell::at(column, row + 9), pureRed});
                }
            }
        }
        overlay.rocks = std::make_shared<const std::vector<Placement>>(std::move(rocks));
        return overlay;
    }

    static void setUp(RenderFixture& fixture, const Overlay& overlay) {
        fixture.renderer.setLibrary(libraryOf({boulderMesh({9, 14, 8})}));
        fixture.show(overlay);
        // Away from the map's sides, which reach deeper on a larger map.
        fixture.camera.lookAt({256, 0, 256}, 100, 0, radians(60));
    }

    static std::shared_ptr<const Overlay> marksWith(std::vector<Placement> rocks) {
        Overlay marks;
        marks.rocks = std::make_shared<const std::vector<Placement>>(std::move(rocks));
        return std::make_shared<const Overlay>(std::move(marks));
    }

private slots:
    void oneViewCostsTheSameOnAnyMap() {
        const auto workOn = [](int side) {
            RenderFixture fixture(terrainFrom(wallsOf(side)));
            fixture.options.shadows = false;
            setUp(fixture, dressingOf(side));
            return fixture.shoot();
        };
        const FrameStatistics small = workOn(513);
        const FrameStatistics large = workOn(2049);
        QVERIFY(small.rocks > 50);
        QCOMPARE(large.rocks, small.rocks);
        QCOMPARE(large.triangles, small.triangles);
        QCOMPARE(large.drawCalls, small.drawCalls);
    }

    void theWholeOfALargerMapCostsNoMore() {
        const auto workOn = [](int side) {
            const TerrainPtr terrain = terrainFrom(wallsOf(side));
            RenderFixture fixture(terrain);
            fixture.options.shadows = false;
            setUp(fixture, dressingOf(side));
            fixture.camera.viewFromTop(terrain->bounds());
            return fixture.shoot();
        };
        const FrameStatistics small = workOn(513);
        const FrameStatistics large = workOn(2049);
        QVERIFY(large.triangles <= small.triangles);
        QVERIFY(large.drawCalls <= small.drawCalls);
    }

    void linesTooFineToTellApartStillShow() {
        RenderFixture fixture(flatGround(2049));
        Overlay overlay;
        for (int x = 0; x < 2000; ++x) {
            const Vec3 from(static_cast<float>(x), 0, 1000);
            overlay.lines.push_back({from, from + Vec3::UnitX(), pureRed, 4});
        }
        overlay.lines.push_back({{500, 0, 500}, {500, 1, 500}, pureBlue, 5});
        fixture.shoot();
        fixture.show(overlay);
        QVERIFY(fixture.shoot().triangles < 600);
        for (int x = 100; x < 1900; x += 10) {
            QVERIFY(isRed(fixture.colourAt({static_cast<float>(x), 0, 1000})));
        }
        QVERIFY(isBlue(fixture.colourAt({500, 0, 500})));
    }

    void groundTakesTheColourOfRocksThatAreSkipped() {
        RenderFixture fixture(flatGround(1025));
        std::vector<Placement> rocks;
        RockTints tints;
        for (int index = 0; index < 1600; ++index) {
            const Eigen::Vector3i place(440 + index % 40 * 4, 0, 440 + index / 40 * 4);
            rocks.push_back({hashOf(index), 0, place.cast<float>()});
            tints[rocks.back().id] = pureRed;
        }
        fixture.showRocks({boxMesh({5, 2, 5})}, rocks);
        fixture.renderer.setTints(std::make_shared<const RockTints>(tints));
        QCOMPARE(fixture.shoot().rocks, 0);
        QVERIFY(isRed(fixture.colourAt({512, 0, 512})));
        QVERIFY(!isRed(fixture.colourAt({400, 0, 512})));

        // From near by, the ground beside a rock is its own colour.
        fixture.camera.lookAt({440, 0, 512}, 20, 0, radians(90));
        QVERIFY(fixture.shoot().rocks > 0);
        QVERIFY(!isRed(fixture.colourAt({437.1F, 0, 512})));
    }

    void onlyWhatChangesIsUploaded() {
        RenderFixture fixture(terrainFrom(wallsOf(1025)));
        fixture.options.shadows = false;
        Overlay overlay = dressingOf(1025);
        setUp(fixture, overlay);
        const std::size_t first = fixture.shoot().uploadedBytes;
        QCOMPARE(fixture.shoot().uploadedBytes, 0);

        overlay.rocks = std::make_shared<const std::vector<Placement>>(*overlay.rocks);
        fixture.show(overlay);
        QCOMPARE(fixture.shoot().uploadedBytes, 0);

        overlay.cells.push_back({Cell::at(250, 250), pureRed});
        fixture.show(overlay);
        QCOMPARE(fixture.shoot().uploadedBytes, 128 * 128 * sizeof(Colour));

        std::vector<Placement> rocks = *overlay.rocks;
        const auto seen = std::ranges::find(rocks, hashOf(264, 264), &Placement::id);
        seen->position.z() += 5;
        fixture.renderer.setMarks(marksWith(rocks));
        const std::size_t moved = fixture.shoot().uploadedBytes;
        QVERIFY(moved > 0 && moved < first / 100);
    }

    void aResculptRemakesOnlyItsChunksAndLooksAsIfFresh() {
        Grid<float> heights = wallsOf(1025);
        const TerrainPtr before = terrainFrom(heights);
        for (int index = 0; index < 400; ++index) {
            heights.at(300 + index % 20, 300 + index / 20) = 7;
        }
        const TerrainPtr after = terrainFrom(heights);
        const auto aim = [](RenderFixture& fixture) {
            fixture.camera.lookAt({300, 0, 300}, 200, 0, radians(30));
        };
        QImage fresh;
        {
            RenderFixture fixture(after);
            aim(fixture);
            fixture.shoot();
            fresh = fixture.image;
        }
        RenderFixture fixture(before);
        aim(fixture);
        const std::size_t first = fixture.shoot().uploadedBytes;
        QVERIFY(fixture.image != fresh);
        fixture.renderer.setTerrain(after);
        QVERIFY(fixture.shoot().uploadedBytes < first / 2);
        QCOMPARE(fixture.image, fresh);
    }

    void hurriedFramesUploadLittleAndEndInTheFinishedPicture() {
        const TerrainPtr terrain = terrainFrom(wallsOf(2049));
        const Overlay overlay = dressingOf(2049);
        QImage finished;
        std::size_t allBytes = 0;
        {
            RenderFixture fixture(terrain);
            setUp(fixture, overlay);
            allBytes = fixture.shoot().uploadedBytes;
            finished = fixture.image;
        }
        QSemaphore ready;
        RenderFixture fixture(terrain);
        setUp(fixture, overlay);
        fixture.renderer.drawProgressively([&ready] { ready.release(); });
        for (FrameStatistics frame = fixture.shoot(); !frame.isComplete; frame = fixture.shoot()) {
            QVERIFY(frame.uploadedBytes < allBytes / 2);
            QVERIFY(ready.tryAcquire(1, 60000));
        }
        QCOMPARE(fixture.image, finished);
    }
};

SCARP_SUITE(LargeMapTest)

} // namespace scarp::test

#include "large_map_test.moc"
