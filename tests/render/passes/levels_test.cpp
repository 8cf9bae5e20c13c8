#include "core/builtin/builtin.h"
#include "render/passes/rocks/rock_levels.h"
#include "render/passes/terrain/terrain_chunk.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class LevelsTest : public QObject {
    Q_OBJECT

    struct Ground {
        int triangles = 0;
        double mapArea = 0;
        float worstMiss = 0; ///< Metres square to the ground, at the middles of triangles.
    };

    /// Skirts stand upright, so they have no area on the map.
    static Ground measure(const Heightfield& terrain, const ChunkKey& key, float tolerance) {
        const ChunkMesh mesh = TerrainChunk(terrain, key).mesh(tolerance);
        Ground ground;
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const Vec3 a = mesh.vertices[mesh.indices[first]].head<3>();
            const Vec3 b = mesh.vertices[mesh.indices[first + 1]].head<3>();
            const Vec3 c = mesh.vertices[mesh.indices[first + 2]].head<3>();
            if (const float area = std::abs((b - a).cross(c - a).y()) / 2; area != 0) {
                const Vec3 middle = (a + b + c) / 3;
                const GroundPoint below = terrain.groundAt(onMap(middle));
                ++ground.triangles;
                ground.mapArea += area;
                ground.worstMiss = std::max(ground.worstMiss, std::abs(middle.y() - below.height) *
                                                                  normalOf(below.gradient).y());
            }
        }
        return ground;
    }

private slots:
    void aPlaneNeedsTwoTriangles() {
        const auto plane = terrainOf(129, 129, [](float x, float z) { return x / 2 - z; });
        QCOMPARE(measure(*plane, {0, 0, 1}, 0.01F).triangles, 2);
    }

    void aMeshIsOnlyAsFineAsAskedFor() {
        const TerrainPtr mesa = roundMesa(30, 20, 8);
        const Ground fine = measure(*mesa, {0, 0, 1}, 0.1F);
        const Ground coarse = measure(*mesa, {0, 0, 1}, 1);
        QVERIFY(fine.worstMiss < 0.3F);
        QVERIFY(coarse.worstMiss < 2);
        QVERIFY(fine.triangles < 128 * 128 / 2);
        QVERIFY(coarse.triangles < fine.triangles / 2);
    }

    void anOddMapIsCoveredExactlyOnce() {
        const auto terrain =
            terrainOf(204, 78, [](float x, float z) { return 9 * std::sin(x * z / 900); });
        QCOMPARE(measure(*terrain, {0, 0, 2}, 0.5F).mapArea, 203.0 * 77);
        QCOMPARE(measure(*terrain, {128, 0, 1}, 0.5F).mapArea, 75.0 * 77);
    }

    void aHoleTakesOnlyTheGroundRoundIt() {
        const auto terrain =
            terrainOf(129, 129, [](float x, float z) { return x == 64 && z == 32 ? NAN : 0; });
        const double missing = 128 * 128 - measure(*terrain, {0, 0, 1}, 100).mapArea;
        QVERIFY(missing >= 2 && missing <= 4);
    }

    void farRocksAreSmallAndStillThere() {
        for (const auto& prefab : *builtinRocks()) {
            const RockLevels detail(prefab->mesh);
            QVERIFY(detail.isSolid && detail.isFaceted);
            QCOMPARE(detail.levelWithin(0), 0);
            const RockLevels::Level& last = detail.levels[detail.levelWithin(100)];
            QVERIFY(last.indexCount / 3 < 40);
            Bounds bounds;
            for (std::size_t index = 0; index < last.indexCount; ++index) {
                bounds.extend(prefab->mesh.positions[detail.indices[last.firstIndex + index]]);
            }
            QVERIFY(bounds.sizes().norm() > 0.6F * prefab->mesh.bounds().sizes().norm());
        }
    }

    void openAndInsideOutMeshesKeepTheirBackFaces() {
        Mesh mesh = boxMesh({2, 3, 4});
        QVERIFY(RockLevels(mesh).isSolid);
        Mesh open = mesh;
        open.triangles.pop_back();
        QVERIFY(!RockLevels(open).isSolid);
        for (Triangle& triangle : mesh.triangles) {
            std::swap(triangle[0], triangle[1]);
        }
        QVERIFY(!RockLevels(mesh).isSolid);
    }
};

SCARP_SUITE(LevelsTest)

} // namespace scarp::test

#include "levels_test.moc"
