#include "core/analysis/quality.h"
#include "core/placement/edits/hand_seating.h"
#include "core/placement/edits/reseating.h"
#include "core/placement/matching/match.h"
#include "tests/core/placement/edits/edit_fixture.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class ReseatingTest : public QObject {
    Q_OBJECT

    static float lengthOf(const Scene& scene, const Placement& rock) {
        return boxOf(*scene.library, rock).size.maxCoeff();
    }

    static void limitFirstPrefabTo(Scene& scene, double largest) {
        std::vector<PrefabRules> rules(scene.library->size());
        rules.front().largest = largest;
        scene.prefabRules = share(rules);
    }

private slots:
    void rerollingAgainAndAgainNeitherGrowsARockNorOpensTheWall() {
        EditFixture fixture(straightWall(60, 24, 12));
        const Evaluation generated = dressed(fixture.scene);
        const Reseater reseater(fixture.scene, resultsOf(generated));
        for (const Placement& original : *fixture.generated) {
            Placement rock = original;
            for (Hash press = 0; press < 8; ++press) {
                const Placement next = reseater.rerolled(rock, press);
                QVERIFY(next.id == rock.id && !identical(next, rock));
                fixture.writer().replace(std::exchange(rock, next), next);
            }
            QVERIFY(std::abs(lengthOf(fixture.scene, rock) / lengthOf(fixture.scene, original) -
                             1) < 1e-3F);
            QVERIFY(rock.scale.maxCoeff() / rock.scale.minCoeff() <=
                    resultsOf(generated).at(products::matchRules).stretch);
        }
        const Quality after = measureQuality(fixture.result());
        QVERIFY2(after.cover > measureQuality(generated).cover - 0.01,
                 qPrintable(QString::number(after.cover)));
        QCOMPARE(after.floating, 0);
    }

    void aPrefabKeepsToItsLargestAndOthersCloseUp() {
        EditFixture fixture(straightWall(60, 24, 12));
        limitFirstPrefabTo(fixture.scene, 4);
        const Evaluation generated = dressed(fixture.scene);
        fixture.generated = share(finalRocks(generated));
        const Reseater reseater(fixture.scene, resultsOf(generated));
        const Placement mass = std::ranges::max(*fixture.generated, {}, [&](const Placement& rock) {
            return lengthOf(fixture.scene, rock);
        });
        QVERIFY(lengthOf(fixture.scene, mass) > 12);
        for (Hash draw = 0; draw < 20; ++draw) {
            QVERIFY(reseater.rerolled(mass, draw).prefab != 0);
        }
        const Placement small = reseater.withPrefab(mass, 0);
        QVERIFY(small.prefab == 0 && lengthOf(fixture.scene, small) <= 4.001F);
        fixture.writer().change(mass, small);
        const double withHole = measureQuality(fixture.result()).cover;
        fixture.edits = {};
        fixture.writer().replace(mass, small);
        const Evaluation closed = fixture.result();
        QVERIFY(withHole < measureQuality(generated).cover - 0.03);
        QVERIFY(measureQuality(closed).cover > measureQuality(generated).cover - 0.015);
        QVERIFY(identical(*findRock(finalRocks(closed), mass.id), small));
    }

    void aHeroRockKeepsToItsLargestAndItsPlace() {
        EditFixture fixture(straightWall(60, 24, 12));
        limitFirstPrefabTo(fixture.scene, 5);
        Placement hero = seatHero(fixture.scene, 0, {30, 0, 8}, {.size = 40});
        QVERIFY(std::abs(lengthOf(fixture.scene, hero) - 5) < 1e-3F);
        hero.id = fixture.writer().add(hero);
        const Evaluation generated = dressed(fixture.scene);
        const Placement other = Reseater(fixture.scene, resultsOf(generated)).withPrefab(hero, 1);
        QVERIFY((onMap(fixture.centreOf(other)) - Vec2(30, 8)).norm() < 1e-3F);
        QVERIFY(std::abs(undergroundShare(RockVolume(*(*fixture.scene.library)[1], other),
                                          *fixture.scene.terrain) -
                         0.35F) < 0.05F);
    }
};

SCARP_SUITE(ReseatingTest)

} // namespace scarp::test

#include "reseating_test.moc"
