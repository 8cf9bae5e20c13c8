#include "tests/render/studio.h"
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

    static void setUp(Studio& studio, const Overlay& overlay) {
        studio.renderer.setLibrary(libraryOf({boulderMesh({9, 14, 8})}));
        studio.show(overlay);
        // Away from the map's sides, which reach deeper on a larger map.
        studio.camera.lookAt({256, 0, 256}, 100, 0, radians(60));
    }

    static std::shared_ptr<const Overlay> marksWith(std::vector<Placement> rocks) {
        Overlay marks;
        marks.rocks = std::make_shared<const std::vector<Placement>>(std::move(rocks));
        return std::make_shared<const Overlay>(std::move(marks));
    }

private slots:
    void oneViewCostsTheSameOnAnyMap() {
        const auto workOn = [](int side) {
            Studio studio(terrainFrom(wallsOf(side)));
            studio.options.shadows = false;
            setUp(studio, dressingOf(side));
            return studio.shoot();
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
            Studio studio(terrain);
            studio.options.shadows = false;
            setUp(studio, dressingOf(side));
            studio.camera.viewFromTop(terrain->bounds());
            return studio.shoot();
        };
        const FrameStatistics small = workOn(513);
        const FrameStatistics large = workOn(2049);
        QVERIFY(large.triangles <= small.triangles);
        QVERIFY(large.drawCalls <= small.drawCalls);
    }

    void linesTooFineToTellApartStillShow() {
        Studio studio(flatGround(2049));
        Overlay overlay;
        for (int x = 0; x < 2000; ++x) {
            const Vec3 from(static_cast<float>(x), 0, 1000);
            overlay.lines.push_back({from, from + Vec3::UnitX(), pureRed, 4});
        }
        overlay.lines.push_back({{500, 0, 500}, {500, 1, 500}, pureBlue, 5});
        studio.shoot();
        studio.show(overlay);
        QVERIFY(studio.shoot().triangles < 600);
        for (int x = 100; x < 1900; x += 10) {
            QVERIFY(isRed(studio.colourAt({static_cast<float>(x), 0, 1000})));
        }
        QVERIFY(isBlue(studio.colourAt({500, 0, 500})));
    }

    void groundTakesTheColourOfRocksThatAreSkipped() {
        Studio studio(flatGround(1025));
        std::vector<Placement> rocks;
        RockTints tints;
        for (int index = 0; index < 1600; ++index) {
            const Eigen::Vector3i place(440 + index % 40 * 4, 0, 440 + index / 40 * 4);
            rocks.push_back({hashOf(index), 0, place.cast<float>()});
            tints[rocks.back().id] = pureRed;
        }
        studio.showRocks({boxMesh({5, 2, 5})}, rocks);
        studio.renderer.setTints(std::make_shared<const RockTints>(tints));
        QCOMPARE(studio.shoot().rocks, 0);
        QVERIFY(isRed(studio.colourAt({512, 0, 512})));
        QVERIFY(!isRed(studio.colourAt({400, 0, 512})));

        // From near by, the ground beside a rock is its own colour.
        studio.camera.lookAt({440, 0, 512}, 20, 0, radians(90));
        QVERIFY(studio.shoot().rocks > 0);
        QVERIFY(!isRed(studio.colourAt({437.1F, 0, 512})));
    }

    void onlyWhatChangesIsUploaded() {
        Studio studio(terrainFrom(wallsOf(1025)));
        studio.options.shadows = false;
        Overlay overlay = dressingOf(1025);
        setUp(studio, overlay);
        const std::size_t first = studio.shoot().uploadedBytes;
        QCOMPARE(studio.shoot().uploadedBytes, 0);

        overlay.rocks = std::make_shared<const std::vector<Placement>>(*overlay.rocks);
        studio.show(overlay);
        QCOMPARE(studio.shoot().uploadedBytes, 0);

        overlay.cells.push_back({Cell::at(250, 250), pureRed});
        studio.show(overlay);
        QCOMPARE(studio.shoot().uploadedBytes, 128 * 128 * sizeof(Colour));

        std::vector<Placement> rocks = *overlay.rocks;
        const auto seen = std::ranges::find(rocks, hashOf(264, 264), &Placement::id);
        seen->position.z() += 5;
        studio.renderer.setMarks(marksWith(rocks));
        const std::size_t moved = studio.shoot().uploadedBytes;
        QVERIFY(moved > 0 && moved < first / 100);
    }

    void aResculptRemakesOnlyItsChunksAndLooksAsIfFresh() {
        Grid<float> heights = wallsOf(1025);
        const TerrainPtr before = terrainFrom(heights);
        for (int index = 0; index < 400; ++index) {
            heights.at(300 + index % 20, 300 + index / 20) = 7;
        }
        const TerrainPtr after = terrainFrom(heights);
        const auto aim = [](Studio& studio) {
            studio.camera.lookAt({300, 0, 300}, 200, 0, radians(30));
        };
        QImage fresh;
        {
            Studio studio(after);
            aim(studio);
            studio.shoot();
            fresh = studio.image;
        }
        Studio studio(before);
        aim(studio);
        const std::size_t first = studio.shoot().uploadedBytes;
        QVERIFY(studio.image != fresh);
        studio.renderer.setTerrain(after);
        QVERIFY(studio.shoot().uploadedBytes < first / 2);
        QCOMPARE(studio.image, fresh);
    }

    void hurriedFramesUploadLittleAndEndInTheFinishedPicture() {
        const TerrainPtr terrain = terrainFrom(wallsOf(2049));
        const Overlay overlay = dressingOf(2049);
        QImage finished;
        std::size_t allBytes = 0;
        {
            Studio studio(terrain);
            setUp(studio, overlay);
            allBytes = studio.shoot().uploadedBytes;
            finished = studio.image;
        }
        QSemaphore ready;
        Studio studio(terrain);
        setUp(studio, overlay);
        studio.renderer.hurry([&ready] { ready.release(); });
        for (FrameStatistics frame = studio.shoot(); !frame.isComplete; frame = studio.shoot()) {
            QVERIFY(frame.uploadedBytes < allBytes / 2);
            QVERIFY(ready.tryAcquire(1, 60000));
        }
        QCOMPARE(studio.image, finished);
    }
};

SCARP_SUITE(LargeMapTest)

} // namespace scarp::test

#include "large_map_test.moc"
