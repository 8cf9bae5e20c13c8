#include "core/analysis/quality.h"
#include "core/model/markup/markup.h"
#include "core/placement/edits/make_room.h"
#include "core/placement/matching/match.h"
#include "core/placement/matching/pose.h"
#include "core/placement/rock_volume.h"
#include "core/placement/rocks.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

/// The stages do as the artist's markup raster, rules and own rocks say.
class ObedienceTest : public QObject {
    Q_OBJECT

    /// Its face runs from z = 20 to 28, and is 16 m high.
    static Scene wall(int length = 200) { return sceneOf(straightWall(length, 16, 8), 6); }

    static Scene withTraits(Scene scene,
                            const std::function<void(std::vector<PrefabRules>&)>& change) {
        std::vector<PrefabRules> prefabRules(scene.library->size());
        change(prefabRules);
        scene.prefabRules = share(std::move(prefabRules));
        return scene;
    }

    static Scene withPlan(Scene scene, const std::function<MarkupCell(Cell)>& cellAt,
                          std::vector<Zone> zones = {}) {
        MarkupRaster markupRaster = MarkupRaster::of(*scene.terrain, cellAt);
        markupRaster.zones = std::move(zones);
        scene.markupRaster = std::make_shared<MarkupRaster>(std::move(markupRaster));
        return scene;
    }

    static float lengthOf(const Scene& scene, const Placement& rock) {
        return (*scene.library)[rock.prefab]
            ->shape.bounds()
            .sizes()
            .cwiseProduct(rock.scale)
            .maxCoeff();
    }

    static double countOf(const Evaluation& all, int prefab) {
        return static_cast<double>(std::ranges::count(finalRocks(all), prefab, &Placement::prefab));
    }

    static double coverOf(const Scene& scene, const std::vector<Placement>& rocks, const Vec2& low,
                          const Vec2& high) {
        std::vector<RockVolume> volumes;
        for (const Placement& rock : rocks) {
            if (std::abs(rock.position.x() - low.x()) < 30 + high.x() - low.x()) {
                volumes.emplace_back(*(*scene.library)[rock.prefab], rock);
            }
        }
        Random random(0);
        int covered = 0;
        for (int point = 0; point < 100; ++point) {
            const float x = random.between(low.x(), high.x());
            const Vec2 place(x, random.between(low.y(), high.y()));
            const Vec3 normal = normalOf(scene.terrain->groundAt(place).gradient);
            covered += std::ranges::any_of(volumes,
                                           [&](const RockVolume& volume) {
                                               return volume.covers(scene.terrain->onGround(place),
                                                                    normal, scene.rockSize);
                                           })
                           ? 1
                           : 0;
        }
        return covered / 100.0;
    }

private slots:
    void rocksKeepTheClearanceAndStillDressUpToIt() {
        const Scene scene = withPlan(wall(100), [](Cell cell) {
            return MarkupCell{cell.column / 10 == 4 ? CellRule::Exclude : CellRule::BySlope};
        });
        for (const int clearance : {0, 1, 4}) {
            const Evaluation all = dressedInStonework(
                scene, {"rubble.bypass=false", "seat.clearance=" + std::to_string(clearance)});
            const auto half = static_cast<float>(5 + clearance);
            for (const Placement& rock : finalRocks(all)) {
                for (const Vec3& vertex : (*scene.library)[rock.prefab]->mesh.positions) {
                    const Vec3 point = rock.place(vertex);
                    QVERIFY(std::abs(point.x() - 45) > half - 0.01F ||
                            point.y() <= scene.terrain->heightAt(onMap(point)));
                }
            }
            QVERIFY(coverOf(scene, finalRocks(all), {45 - half - 3, 21}, {45 - half - 1, 27}) >
                    0.8);
            QVERIFY(coverOf(scene, finalRocks(all), {45 + half + 1, 21}, {45 + half + 3, 27}) >
                    0.8);
        }
    }

    void includedFlatGroundIsDressed() {
        const Scene scene = withPlan(wall(100), [](Cell cell) {
            const bool inside = cell.column / 30 == 1 && cell.row >= 2 && cell.row < 14;
            return MarkupCell{inside ? CellRule::Include : CellRule::BySlope};
        });
        const Evaluation all = dressed(scene, {"rubble.bypass=true"});
        QVERIFY(coverOf(scene, finalRocks(all), {31, 3}, {59, 13}) > 0.85);
        QCOMPARE(coverOf(scene, finalRocks(all), {70, 3}, {90, 13}), 0);
    }

    void coverAndSpillAreMeasuredAgainstThePlan() {
        const Evaluation all = dressed(withPlan(wall(100), [](Cell cell) {
            const bool inside = cell.column < 40 && cell.row >= 2 && cell.row < 14;
            return MarkupCell{cell.column >= 50 ? CellRule::Exclude
                              : inside          ? CellRule::Include
                                                : CellRule::BySlope};
        }));
        const Quality planned = measureQuality(all);
        QVERIFY(planned.cover > 0.85 && planned.spill < 0.1);

        Evaluation unplanned = all;
        unplanned.scene.markupRaster = nullptr;
        const Quality bySlope = measureQuality(unplanned);
        QVERIFY(bySlope.cover < 0.55 && bySlope.spill > 0.3);
    }

    void theLastZoneThatAProjectMayHaveIsDressed() {
        const Scene scene = withPlan(
            wall(60),
            [](Cell) {
                return MarkupCell{CellRule::BySlope, maxZones};
            },
            std::vector<Zone>(maxZones));
        QVERIFY(measureQuality(dressedInStonework(scene)).cover > 0.95);
    }

    void aZoneHasItsOwnSizeAndPrefabs() {
        const Scene plain = wall();
        const Scene scene =
            withPlan(plain,
                     [](Cell cell) {
                         return MarkupCell{CellRule::BySlope,
                                           cell.column < 100 ? std::uint8_t{1} : std::uint8_t{0}};
                     },
                     {{"scree", 3, {(*plain.library)[1]->name}}});
        const Evaluation all = dressed(scene, {"rubble.bypass=false"});
        const Evaluation seated = dressed(scene);
        const auto inZone = std::ranges::count_if(
            finalRocks(seated), [](const Placement& rock) { return rock.position.x() < 100; });
        QVERIFY(inZone > 3 * (std::ssize(finalRocks(seated)) - inZone));
        for (const Placement& rock : finalRocks(all)) {
            QVERIFY(rock.position.x() > 90 || rock.prefab == 1);
        }
        QVERIFY(countOf(all, 0) > 0 && countOf(all, 2) > 0);
        QVERIFY(coverOf(scene, finalRocks(all), {95, 21}, {105, 27}) > 0.9);
    }

    void aZoneThatOverridesNothingChangesNothing() {
        const Scene zoned = withPlan(
            wall(),
            [](Cell cell) {
                return MarkupCell{.zone = static_cast<std::uint8_t>(cell.column > 90 ? 1 : 0)};
            },
            {{"east", std::nullopt, {}}});
        const Evaluation plain = dressed(wall());
        const Evaluation all = dressed(zoned);
        QVERIFY(itemsOf(plain) > 0 && identical(finalRocks(all), finalRocks(plain)));
    }

    void weightsSetHowOftenLikePrefabsAreUsed() {
        Scene scene = wall(900);
        scene.library = libraryOf(std::vector(3, boulderMesh({2, 2, 2})));
        const Evaluation all = dressedInStonework(withTraits(scene, [](auto& prefabRules) {
            prefabRules[0].weight = 4;
            prefabRules[2].weight = 0;
        }));
        QCOMPARE(countOf(all, 2), 0);
        QVERIFY(countOf(all, 0) > 2.5 * countOf(all, 1) && countOf(all, 0) < 7 * countOf(all, 1));
    }

    void sizeRangesAndStretchLimitsHold() {
        const Scene scene = withTraits(wall(), [](auto& prefabRules) {
            prefabRules[0].smallest = 9;
            prefabRules[1].largest = 5;
            prefabRules[2].stretch = 1;
        });
        const Evaluation all = dressed(scene, {"rubble.bypass=false"});
        for (const Placement& rock : finalRocks(all)) {
            QVERIFY(rock.prefab != 0 || lengthOf(scene, rock) > 8.999F);
            QVERIFY(rock.prefab != 1 || lengthOf(scene, rock) < 5.001F);
            QVERIFY(rock.prefab != 2 || rock.scale.minCoeff() == rock.scale.maxCoeff());
        }
        QVERIFY(countOf(all, 0) > 0 && countOf(all, 1) > 0 && countOf(all, 2) > 0);
    }

    void eachPrefabKeepsToItsRoles() {
        const Scene scene = withTraits(wall(), [](auto& prefabRules) {
            prefabRules[0].roles = {false, true, false};
            prefabRules[1].roles = {true, false, false};
            prefabRules[2].roles = {false, false, true};
        });
        const Evaluation seated = dressedInStonework(scene);
        for (const Match& match : endToEnd(resultsOf(seated).shared(products::matches))) {
            QCOMPARE(match.pick.prefab, match.site.role == Site::Role::Mass ? 0 : 1);
        }
        const Evaluation all = dressedInStonework(scene, {"rubble.bypass=false"});
        QVERIFY(countOf(seated, 0) > 0 && countOf(seated, 2) == 0 && countOf(all, 2) > 0);
        QCOMPARE(countOf(all, 2), finalRocks(all).size() - finalRocks(seated).size());

        const Evaluation none = dressedInStonework(withTraits(wall(), [](auto& prefabRules) {
            prefabRules[0].weight = prefabRules[1].weight = prefabRules[2].weight = 0;
        }));
        QVERIFY(finalRocks(none).empty());
        QVERIFY(none.warnings().at(0).find("face role") != std::string::npos);
    }

    void upAndFrontAreObeyed() {
        const Evaluation all = dressed(withTraits(wall(),
                                                  [](auto& prefabRules) {
                                                      for (PrefabRules& each : prefabRules) {
                                                          each.up = Axis::MinusZ;
                                                          each.front = Axis::PlusX;
                                                      }
                                                  }),
                                       {"seat.lean=0", "formations.dip=0", "rubble.bypass=true"});
        QVERIFY(!finalRocks(all).empty());
        for (const Placement& rock : finalRocks(all)) {
            QVERIFY((rock.rotation * -Vec3::UnitZ()).y() > 0.999F);
            QVERIFY((rock.rotation * Vec3::UnitX()).z() < -0.5F);
        }
    }

    void assembliesTakeLargeBoxesAndScaleEvenly() {
        Scene scene = wall();
        auto assembly = std::make_shared<Prefab>("pair", "", boulderMesh({4, 3, 2}));
        assembly->members = {{1, 0}, {2, 1}};
        Library library = *scene.library;
        library.push_back(assembly);
        scene.library = std::make_shared<Library>(library);
        const Evaluation all = dressedInStonework(scene, {"rubble.bypass=false"});
        QVERIFY(countOf(all, 3) > 2);
        for (const Placement& rock : finalRocks(all)) {
            QVERIFY(rock.prefab != 3 ||
                    (rock.scale.minCoeff() == rock.scale.maxCoeff() && lengthOf(scene, rock) > 8));
        }
        QCOMPARE(countOf(dressedInStonework(scene, {"match.assemblies=0"}), 3), 0);
    }

    void rocksMakeRoomForAHeroAndCloseUpRoundIt() {
        const Scene scene = wall();
        const Evaluation all = dressed(scene);
        for (const float x : {40.0F, 75.0F, 110.0F, 160.0F}) {
            const Placement hero{1, 0, {x, 8, 24}, Quat::Identity(), Vec3::Constant(2.5F)};
            std::vector<Placement> rocks = makeRoom(scene, resultsOf(all), finalRocks(all),
                                                    {{hero}, {}, {}, {}}, CancelFlag::never());
            const RockVolume volume(*scene.library->front(), hero);
            for (const Placement& rock : rocks) {
                QVERIFY(!RockVolume(*(*scene.library)[rock.prefab], rock)
                             .contains(volume.worldOf({0, 0.2F, -0.9F})));
            }
            for (const Placement& rock : finalRocks(all)) {
                QVERIFY(std::abs(rock.position.x() - x) < 20 ||
                        std::ranges::any_of(
                            rocks, [&](const Placement& other) { return identical(rock, other); }));
            }
            rocks.push_back(hero);
            QVERIFY(coverOf(scene, rocks, {x - 15, 21}, {x + 15, 27}) > 0.9);
        }
    }

    void aClearedPlaceStaysBareAndAVacatedOneIsDressedAgain() {
        const Scene scene = wall();
        const Evaluation all = dressed(scene);
        for (const float x : {40.0F, 75.0F, 110.0F, 160.0F}) {
            const OrientedBox box{{x, 8, 24}, Mat3::Identity(), {9, 9, 7}};
            const auto rocks = makeRoom(scene, resultsOf(all), finalRocks(all), {{}, {box}, {}, {}},
                                        CancelFlag::never());
            QVERIFY(coverOf(scene, rocks, {x - 1.5F, 23.4F}, {x + 1.5F, 24.6F}) < 0.2);
            QCOMPARE(coverOf(scene, rocks, {x - 0.8F, 23.7F}, {x + 0.8F, 24.3F}), 0);
            QVERIFY(coverOf(scene, rocks, {x + 6, 21}, {x + 20, 27}) > 0.85);
        }
        const OrientedBox deep{{100, 8, 31}, Mat3::Identity(), {12, 10, 18}};
        QCOMPARE(coverOf(scene,
                         makeRoom(scene, resultsOf(all), finalRocks(all), {{}, {deep}, {}, {}},
                                  CancelFlag::never()),
                         {99.5F, 24.4F}, {100.5F, 24.8F}),
                 0);
        std::vector<Placement> rest;
        Obstacles obstacles;
        for (const Placement& rock : finalRocks(all)) {
            (std::abs(rock.position.x() - 100) < 15 ? obstacles.vacated : rest).push_back(rock);
        }
        QVERIFY(coverOf(scene,
                        makeRoom(scene, resultsOf(all), rest, obstacles, CancelFlag::never()),
                        {85, 21}, {115, 27}) > 0.9);
    }
};

SCARP_SUITE(ObedienceTest)

} // namespace scarp::test

#include "obedience_test.moc"
