#include "core/io/project/lock_file.h"
#include "core/level/lock_making.h"
#include "core/level/scene_edits.h"
#include "core/placement/edits/edit_writer.h"
#include "core/placement/rocks.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class LocksTest : public QObject {
    Q_OBJECT

    static Scene wall() { return sceneOf(straightWall(240, 30, 14), 5); }
    static Level cliffAndScree() { return {{layerOf(0, "default", 5), layerOf(1, "scree", 2)}}; }
    /// From x = 80 to x = 160.
    static Polyline middleThird() { return Polyline({{80, 0}, {160, 0}, {160, 100}, {80, 100}}); }

    /// By way of its file's bytes.
    static LoadedLock loaded(const Lock& lock, const LockedRocks& rocks, const Scene& scene) {
        return {lock, resolveLock(decodeLockedRocks(encodeLockedRocks(rocks)), scene).rocks};
    }

    static bool holdsAll(const Dressing& dressing, const LoadedLock& lock) {
        return std::ranges::all_of(*lock.rocks, [&](const Placement& locked) {
            const Placement* rock = findRock(*dressing.rocks(), locked.id);
            return rock != nullptr && identical(*rock, locked) && rock->layer == locked.layer &&
                   rock->role == locked.role;
        });
    }

private slots:
    void lockingChangesNothing() {
        const Scene scene = wall();
        Level level = cliffAndScree();
        const Dressing before = dressedLevel(scene, level);
        for (const LoadedLock& lock :
             {loaded({{}, {}, middleThird()}, rocksToLock(before, middleThird()), scene),
              loaded({{}, {0}}, rocksToLock(before, 0), scene),
              loaded({{}, {1}}, rocksToLock(before, 1), scene)}) {
            QVERIFY(lock.rocks->size() > 40);
            level.locks.push_back(lock);
            QVERIFY(identical(*dressedLevel(scene, level).rocks(), *before.rocks()));
        }
    }

    void aLockedAreaStaysAndNewRocksCloseUpRoundIt() {
        const Scene scene = wall();
        Level level = cliffAndScree();
        const Dressing before = dressedLevel(scene, level);
        level.locks = {loaded({{}, {}, middleThird()}, rocksToLock(before, middleThird()), scene)};
        level.layers[0] = layerOf(0, "columns", 4);
        level.layers[1].seed = 3;
        const Dressing after = dressedLevel(scene, level);
        QVERIFY(holdsAll(after, level.locks.front()));
        const auto isWellInside = [](const Vec3& point) { return std::abs(point.x() - 120) < 34; };
        QVERIFY(identical(rocksWhere(after, isWellInside), rocksWhere(before, isWellInside)));
        const auto isOutside = [](const Vec3& point) { return point.x() < 70; };
        QVERIFY(!identical(rocksWhere(after, isOutside), rocksWhere(before, isOutside)));
        QVERIFY(coverWhere(after, [](const Vec3& point) {
                    return std::abs(std::abs(point.x() - 120) - 40) < 10;
                }) > 0.92);
    }

    void aLockedLayerOutlastsItsSettingsItsGroundAndItsEdits() {
        Scene scene = wall();
        Level level = cliffAndScree();
        const Dressing before = dressedLevel(scene, level);
        level.locks = {loaded({{}, {0}}, rocksToLock(before, 0), scene)};
        HandEdits edits;
        EditWriter(scene, before.rocks(), edits).remove(level.locks.front().rocks->front());
        setEdits(scene, edits);
        scene.terrain = straightWall(240, 36, 14);
        level.layers[0] = layerOf(0, "stonework", 9);
        const Dressing after = dressedLevel(scene, level);
        QVERIFY(identical(*after.layers()[0].rocks, *before.layers()[0].rocks));
        QVERIFY(!after.layers()[0].evaluation.stages.front()->ran &&
                !after.layers()[1].rocks->empty());

        level.locks.front().lock.layers.clear();
        level = {{level.layers[1]}, {{}}, {}, nullptr, {}, level.locks};
        QVERIFY(holdsAll(dressedLevel(scene, level), level.locks.front()));
    }

    void aStyleClosesUpToALockedNeighbour() {
        const Scene scene = wall();
        Level level{{layerOf(0, "default", 5), layerOf(1, "columns", 4)}};
        level.layers[1].place.mask.file = "east.png";
        level.bitmaps[1].mask =
            bitmapOf(*scene.terrain, [](const Vec2& place) { return place.x() > 120; });
        const Dressing before = dressedLevel(scene, level);
        for (const LayerId locked : {0, 1}) {
            Level changed = level;
            changed.locks = {loaded({{}, {locked}}, rocksToLock(before, locked), scene)};
            changed.layers[1 - locked].seed = 4;
            const Dressing after = dressedLevel(scene, changed);
            QVERIFY(holdsAll(after, changed.locks.front()));
            QVERIFY(coverWhere(after, [](const Vec3& point) {
                        return std::abs(point.x() - 120) < 10;
                    }) > 0.92);
        }
    }

    void aFileHasALineForEachRockAndNamesItsFaults() {
        const Scene scene = wall();
        LockedRocks locked = rocksToLock(dressedLevel(scene, cliffAndScree()), 1);
        const QString text = QString::fromStdString(encodeLockedRocks(locked));
        QCOMPARE(text.count("\n    [\""), std::ssize(locked.rocks));
        const auto refusalWith = [&](const QString& from, const QString& to) {
            return errorOf(
                [&] { decodeLockedRocks(QString(text).replace(from, to).toStdString()); });
        };
        QCOMPARE(refusalWith("\n", "\r\n"), "");
        SCARP_VERIFY_CONTAINS(refusalWith("edging", "hedging"), "rocks[0]: \"hedging\" is no role");
        SCARP_VERIFY_CONTAINS(refusalWith("\"]", " 1\"]"), "ten numbers");
        SCARP_VERIFY_CONTAINS(refusalWith("\"version\": 1", "\"version\": 2"), "newer version");
        SCARP_VERIFY_CONTAINS(refusalWith("scarp-lock", "scarp-preset"), "scarp-lock");

        locked.prefabs[locked.rocks.front().prefab] = "gone";
        const ResolvedLock resolved = resolveLock(locked, scene);
        QVERIFY(resolved.missingPrefabs == std::vector<std::string>{"gone"} &&
                resolved.rocks->size() < locked.rocks.size());
    }
};

SCARP_SUITE(LocksTest)

} // namespace scarp::test

#include "locks_test.moc"
