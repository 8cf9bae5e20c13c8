#include "core/builtin/builtin.h"
#include "core/builtin/convex.h"
#include "core/builtin/fractured_rock.h"
#include "tests/support/suite.h"

#include <QTest>

#include <map>
#include <set>

namespace scarp::test {

class BuiltinTest : public QObject {
    Q_OBJECT

    /// Whether each edge is walked as often in one direction as in the other.
    static bool isClosed(const Mesh& mesh) {
        std::map<std::array<float, 6>, int> balance;
        for (const Triangle& triangle : mesh.triangles) {
            for (int corner = 0; corner < 3; ++corner) {
                const Vec3& a = mesh.positions[triangle[corner]];
                const Vec3& b = mesh.positions[triangle[(corner + 1) % 3]];
                ++balance[{a.x(), a.y(), a.z(), b.x(), b.y(), b.z()}];
                --balance[{b.x(), b.y(), b.z(), a.x(), a.y(), a.z()}];
            }
        }
        return std::ranges::all_of(balance, [](const auto& edge) { return edge.second == 0; });
    }

    static float filledShare(const RockShape& shape) {
        Random random(1);
        float sum = 0;
        for (int draw = 0; draw < 1000; ++draw) {
            sum += shape.solidity(
                {random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)});
        }
        return sum / 1000;
    }

private slots:
    void slicingOffACornerLeavesATriangle() {
        Convex cube(Bounds(Vec3::Zero(), Vec3::Ones()));
        const Vec3 diagonal = Vec3::Ones().normalized();
        cube.slice(diagonal, 1.5F);
        QCOMPARE(cube.faces().size(), 7);
        const Convex::Face& cut = cube.faces().back();
        QCOMPARE(cut.size(), 3);
        QVERIFY((cut[1] - cut[0]).cross(cut[2] - cut[0]).normalized().isApprox(diagonal, 1e-4F));
        QCOMPARE(cube.reach(diagonal), 1.5F);
    }

    void aSliceThatMissesChangesNothing() {
        Convex cube(Bounds(Vec3::Zero(), Vec3::Ones()));
        const auto before = cube.faces();
        cube.slice(Vec3::UnitX(), 2);
        QVERIFY(cube.faces() == before);
    }

    void aRockDependsOnItsSeedAlone() {
        const RockForm form{{8, 6, 4}, 0.4F, 0.4F, 0.6F};
        QVERIFY(fracturedRock(form, 1).positions == fracturedRock(form, 1).positions);
        QVERIFY(fracturedRock(form, 1).positions != fracturedRock(form, 2).positions);
        QVERIFY(fracturedRock(form, 3).bounds().sizes().isApprox(form.size));
    }

    void rocksAreClosedLightAndFillTheirBounds() {
        for (const auto& prefab : *builtinRocks()) {
            const Mesh& mesh = prefab->mesh;
            const float filled = filledShare(prefab->shape);
            const std::string facts = prefab->name + ": " + std::to_string(mesh.triangles.size()) +
                                      " triangles, filled " + std::to_string(filled);
            QVERIFY2(isClosed(mesh) && !prefab->shape.opening(), facts.c_str());
            QVERIFY2(mesh.triangles.size() >= 150 && mesh.triangles.size() <= 1500, facts.c_str());
            QVERIFY2(filled > 0.4F, facts.c_str());
            for (const Triangle& triangle : mesh.triangles) {
                QVERIFY(mesh.areaNormal(triangle).normalized().dot(mesh.normals[triangle[0]]) >
                        0.99F);
            }
        }
    }

    void rocksDifferInNameAndProportion() {
        std::set<std::string> names;
        std::set<float> aspects;
        for (const auto& prefab : *builtinRocks()) {
            QCOMPARE(prefab->source, "builtin:" + prefab->name);
            names.insert(prefab->name);
            aspects.insert(prefab->shape.bounds().sizes().x() / prefab->shape.bounds().sizes().y());
        }
        QCOMPARE(names.size(), builtinRocks()->size());
        QVERIFY(names.size() >= 8);
        QVERIFY(*aspects.begin() < 0.7F && *aspects.rbegin() > 2.5F);
    }

    void theExampleHasCliffsAndRoomToWalk() {
        const Heightfield& terrain = *exampleTerrain();
        QCOMPARE(terrain.columns(), 513);
        QCOMPARE(terrain.rows(), 513);
        QCOMPARE(terrain.holes(), 0);
        double steep = 0;
        double gentle = 0;
        for (std::uint16_t row = 0; row < 512; row += 4) {
            for (std::uint16_t column = 0; column < 512; column += 4) {
                const float rise = terrain.gradient({column, row}).norm();
                steep += rise > std::tan(radians(40)) ? 1.0 / (128 * 128) : 0;
                gentle += rise < std::tan(radians(20)) ? 1.0 / (128 * 128) : 0;
            }
        }
        QVERIFY2(steep > 0.07 && steep < 0.2, qPrintable(QString::number(steep)));
        QVERIFY2(gentle > 0.65, qPrintable(QString::number(gentle)));
        QVERIFY(terrain.bounds().sizes().y() > 5 * exampleRockSize);
    }
};

SCARP_SUITE(BuiltinTest)

} // namespace scarp::test

#include "builtin_test.moc"
