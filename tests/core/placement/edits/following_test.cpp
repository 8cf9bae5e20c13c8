#include "core/placement/edits/hand_seating.h"
#include "core/placement/rock_volume.h"
#include "tests/core/placement/edits/edit_fixture.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class FollowingTest : public QObject {
    Q_OBJECT

    using Height = std::function<float(float, float)>;

    /// The face runs from (z 40, y 0) to (z 44, y 16).
    static float wall(float /*x*/, float z) { return 16 * ramp(z, 40, 44); }

    static float mesa(float x, float z) { return 16 * ramp(std::hypot(x - 50, z - 50), 24, 20); }

    static TerrainPtr mapOf(const Height& height, int side = 101, double cellSize = 1) {
        return terrainOf(side, side, height, cellSize);
    }

    struct Outcome {
        Vec3 shift;
        float turn; ///< Degrees.
        float sunk;
        std::optional<EditConflict> conflict;
    };

    /// What becomes of a hero rock at `place`.
    static Outcome after(const Height& before, const Vec2& place, const TerrainPtr& terrain) {
        Scene scene = sceneOf(mapOf(before), 6);
        HandEdits edits;
        const Placement hero = seatHero(scene, 0, scene.terrain->onGround(place), {.size = 9});
        const Hash id = EditWriter(scene, nullptr, edits).add(hero);
        scene.terrain = terrain;
        const ResolvedEdit resolved = resolveEdit(*edits.find(id), scene);
        const Placement& rock = resolved.rock.value();
        return {resolved.box.centre - boxOf(*scene.library, hero).centre,
                rock.rotation.angularDistance(hero.rotation) / radians(1),
                undergroundShare(RockVolume(*scene.library->front(), rock), *terrain),
                resolved.openConflict};
    }

    static void verifyCarried(const Outcome& outcome, const Vec3& shift, float slack) {
        QVERIFY2((outcome.shift - shift).norm() <= slack,
                 qPrintable(QString("It moved by %1, %2, %3")
                                .arg(outcome.shift.x())
                                .arg(outcome.shift.y())
                                .arg(outcome.shift.z())));
        QVERIFY2(std::abs(outcome.sunk - 0.35F) < 0.1F, qPrintable(QString::number(outcome.sunk)));
        QVERIFY(!outcome.conflict);
    }

private slots:
    void sculptingElsewhereMovesNothing() {
        const auto terrain = mapOf([](float x, float z) { return wall(x, z) + (x > 62 ? 5 : 0); });
        verifyCarried(after(wall, {50, 42}, terrain), Vec3::Zero(), 0);
    }

    void aRockRisesWithItsCliff() {
        const auto terrain = mapOf([](float x, float z) { return wall(x, z) + 30; });
        verifyCarried(after(wall, {50, 42}, terrain), {0, 30, 0}, 0.1F);
    }

    void aRockGoesSidewaysWithItsCliff() {
        for (const float way : {-12.0F, -3.0F, 1.0F, 7.0F, 14.0F}) {
            const auto terrain = mapOf([=](float x, float z) { return wall(x, z - way); });
            verifyCarried(after(wall, {50, 42}, terrain), {0, 0, way}, 0.3F);
        }
    }

    void aRockFollowsABulge() {
        const auto terrain = mapOf(
            [](float x, float z) { return wall(x, z + 5 * std::exp(-(x - 50) * (x - 50) / 200)); });
        verifyCarried(after(wall, {50, 42}, terrain), {0, 0, -5}, 1);
    }

    void aRockTurnsWithItsCliff() {
        const auto terrain = mapOf([](float x, float z) { return wall(x, z + 0.4F * (x - 50)); });
        const Outcome outcome = after(wall, {50, 42}, terrain);
        verifyCarried(outcome, Vec3::Zero(), 1.5F);
        QVERIFY(std::abs(outcome.turn - 22) < 6);
    }

    void aRockStaysOnAHillThatWasMoved() {
        const auto terrain = mapOf([](float x, float z) { return mesa(x - 6, z + 5) + 2; });
        verifyCarried(after(mesa, {50, 28}, terrain), {6, 2, -5}, 1);
    }

    void aRockKeepsItsShareOfATallerCliff() {
        const auto terrain = mapOf([](float x, float z) { return 2 * wall(x, z); });
        verifyCarried(after(wall, {50, 43}, terrain), {0, 12.3F, 0}, 1);
    }

    void anotherCellSizeOrResolutionKeepsThePlaceOnTheMap() {
        const auto wider = mapOf([](float x, float z) { return mesa(x / 2, z / 2); }, 101, 2);
        verifyCarried(after(mesa, {50, 28}, wider), {50, 0, 28}, 1.5F);
        verifyCarried(after(mesa, {50, 28}, mapOf(mesa, 201, 0.5)), Vec3::Zero(), 0.3F);
    }

    void anExtendedMapMovesNothing() {
        verifyCarried(after(mesa, {50, 28}, mapOf(mesa, 151)), Vec3::Zero(), 0);
    }

    void aBoulderRidesUpOnANewMound() {
        const auto terrain = mapOf([](float x, float z) {
            return 4 * std::exp(-((x - 50) * (x - 50) + (z - 50) * (z - 50)) / 200);
        });
        verifyCarried(after([](float, float) { return 0.0F; }, {50, 50}, terrain), {0, 3.8F, 0},
                      0.4F);
    }

    void aCliffThatWasCutAwayIsAConflict() {
        const auto ramped = mapOf([](float x, float z) {
            return std::abs(x - 50) < 10 ? 16 * ramp(z, 10, 74) : wall(x, z);
        });
        const Outcome outcome = after(wall, {50, 42}, ramped);
        QCOMPARE(outcome.conflict, EditConflict::NoCliff);
        QVERIFY(std::abs(outcome.shift.x()) < 1 && std::abs(outcome.sunk - 0.35F) < 0.1F);
    }

    void aRockDoesNotJumpToTheNextTerrace() {
        const auto upper = [](float x, float z) { return wall(x, z - 16) + 16; };
        const auto both = [&](float x, float z) { return wall(x, z) + upper(x, z) - 16; };
        QCOMPARE(after(both, {50, 42}, mapOf(upper)).conflict, EditConflict::NoCliff);
    }

    void groundThatIsGoneIsAConflict() {
        const auto holed = mapOf([](float x, float z) {
            return std::hypot(x - 50, z - 42) < 12 ? std::nanf("") : wall(x, z);
        });
        QCOMPARE(after(wall, {50, 42}, holed).conflict, EditConflict::NoGround);
        const auto cropped = terrainOf(61, 101, mesa);
        QCOMPARE(after(mesa, {72, 50}, cropped).conflict, EditConflict::OffMap);
    }

    void aDeletedPlaceFollowsAndKeepingEndsTheConflict() {
        EditFixture fixture(mapOf(wall));
        const Placement rock = fixture.nearest(*fixture.generated, {50, 8, 42});
        fixture.writer().remove(rock);
        fixture.scene.terrain = mapOf([](float x, float z) { return wall(x, z - 6); });
        QVERIFY(
            (fixture.resolved(rock.id).box.centre - fixture.centreOf(rock) - Vec3(0, 0, 6)).norm() <
            0.3F);
        QVERIFY(fixture.result().warnings().empty());

        fixture.scene.terrain = mapOf([](float x, float z) { return wall(x, z - 45); });
        QCOMPARE(fixture.result().warnings().size(), 1);
        fixture.writer().keep(rock.id);
        QVERIFY(fixture.result().warnings().empty());
        QCOMPARE(fixture.edits.size(), 1);
    }
};

SCARP_SUITE(FollowingTest)

} // namespace scarp::test

#include "following_test.moc"
