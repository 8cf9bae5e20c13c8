#include "core/io/export/tangents.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class TangentsTest : public QObject {
    Q_OBJECT

    /// Two triangles that face +Z, on either side of the Y axis.
    static Mesh kiteWith(std::vector<Vec2> uvs) {
        return {{{0, 0, 0}, {0, 1, 0}, {1, 0, 0}, {-1, 0, 0}},
                std::vector<Vec3>(4, Vec3::UnitZ()),
                std::move(uvs),
                {{0, 2, 1}, {0, 1, 3}}};
    }

private slots:
    void theyFollowU() {
        const MeshWithTangents turned(kiteWith({{0, 0}, {1, 0}, {0, -1}, {0, 1}}));
        QVERIFY(turned.tangents() == std::vector(4, Eigen::Vector4f(0, 1, 0, 1)));
    }

    void aMirroredSeamIsSplit() {
        const Mesh kite = kiteWith({{0, 0}, {0, 1}, {1, 0}, {1, 0}});
        const MeshWithTangents split(kite);
        QCOMPARE(split.vertices().positions.size(), 6U);
        const std::vector<Triangle> triangles = split.renumbered(kite.triangles);
        for (int corner = 0; corner < 3; ++corner) {
            QVERIFY(split.tangents().at(triangles[0].at(corner)) == Eigen::Vector4f(1, 0, 0, 1));
            QVERIFY(split.tangents().at(triangles[1].at(corner)) == Eigen::Vector4f(-1, 0, 0, -1));
            QCOMPARE(split.vertices().positions.at(triangles[1].at(corner)),
                     kite.positions.at(kite.triangles[1].at(corner)));
        }
    }

    void uvsWithNoAreaStillGiveUnitTangents() {
        const MeshWithTangents flat(kiteWith(std::vector<Vec2>(4, Vec2::Zero())));
        QCOMPARE(flat.tangents().size(), 4U);
        for (const Eigen::Vector4f& tangent : flat.tangents()) {
            QVERIFY(tangent.head<3>().isUnitary() && tangent.z() == 0);
        }
    }
};

SCARP_SUITE(TangentsTest)

} // namespace scarp::test

#include "tangents_test.moc"
