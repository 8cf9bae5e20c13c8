#include "core/analysis/quality.h"
#include "core/placement/rock_volume.h"
#include "core/placement/rocks.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

/// Prefabs that are open at the back, as scans of cliffs are.
class ShellsTest : public QObject {
    Q_OBJECT

    static constexpr int side = 11; ///< Vertices.

    static bool isOnRim(int vertex) {
        return vertex % side % (side - 1) == 0 || vertex / side % (side - 1) == 0;
    }

    /// A face of 8 by 6 m that bulges towards +Z, before it is turned.
    static Mesh shellMesh(float depth, const Mat3& turn) {
        Mesh mesh;
        for (int vertex = 0; vertex < side * side; ++vertex) {
            const Vec2 at = Eigen::Vector2i(vertex % side, vertex / side).cast<float>().array() *
                                2 / (side - 1) -
                            1;
            const float bulge = depth * (1 - at.array().pow(4)).prod();
            mesh.positions.emplace_back(turn * Vec3(4 * at.x(), 3 * at.y(), bulge));
            mesh.normals.emplace_back(turn.col(2));
            if (const auto first = static_cast<std::uint32_t>(vertex); at.maxCoeff() < 0.99F) {
                mesh.triangles.push_back({first, first + 1, first + side + 1});
                mesh.triangles.push_back({first, first + side + 1, first + side});
            }
        }
        return mesh;
    }

private slots:
    void theyCoverACliffWithEveryRimHidden_data() {
        QTest::addColumn<float>("depth");
        QTest::addColumn<float>("yaw");
        QTest::addColumn<float>("pitch");
        QTest::newRow("square") << 1.5F << 0.0F << 0.0F;
        QTest::newRow("shallow") << 0.6F << 0.0F << 0.0F;
        QTest::newRow("turned") << 1.5F << 40.0F << 0.0F;
        QTest::newRow("turned and lying back") << 1.5F << -125.0F << -30.0F;
    }

    void theyCoverACliffWithEveryRimHidden() {
        QFETCH(const float, depth);
        QFETCH(const float, yaw);
        QFETCH(const float, pitch);
        const Mesh mesh = shellMesh(depth, turnAbout(Vec3::UnitY(), radians(yaw)) *
                                               turnAbout(Vec3::UnitX(), radians(pitch)));
        Scene scene = sceneOf(roundMesa(30, 25, 10), 10);
        scene.library = libraryOf({mesh});
        const Evaluation all = dressed(scene);
        const Quality quality = measureQuality(all);
        QVERIFY2(quality.cover > 0.75, qPrintable(QString::number(quality.cover)));
        QCOMPARE(quality.floating, 0);
        for (const Placement& rock : finalRocks(all)) {
            for (int vertex = 0; vertex < side * side; ++vertex) {
                const Vec3 point = rock.place(mesh.positions[vertex]);
                QVERIFY(!isOnRim(vertex) ||
                        point.y() < scene.terrain->heightAt(onMap(point)) + 0.01F);
            }
        }
    }

    void aTurnedShellThatIsStretchedByHandKeepsItsShape() {
        const Prefab shell("shell", "", shellMesh(1.5F, turnAbout(Vec3::UnitY(), radians(40))));
        const Placement rock{.position = {5, 6, 7}, .scale = {3, 1, 1}};
        const RockVolume volume(shell, rock);
        Bounds inBox;
        for (const Vec3& vertex : shell.mesh.positions) {
            inBox.extend(volume.unitOf(rock.place(vertex)));
        }
        QVERIFY(inBox.isApprox(Bounds(-Vec3::Ones(), Vec3::Ones()), 0.001F));
    }
};

SCARP_SUITE(ShellsTest)

} // namespace scarp::test

#include "shells_test.moc"
