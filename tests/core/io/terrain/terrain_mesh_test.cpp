#include "tests/core/io/terrain/terrain_files.h"
#include "tests/support/suite.h"

#include <QTest>
#include <sstream>

namespace scarp::test {
namespace {

double meshHeight(int x, int z) {
    return 5 * lopsidedHill(x, z);
}

/// 21 x 13 vertices, 2 units apart, starting at x -10, z 6.
std::string gridObj(bool zUp, bool holed = false, double shift = 0) {
    std::ostringstream text;
    text.precision(12);
    for (int index = 0; index < 21 * 13; ++index) {
        const double height = meshHeight(index % 21, index / 21);
        const int row = index / 21;
        const double z = 6 + 2 * row + shift;
        text << "v " << 2 * (index % 21) - 10 + shift << ' ' << (zUp ? -z : height) << ' '
             << (zUp ? height : z) << '\n';
    }
    for (int z = 0; z < 12; ++z) {
        for (int x = 0; x < 20; ++x) {
            const int first = z * 21 + x + 1;
            if (!holed || x / 2 != 2 || z / 2 != 2) {
                text << "f " << first << ' ' << first + 21 << ' ' << first + 22 << ' ' << first + 1
                     << '\n';
            }
        }
    }
    return text.str();
}

} // namespace

class TerrainMeshTest : public QObject {
    Q_OBJECT

    InputFolder folder_;

private slots:
    void aGridKeepsItsOwnSamples() {
        for (const bool zUp : {false, true}) {
            const auto loaded = loadHeightmap(folder_.write("a.obj", gridObj(zUp)), {});
            QVERIFY(worstError(loaded, 21, 13, meshHeight) < 1e-4);
            QVERIFY(loaded.used.cellSize == 2 && loaded.used.meshScale == 1 &&
                    !loaded.used.heightRange);
            QVERIFY(loaded.used.origin == (std::array{-10.0, 0.0, 6.0}));
            QCOMPARE(warnsOf(loaded.warnings, "Z was taken as up"), zUp);
        }
    }

    void aGridAtMapCoordinatesStandsThere() {
        const Path file = folder_.write("a.obj", gridObj(true, false, 5184352.7));
        const auto loaded = loadHeightmap(file, {});
        QVERIFY(worstError(loaded, 21, 13, meshHeight) < 1e-4);
        QCOMPARE(loaded.terrain->cellSize(), 2.0F);
        QVERIFY(std::abs(loaded.used.origin[0] - 5184342.7) < 1e-3 &&
                std::abs(loaded.used.origin[2] - 5184358.7) < 1e-3);
        HeightmapOptions atZero;
        atZero.setOrigin({});
        QVERIFY(loadHeightmap(file, atZero).used.origin == atZero.origin);
        QVERIFY(warnsOf(loadHeightmap(file, atZero).warnings, "5184342.7,0,5184358.7"));
    }

    void aClosedMeshIsReadFromAbove() {
        for (const bool zUp : {false, true}) {
            // A floor of four more vertices, and a wall from each side of it up to the grid's edge.
            std::ostringstream text(gridObj(zUp), std::ios::ate);
            for (const auto& [x, z] : {std::pair(-10, 6), {30, 6}, {30, 30}, {-10, 30}}) {
                text << "v " << x << ' ' << (zUp ? -z : -50) << ' ' << (zUp ? -50 : z) << '\n';
            }
            text << "f 274 275 276 277\n";
            int vertex = 1;
            for (int side = 0; side < 4; ++side) {
                const int step = std::array{1, 21, -1, -21}.at(side);
                for (int count = side % 2 == 0 ? 20 : 12; count > 0; --count, vertex += step) {
                    text << "f " << 274 + side << ' ' << vertex << ' ' << vertex + step << '\n';
                }
                text << "f " << 274 + side << ' ' << vertex << ' ' << 274 + (side + 1) % 4 << '\n';
            }
            const Path file = folder_.write("a.obj", text.str());
            QVERIFY(worstError(loadHeightmap(file, {}), 21, 13, meshHeight) < 1e-4);
            HeightmapOptions stated;
            stated.meshUp = zUp ? UpAxis::Z : UpAxis::Y;
            QVERIFY(!warnsOf(loadHeightmap(file, stated).warnings, "taken as up"));
        }
    }

    void scaleAndCellSizeApply() {
        HeightmapOptions options;
        options.meshScale = 10;
        options.cellSize = 40;
        const auto loaded = loadHeightmap(folder_.write("a.obj", gridObj(false)), options);
        QVERIFY(worstError(loaded, 11, 7,
                           [](int x, int z) { return 10 * meshHeight(2 * x, 2 * z); }) < 1e-3);
        options.cellSize = 0.001;
        QVERIFY(refusalOf(folder_.path("a.obj"), options).contains("16385"));
    }

    void aGapIsAHole() {
        const auto loaded = loadHeightmap(folder_.write("a.obj", gridObj(false, true)), {});
        QVERIFY(worstError(loaded, 21, 13, [](int x, int z) {
                    return x == 5 && z == 5 ? NAN : meshHeight(x, z);
                }) < 1e-4);
    }

    void aLooseMeshGivesItsTopSurfaceAtOneMetre() {
        const std::string rampOverFloor =
            "v 0 0 0\nv 0 0 80\nv 100 50 80\nv 100 50 0\nf 1 2 3 4\n"
            "v 0 10 0\nv 0 10 80\nv 100 10 80\nv 100 10 0\nf 5 6 7 8\n";
        const auto loaded = loadHeightmap(folder_.write("a.obj", rampOverFloor), {});
        QVERIFY(worstError(loaded, 101, 81, [](int x, int) { return std::max(10.0, x / 2.0); }) <
                1e-4);
    }
};

SCARP_SUITE(TerrainMeshTest)

} // namespace scarp::test

#include "terrain_mesh_test.moc"
