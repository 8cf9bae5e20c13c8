#include "core/analysis/quality.h"
#include "core/base/parallel.h"
#include "core/builtin/builtin.h"
#include "core/io/project/preset_file.h"
#include "core/model/markup/guides.h"
#include "core/placement/rock_volume.h"
#include "core/placement/rocks.h"
#include "core/placement/seating/schedule.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>
#include <utility>

namespace scarp::test {

class SeatingTest : public QObject {
    Q_OBJECT

    static RockVolume volumeOf(const Evaluation& evaluation, const Placement& rock) {
        return {*(*evaluation.scene.library)[rock.prefab], rock};
    }

private slots:
    void wallsRingsAndCornersAreCovered() {
        const auto corner = terrainOf(81, 81, [](float x, float z) {
            return 12 * std::min(ramp(x, 20, 26), ramp(z, 20, 26));
        });
        for (const TerrainPtr& terrain :
             {straightWall(100, 30, 14), roundMesa(25, 10, 6), corner, roughTerrain(128, 1)}) {
            const Quality quality = measureQuality(dressedInStonework(sceneOf(terrain, 6)));
            QVERIFY2(quality.cover > 0.95, qPrintable(QString::number(quality.cover)));
            QVERIFY2(quality.spill < 0.03, qPrintable(QString::number(quality.spill)));
            QCOMPARE(quality.floating, 0);

            // The default's larger rocks leave more bare.
            const Quality usual = measureQuality(dressed(sceneOf(terrain, 6)));
            QVERIFY2(usual.cover > 0.9, qPrintable(QString::number(usual.cover)));
            QVERIFY2(usual.spill < 0.05, qPrintable(QString::number(usual.spill)));
            QCOMPARE(usual.floating, 0);
        }
    }

    void everyPresetGivesSoundRocksOnAnyThreadCount() {
        std::set<std::size_t> counts;
        Markup guides;
        guides.waterLevel = 12;
        guides.roads = {{"", 2, {{0, 9.9}, {99, 19.8}}}};
        for (const Preset& preset : builtinPresets()) {
            Scene scene{roughTerrain(100, 1), builtinRocks(), nullptr, preset.rockSize.value_or(6)};
            scene.guides = std::make_shared<const Guides>(*scene.terrain, guides, nullptr);
            std::array<Evaluation, 2> runs;
            for (const int threads : {1, 2}) {
                withThreads(threads, [&] {
                    runs[threads - 1] = Evaluator().evaluate(scene, preset.recipe);
                });
            }
            QVERIFY(identical(finalRocks(runs[0]), finalRocks(runs[1])));
            QVERIFY(finalRocks(runs[0]).size() > 20);
            QCOMPARE(measureQuality(runs[0]).floating, 0);
            Hash lastId = 0;
            for (const Placement& rock : finalRocks(runs[0])) {
                QVERIFY(std::exchange(lastId, rock.id) < rock.id);
                QVERIFY(rock.position.allFinite() && rock.scale.minCoeff() > 0);
                QVERIFY(std::abs(rock.rotation.norm() - 1) < 1e-5F);
            }
            counts.insert(finalRocks(runs[0]).size());
        }
        QCOMPARE(counts.size(), builtinPresets().size());
    }

    void noRockPassesTheStretchLimit() {
        for (const float limit : {1.0F, 1.2F, 1.5F}) {
            const Evaluation all = dressed(sceneOf(roughTerrain(80, 2), 6),
                                           {"match.stretch=" + std::to_string(limit)});
            QVERIFY(finalRocks(all).size() > 20);
            for (const Placement& rock : finalRocks(all)) {
                QVERIFY(rock.scale.maxCoeff() / rock.scale.minCoeff() <= limit + 1e-5F);
            }
        }
    }

    void sizesFormAHierarchy() {
        const Evaluation all = dressed(sceneOf(straightWall(150, 30, 14), 6));
        std::vector<float> lengths;
        for (const Placement& rock : finalRocks(all)) {
            lengths.push_back(2 * volumeOf(all, rock).toWorld.colwise().norm().maxCoeff());
        }
        std::sort(lengths.begin(), lengths.end());
        QVERIFY(lengths[lengths.size() * 9 / 10] > 2 * lengths[lengths.size() / 10]);
        QVERIFY(lengths.back() > 2.5F * 6);
    }

    void thePivotDoesNotMatter() {
        Scene scene = sceneOf(roundMesa(25, 10, 6), 6);
        scene.library = libraryOf({boulderMesh({3, 2, 2})});
        const double centredCover = measureQuality(dressed(scene)).cover;
        scene.library = libraryOf({boulderMesh({3, 2, 2}, {40, -7, 12})});
        const Evaluation all = dressed(scene);
        QVERIFY(std::abs(measureQuality(all).cover - centredCover) < 0.005);
        QVERIFY(measureQuality(dressedInStonework(scene)).cover > 0.95);
        for (const Placement& rock : finalRocks(all)) {
            QVERIFY(std::abs((onMap(rock.place({40, -7, 12})) - Vec2(64, 64)).norm() - 26) < 9);
        }
    }

    void beddingIsLevelOrFollowsOneDip() {
        const Scene mesa = sceneOf(roundMesa(25, 10, 6), 6);
        for (const int dip : {0, 20}) {
            const Evaluation all = dressedInStonework(
                mesa, {"seat.lean=0", "seat.dip_direction=90", "seat.dip=" + std::to_string(dip)});
            QVERIFY(finalRocks(all).size() > 20);
            const Vec3 up(std::sin(radians(dip)), std::cos(radians(dip)), 0);
            for (const Placement& rock : finalRocks(all)) {
                QVERIFY((rock.rotation * Vec3::UnitY()).isApprox(up, 1e-3F));
            }
        }
    }

    void rocksStayWithinTheirRiseAboveTheLip() {
        const auto topAt = [](const std::string& rise) {
            const Evaluation all =
                dressed(sceneOf(straightWall(100, 12, 6), 6), {"seat.rise=" + rise});
            float top = 0;
            for (const Placement& rock : finalRocks(all)) {
                for (const Vec3& vertex : (*all.scene.library)[rock.prefab]->mesh.positions) {
                    top = std::max(top, rock.place(vertex).y());
                }
            }
            return top;
        };
        QVERIFY(topAt("0") <= 12.01F);
        QVERIFY(topAt("0.5") <= 12.51F);
        QVERIFY2(topAt("3") > 12.6F, qPrintable(QString::number(topAt("3"))));
    }

    void sinkPutsRocksDeeper() {
        const Evaluation all =
            dressed(sceneOf(straightWall(100, 12, 6), 6), {"seat.sink=80", "rubble.bypass=true"});
        QVERIFY(!finalRocks(all).empty());
        for (const Placement& rock : finalRocks(all)) {
            QVERIFY(undergroundShare(volumeOf(all, rock), *all.scene.terrain) > 0.6F);
        }
    }

    void coverageSetsTheShareOfFaceUnderRock() {
        const Scene scene = sceneOf(roughTerrain(256, 4), 4);
        for (const int percent : {0, 30, 60}) {
            const double cover =
                measureQuality(
                    dressedInStonework(scene, {"seat.coverage=" + std::to_string(percent)}))
                    .cover;
            QVERIFY2(std::abs(100 * cover - percent) < 8, qPrintable(QString::number(cover)));
        }
    }

    void noRockShowsOnExcludedGround() {
        Scene scene = sceneOf(straightWall(100, 12, 6), 6);
        scene.markupRaster =
            std::make_shared<MarkupRaster>(MarkupRaster::of(*scene.terrain, [](Cell cell) {
                return MarkupCell{cell.column / 10 == 4 ? CellRule::Exclude : CellRule::BySlope};
            }));
        const Evaluation all = dressed(scene, {"rubble.bypass=false"});
        for (const Placement& rock : finalRocks(all)) {
            for (const Vec3& vertex : (*scene.library)[rock.prefab]->mesh.positions) {
                const Vec3 point = rock.place(vertex);
                QVERIFY(std::abs(point.x() - 45) > 4.8F ||
                        point.y() <= scene.terrain->heightAt(onMap(point)));
            }
        }
        QVERIFY(measureQuality(all).cover > 0.83);
    }

    void aHoleInACliffTakesNoRock() {
        const Scene scene = sceneOf(terrainOf(101, 47,
                                              [](float x, float z) {
                                                  return std::abs(x - 50) < 10
                                                             ? std::nanf("")
                                                             : 12 * ramp(z, 20, 26);
                                              }),
                                    6);
        const Evaluation all = dressedInStonework(scene, {"rubble.bypass=false"});
        QVERIFY(measureQuality(all).cover > 0.9);
        for (const Placement& rock : finalRocks(all)) {
            QVERIFY(std::abs(rock.position.x() - 50) > 9);
        }
    }

    void rubbleLiesBelowTheToeAndLeavesTheRocksAlone() {
        const Scene wall = sceneOf(straightWall(150, 12, 6), 6);
        const Evaluation bare = dressed(wall, {"rubble.bypass=true"});
        const Evaluation strewn = dressed(wall, {"rubble.gather=0", "rubble.reach=8"});
        std::size_t kept = 0;
        for (const Placement& rock : finalRocks(strewn)) {
            if (std::any_of(finalRocks(bare).begin(), finalRocks(bare).end(),
                            [&](const Placement& other) { return identical(rock, other); })) {
                ++kept;
            } else {
                QVERIFY(rock.position.z() <= 20 && rock.position.z() > 11 && rock.position.y() < 1);
            }
        }
        QCOMPARE(kept, finalRocks(bare).size());
        QVERIFY(itemsOf(strewn) > 30);
    }

    void aSmallEditIsASmallChange_data() {
        QTest::addColumn<bool>("isStonework");
        QTest::addColumn<float>("reach");
        QTest::addColumn<int>("leastFar");
        QTest::newRow("stonework") << true << 10.0F << 100;
        QTest::newRow("default") << false << 20.0F << 50;
    }

    void aSmallEditIsASmallChange() {
        QFETCH(const bool, isStonework);
        QFETCH(const float, reach);
        QFETCH(const int, leastFar);
        const auto cliffsWith = [&](float bay) {
            return (isStonework ? dressedInStonework : dressed)(
                sceneOf(terrainOf(521, 101,
                                  [=](float x, float z) {
                                      const float wave = 3 * std::sin(x / 23) + std::sin(x / 5);
                                      const float edit =
                                          bay * std::pow(std::sin(pi * ramp(x, 15, 45)), 2.0F);
                                      return 20 * ramp(z + wave + edit, 30, 39) +
                                             8 * ramp(z + wave, 56, 60);
                                  }),
                        6),
                {});
        };
        const Evaluation before = cliffsWith(0);
        const Evaluation after = cliffsWith(6);
        int far = 0;
        int farMoved = 0;
        int nearMoved = 0;
        for (const Placement& rock : finalRocks(before)) {
            const bool kept =
                std::any_of(finalRocks(after).begin(), finalRocks(after).end(),
                            [&](const Placement& other) { return identical(rock, other); });
            if (rock.position.z() > 50) {
                QVERIFY2(kept, "a rock on the unconnected cliff moved");
            } else if (rock.position.x() > 45 + reach * 6) {
                ++far;
                farMoved += kept ? 0 : 1;
            } else {
                nearMoved += kept ? 0 : 1;
            }
        }
        QVERIFY(far > leastFar && nearMoved > 0);
        QCOMPARE(farMoved, 0);
    }

    void anotherSeedGivesOtherRocks() {
        Scene scene = sceneOf(straightWall(60, 12, 6), 6);
        const Evaluation first = dressed(scene);
        scene.seed = 1;
        QVERIFY(finalRocks(first).front().position != finalRocks(dressed(scene)).front().position);
    }

    void qualityIsMeasuredRightOnKnownBoxes() {
        Scene scene = sceneOf(straightWall(100, 10, 10), 6);
        scene.library = libraryOf({boxMesh({1, 1, 1})});
        // One box holds a quarter of the wall, and one as large from above hangs over the plain.
        StageResult result;
        result.output.results.set(
            products::rocks,
            share<Placement>({{1, 0, {50, 5, 25}, Quat::Identity(), {25, 12, 10}},
                              {2, 0, {50, 40, 6}, Quat::Identity(), {25, 2, 10}}}));
        const Quality quality =
            measureQuality(Evaluation{scene, {}, {std::make_shared<StageResult>(result)}});
        QVERIFY(std::abs(quality.cover - 0.25) < 0.01);
        QVERIFY(std::abs(quality.spill - 0.5) < 0.02);
        QCOMPARE(quality.floating, 1);
        QCOMPARE(quality.triangles, 24);
    }

    void everyPassIsAViewAndTheLastIsTheResult() {
        const Evaluation all = dressedInStonework(sceneOf(straightWall(100, 30, 14), 6));
        const std::size_t seat = all.recipe.indexOf("seat");
        const std::vector<SeatingPass> passes = seatingSchedule(GapMethod::Fillers, true, true);
        QCOMPARE(all.views(seat).size(), passes.size() + 1);
        std::vector<Placement> before;
        for (int view = 1; view <= std::ssize(passes); ++view) {
            const std::vector<Placement> rocks = *all.draw(seat, view).rocks;
            const PassKind kind = passes[view - 1].kind;
            if (kind == PassKind::SeatMasses || kind == PassKind::SeatFaces) {
                QVERIFY(rocks.size() > before.size());
            } else if (kind == PassKind::Prune || kind == PassKind::Thin) {
                QVERIFY(std::ranges::includes(before, rocks, {}, &Placement::id, &Placement::id));
            } else if (kind == PassKind::Refit) {
                QVERIFY(!identical(rocks, before));
            }
            before = rocks;
        }
        QVERIFY(identical(before, finalRocks(all)));
        QCOMPARE(seatingSchedule(GapMethod::Fillers, false, false).size(), 2);
    }

    void clearanceHasNoCapAndFollowsEachZonesRockSize() {
        // A road crosses the wall at x = 300. The zone, of twice the rock size, is to its right.
        Scene scene = sceneOf(straightWall(600, 12, 6), 5);
        auto raster = MarkupRaster::of(*scene.terrain, [](Cell cell) {
            return MarkupCell{cell.column == 300 ? CellRule::Exclude : CellRule::BySlope,
                              static_cast<std::uint8_t>(cell.column > 400 ? 1 : 0)};
        });
        raster.zones = {{"large", 10, {}}};
        scene.markupRaster = std::make_shared<MarkupRaster>(raster);
        const Evaluation all = dressed(scene, {"seat.clearance=20 rocks"});
        float left = 0;
        float right = 600;
        for (const Placement& rock : finalRocks(all)) {
            for (const Vec3& vertex : (*scene.library)[rock.prefab]->mesh.positions) {
                if (const Vec3 point = rock.place(vertex);
                    point.y() > scene.terrain->heightAt(onMap(point))) {
                    left = point.x() < 300 ? std::max(left, point.x()) : left;
                    right = point.x() > 300 ? std::min(right, point.x()) : right;
                }
            }
        }
        QVERIFY2(left <= 200 && left > 197, qPrintable(QString::number(left)));
        QVERIFY2(right >= 501 && right < 506, qPrintable(QString::number(right)));
    }
};

SCARP_SUITE(SeatingTest)

} // namespace scarp::test

#include "seating_test.moc"
