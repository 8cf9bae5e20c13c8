#include "core/analysis/prefab_use.h"
#include "core/analysis/wanted_rocks.h"
#include "core/model/library/assembly.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {
namespace {

std::vector<WantedRock> wantedIn(const Scene& scene) {
    const Evaluation evaluation =
        dressedInStonework(scene, {"seat.bypass=true", "match.stretch=1.4"});
    return findWantedRocks(evaluation, CancelFlag::never()).value_or(std::vector<WantedRock>());
}

/// On a wall 3 m high, which rocks about 8 m apart dress in one row of low ledges.
std::vector<WantedRock> wantedOnLowWall(const Vec3& rock, const PrefabRules& prefabRules = {}) {
    Scene scene = sceneOf(straightWall(160, 3, 1), 8);
    scene.library = libraryOf({boxMesh(rock)});
    scene.prefabRules = share(std::vector{prefabRules});
    return wantedIn(scene);
}

} // namespace

class WantedRocksTest : public QObject {
    Q_OBJECT

private slots:
    void membersAreCountedApart() {
        Library library = *libraryOf({boxMesh({4, 1, 2}), boxMesh({1, 1, 1})});
        library.push_back(assemblyPrefab("pair", library, {{0, 0}, {0, 0, {0, 1, 0}}}));
        const auto uses = countPrefabUse(
            library, {{1, 0}, {2, 0, Vec3::Zero(), Quat::Identity(), {1, 1, 3}}, {3, 2}});
        QVERIFY((uses == std::vector<PrefabUse>{{2, 2, 4, 6}, {}, {1, 0, 4, 4}}));
    }

    void aLowWallWantsLongRocksUntilItHasThem() {
        const auto wanted = wantedOnLowWall({4, 10, 4});
        QVERIFY(!wanted.empty());
        const WantedRock& first = wanted.front();
        QVERIFY(first.reason == WantedRock::Reason::Proportions && !first.isMass);
        QVERIFY(first.shape >= WantedRock::Shape::Long && first.share > 0.5F);
        QVERIFY(first.size.y() > 3 && first.size.y() < 5);

        const Vec3 advised(first.size.x(), first.size.y(), first.size.y());
        QVERIFY(wantedOnLowWall(advised).empty());
    }

    void sizesAreWantedToo() {
        const auto reasonFor = [](const Vec3& rock, const PrefabRules& prefabRules) {
            const auto wanted = wantedOnLowWall(rock, prefabRules);
            return wanted.empty() ? std::nullopt : std::optional(wanted.front().reason);
        };
        const Vec3 ledge(10, 4, 4);
        PrefabRules prefabRules;
        QVERIFY(!reasonFor(ledge, prefabRules));
        QVERIFY(reasonFor(ledge / 10, prefabRules) == WantedRock::Reason::OnlyEnlarged);
        prefabRules.largest = 30;
        QVERIFY(!reasonFor(ledge / 10, prefabRules));
        prefabRules.smallest = 25;
        QVERIFY(reasonFor(ledge, prefabRules) == WantedRock::Reason::BelowRange);
        prefabRules = {};
        prefabRules.largest = 2;
        prefabRules.stretch = 3;
        QVERIFY(reasonFor(ledge, prefabRules) == WantedRock::Reason::AboveRange);
    }

    void aHighWallWantsMasses() {
        Scene scene = sceneOf(straightWall(200, 30, 8), 6);
        PrefabRules noMass;
        noMass.roles.mass = false;
        scene.prefabRules = share(std::vector(scene.library->size(), noMass));
        const auto wanted = wantedIn(scene);
        QVERIFY(std::ranges::any_of(wanted, [](const WantedRock& rock) {
            return rock.isMass && rock.reason == WantedRock::Reason::NoRole;
        }));
    }
};

SCARP_SUITE(WantedRocksTest)

} // namespace scarp::test

#include "wanted_rocks_test.moc"
