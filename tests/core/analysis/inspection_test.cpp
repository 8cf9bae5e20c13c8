#include "core/analysis/marks.h"
#include "core/analysis/quality.h"
#include "core/analysis/walking.h"
#include "core/placement/matching/match.h"
#include "core/placement/rocks.h"
#include "core/sites/products.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

namespace scarp::test {

class InspectionTest : public QObject {
    Q_OBJECT

    /// A 45 degree slope, 40 m wide, with these 2 m cubes on it.
    static Evaluation slopeWith(const std::vector<Placement>& cubes,
                                const Mesh& mesh = boxMesh({2, 2, 2})) {
        Scene scene = steepOnly(
            40, 20, [](int column, int) { return column < 30; }, 4);
        scene.library = libraryOf({mesh});
        Evaluation evaluation = evaluated(scene, "mask");
        auto last = std::make_shared<StageResult>(*evaluation.stages.back());
        last->output.results.set(products::rocks, share(cubes));
        evaluation.stages.back() = last;
        return evaluation;
    }

    static Inspection fromAbove(const Evaluation& evaluation, float x, float z) {
        const IndexedRocks rocks(evaluation.scene.library, share(finalRocks(evaluation)),
                                 evaluation.scene.rockSize);
        return inspectAlong(evaluation, rocks, {x, 100, z}, -Vec3::UnitY());
    }

    static Hash idOf(const Inspection& inspection) {
        return inspection.rock.value_or(RockFacts()).placement.id;
    }

private slots:
    void aRayMeetsTheNearestRockThatShows() {
        const Evaluation slope = slopeWith({{1, 0, {10, 10, 10}},
                                            {2, 0, {10.5F, 15, 10}},
                                            {3, 0, {20, 5, 10}},
                                            {4, 0, {25, 10, 10}, Quat::Identity(), {3, 1, 1.5F}}});
        QCOMPARE(idOf(fromAbove(slope, 9.2F, 10)), 1);
        QCOMPARE(idOf(fromAbove(slope, 10, 10)), 2);
        QVERIFY(!fromAbove(slope, 20, 10).rock); // Buried.
        const RockFacts slab = fromAbove(slope, 27.9F, 10).rock.value_or(RockFacts());
        QVERIFY(slab.size.isApprox(Vec3(6, 2, 3), 1e-3F));
        QCOMPARE(slab.stretch, 3.0F);
        QCOMPARE(slab.triangles, 12);
        QVERIFY(std::abs(slab.underground - 0.5F) < 0.1F);
        QVERIFY(!fromAbove(slope, 28.1F, 10).rock);
    }

    void aRayPassesTheEmptyCornerOfARocksBox() {
        const Evaluation slope = slopeWith({{1, 0, {10, 15, 10}}}, boulderMesh({2, 2, 2}));
        QVERIFY(fromAbove(slope, 10.1F, 10.2F).rock);
        QVERIFY(!fromAbove(slope, 10.98F, 10.98F).rock);
    }

    void aPieceHasItsTrueMeasures() {
        const Evaluation slope = slopeWith({});
        const PieceFacts piece = fromAbove(slope, 5, 5).piece.value_or(PieceFacts());
        QVERIFY(std::abs(piece.area - 30 * 20 * std::sqrt(2.0F)) < 0.1F);
        QVERIFY(std::abs(piece.aspect - 30 / (20 * std::sqrt(2.0F))) < 0.01F);
        QCOMPARE(piece.height, 20.0F);
        QVERIFY(std::abs(piece.slope - 45) < 0.01F);
        QVERIFY(!fromAbove(slope, 35, 5).piece); // Excluded.
        QVERIFY(!fromAbove(slope, -5, 5).piece); // Off the map.
        QVERIFY(!traceRock(slope, 7).rock);
    }

    void everyRockIsTracedToItsSource() {
        const Evaluation wall = dressedInStonework(sceneOf(roughTerrain(97, 1), 5),
                                                   {"rubble.bypass=false", "match.largest=1"});
        const Results& results = resultsOf(wall);
        std::map<Hash, Site> sites;
        for (const Match& match : endToEnd(results.shared(products::matches))) {
            sites[match.site.id] = match.site;
        }
        std::set<std::pair<RockOrigin, bool>> kinds;
        for (const Placement& placed : finalRocks(wall)) {
            const Inspection found = traceRock(wall, placed.id);
            const RockFacts rock = found.rock.value_or(RockFacts());
            kinds.emplace(rock.origin, rock.isPart);
            QCOMPARE(rock.placement.id, placed.id);
            QCOMPARE(sites.contains(placed.id),
                     rock.origin != RockOrigin::Filler && rock.origin != RockOrigin::Rubble);
            QVERIFY(found.piece || rock.origin == RockOrigin::Rubble);
            if (rock.origin == RockOrigin::Run) {
                const RunFacts where = found.run.value_or(RunFacts{-1});
                const LineSegment& run = results.at(products::runs)
                                             .at(where.region)
                                             .at(where.line)
                                             .segments.at(where.index);
                const Site& site = sites.at(placed.id);
                QCOMPARE(run.id == placed.id, !rock.isPart);
                QVERIFY((run.ground.centre() - site.box.centre).norm() <=
                        run.ground.faceBox().size.norm() / 2);
                QCOMPARE(found.piece.value_or(PieceFacts{-1}).region, where.region);
            }
        }
        QVERIFY(kinds.contains({RockOrigin::Run, true}));
        for (const auto origin :
             {RockOrigin::Run, RockOrigin::Mass, RockOrigin::Filler, RockOrigin::Rubble}) {
            QVERIFY2(kinds.contains({origin, false}), QByteArray::number(static_cast<int>(origin)));
        }
    }

    void aBlocksRocksHaveNoRun() {
        const Evaluation blocks = evaluated(sceneOf(straightWall(60, 12, 6), 5),
                                            "mask blocks match", {"blocks.split=false"});
        QVERIFY(finalRocks(blocks).size() > 1);
        for (const Placement& placed : finalRocks(blocks)) {
            const Inspection found = traceRock(blocks, placed.id);
            QVERIFY(found.rock && found.rock->origin == RockOrigin::Block && found.rock->isPart);
            QVERIFY(found.piece && !found.run);
        }
    }

    void faultsAreBareGroundAndFloatingRocks() {
        QCOMPARE(findFaults(slopeWith({})).bareCells.size(), 30 * 20);
        // A slab that lies in the slope, 10 m wide and 4 cells up it.
        const Quat inSlope(turnAbout(Vec3::UnitX(), radians(-45)));
        const Evaluation slope = slopeWith(
            {{1, 0, {10, 10, 10}, inSlope, {5, 1, 2 * std::sqrt(2.0F)}}, {2, 0, {20, 30, 10}}});
        const Faults faults = findFaults(slope);
        QCOMPARE(faults.bareCells.size(), 30 * 20 - 10 * 4);
        QVERIFY(std::abs(faults.bareArea - 560 * std::sqrt(2.0)) < 0.1);
        QCOMPARE(faults.floating.size(), measureQuality(slope).floating);

        MarkedOverlay marked;
        markFaults(marked, slope.scene, faults);
        QCOMPARE(marked.overlay.cells.size(), faults.bareCells.size());
        QVERIFY(marked.tints == RockTints({{2, floatingColour}}));
    }

    void aSelectionTakesAwayOnlyTheRocksOnItsPiece() {
        const Evaluation slope =
            slopeWith({{1, 0, {10, 10, 10}}, {2, 0, {20, 10, 10}}, {3, 0, {36, 10, 10}}});
        MarkedOverlay marked;
        markSelection(marked, slope, traceRock(slope, 1));
        QCOMPARE(marked.overlay.cells.size(), 30 * 20);
        QVERIFY(marked.tints == RockTints({{1, selectedRockColour}}));
        QVERIFY(identical(*marked.overlay.rocks, {finalRocks(slope)[0], finalRocks(slope)[2]}));
    }

    void footingIsClearOfTheCliff() {
        const TerrainPtr wall = straightWall(60, 12, 6);
        const Vec2 back(0, -1);
        QVERIFY(standingPlaceNear(*wall, {30, 5}, back, 4) == Vec2(30, 5));
        const Vec2 below = standingPlaceNear(*wall, {30, 23}, back, 4);
        QVERIFY(below.x() == 30 && below.y() > 13 && below.y() <= 16);
        QVERIFY(standingPlaceNear(*wall, {-50, 5}, back, 4) == Vec2(0, 5));
    }

    void stepsStayOnTheGround() {
        const TerrainPtr holed =
            terrainOf(21, 21, [](float x, float) { return x > 15 ? std::nanf("") : 0; });
        QVERIFY(stepFrom(*holed, {5, 5}, {1, 2}) == Vec2(6, 7));
        QVERIFY(stepFrom(*holed, {5, 19}, {1, 3}) == Vec2(6, 20));
        QVERIFY(stepFrom(*holed, {14, 5}, {3, 0}) == Vec2(14, 5));
    }
};

SCARP_SUITE(InspectionTest)

} // namespace scarp::test

#include "inspection_test.moc"
