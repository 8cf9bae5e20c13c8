#include "core/sites/products.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class LinesTest : public QObject {
    Q_OBJECT

    static constexpr const char* toRuns = "mask strips edges segments runs";

    static Scene threeSquares() {
        return steepOnly(
            70, 20, [](int column, int row) { return column % 25 < 20 || (row >= 9 && row < 12); },
            8);
    }

    static float areaOf(const std::vector<Chain>& chains) {
        float area = 0;
        for (const Chain& chain : chains) {
            for (const LineSegment& segment : chain.segments) {
                area += segment.ground.area();
            }
        }
        return area;
    }

private slots:
    void theTwoBorderRuleTakesOnlyTheMiddleOfAChain() {
        const Evaluation sorted = evaluated(threeSquares(), "mask cut strips",
                                            {"cut.steps=3", "strips.rule=two_borders"});
        QCOMPARE(resultsOf(sorted).at(products::strips).front().isStrip,
                 std::vector<std::uint8_t>({0, 1, 0}));
    }

    void twoBordersWithTheSameNeighbourCountAsTwo() {
        const Scene loop = steepOnly(
            60, 40,
            [](int column, int row) {
                const bool inGap = column >= 25 && column < 35;
                return !inGap || row < 3 || row >= 37;
            },
            8);
        const Evaluation sorted =
            evaluated(loop, "mask cut strips", {"cut.steps=4", "strips.rule=two_borders"});
        QCOMPARE(resultsOf(sorted).at(products::strips).front().isStrip,
                 std::vector<std::uint8_t>({1, 1}));
    }

    void theDefaultRuleAlsoTakesLoneLedgesAndRings() {
        for (const TerrainPtr& terrain : {straightWall(60, 8, 4), roundMesa(30, 8, 4)}) {
            QCOMPARE(itemsOf(evaluated(sceneOf(terrain, 8), "mask strips")), 1);
            QCOMPARE(
                itemsOf(evaluated(sceneOf(terrain, 8), "mask strips", {"strips.rule=two_borders"})),
                0);
        }
        QCOMPARE(itemsOf(evaluated(threeSquares(), "mask cut strips", {"cut.steps=3"})), 1);
    }

    void aWallGivesOneLineAlongItsLip() {
        const Evaluation edges = evaluated(sceneOf(straightWall(60, 8, 4), 8), "mask strips edges");
        QCOMPARE(itemsOf(edges), 1);
        const EdgeLine& line = resultsOf(edges).at(products::edges).front().front();
        QVERIFY(!line.closed);
        QCOMPARE(line.size(), 60);
        for (int vertex = 0; vertex < line.size(); ++vertex) {
            QCOMPARE(line.at(vertex).y(), 8.0F);
            QCOMPARE(line.at(vertex).z(), 24.0F);
            QCOMPARE(line.cellsAt(vertex).size(), 4);
        }
    }

    void aMesaGivesOneClosedRingHoweverItIsCut() {
        for (const char* steps : {"cut.steps=9", "cut.steps=2,1.5,1"}) {
            const Evaluation edges =
                evaluated(sceneOf(roundMesa(30, 8, 4), 8), "mask cut strips edges",
                          {steps, "strips.min_aspect=1"});
            QCOMPARE(itemsOf(edges), 1);
            const EdgeLine& line = resultsOf(edges).at(products::edges).front().front();
            QVERIFY(line.closed);
            for (const EdgeVertex& vertex : line.vertices) {
                QVERIFY(std::abs((onMap(vertex.position) - Vec2(64, 64)).norm() - 30) < 1);
            }
        }
    }

    void aConeWithNoLipStillHandsOnItsGround() {
        const Evaluation runs =
            evaluated(sceneOf(roundMesa(0, 16, 8), 8), "mask strips edges segments runs",
                      {"strips.min_aspect=1"});
        QVERIFY(std::abs(areaOf(endToEnd(resultsOf(runs).shared(products::runs))) /
                             resultsOf(runs).at(products::regions).front().surfaceArea -
                         1) < 1e-3F);
    }

    void segmentsAreEvenAndFaceAsTheirStripDoes() {
        const Evaluation segments = evaluated(sceneOf(straightWall(200, 8, 4), 8),
                                              "mask strips edges segments", {"segments.spacing=5"});
        QVERIFY(std::abs(itemsOf(segments) - 40) <= 3);
        for (const LineSegment& segment :
             resultsOf(segments).at(products::segments).front().front().segments) {
            QVERIFY(segment.length >= 3.5F && segment.length <= 7);
            const OrientedBox box = segment.ground.faceBox();
            QVERIFY(box.axes.col(2).isApprox(Vec3(0, 1, -2).normalized(), 1e-4F));
            QVERIFY(std::abs(box.size.y() - std::hypot(8.0F, 4.0F)) < 0.01F);
        }
    }

    void runsComeOutNearTheTargetLength() {
        const Scene wall = sceneOf(straightWall(300, 8, 4), 8);
        for (const float target : {8.0F, 20.0F}) {
            const Evaluation runs = evaluated(
                wall, toRuns, {"runs.variation=0", "runs.length=" + std::to_string(target)});
            QVERIFY(std::abs(300 / static_cast<float>(itemsOf(runs)) / target - 1) < 0.2F);
            for (const LineSegment& run :
                 resultsOf(runs).at(products::runs).front().front().segments) {
                QVERIFY(run.length < 4 * target / 3);
            }
        }
    }

    void aSecondRunsStageJoinsTheFirstOnesRuns() {
        const Evaluation runs =
            evaluated(sceneOf(straightWall(300, 8, 4), 8), std::string(toRuns) + " runs",
                      {"runs.length=20", "runs2.length=1"});
        QCOMPARE(runs.stages[5]->output.items, runs.stages[4]->output.items);
    }

    void noRunGoesRoundARightAngle() {
        const Scene corner =
            sceneOf(terrainOf(81, 81,
                              [](float x, float z) {
                                  return 8 * std::min(ramp(x, 20, 24), ramp(z, 20, 24));
                              }),
                    8);
        const auto runsAt = [&](const std::string& angle) {
            return evaluated(corner, toRuns,
                             {"runs.length=1000", "runs.width=1000", "runs.angle=" + angle});
        };
        QCOMPARE(itemsOf(runsAt("120")), 1);
        const Evaluation sharp = runsAt("30");
        const auto& runs = resultsOf(sharp).at(products::runs).front().front().segments;
        QVERIFY(runs.size() == 2 || runs.size() == 3);
        for (const LineSegment& arm : {runs.front(), runs.back()}) {
            QVERIFY(arm.length > 50 && arm.ground.flatness() > 0.99F);
        }
    }

    void widthAndHeightDifferenceLimitARun() {
        const Scene climbing = sceneOf(
            terrainOf(101, 45, [](float x, float z) { return x / 5 + 8 * ramp(z, 20, 24); }), 8);
        const Evaluation stairs = evaluated(
            climbing, toRuns, {"runs.length=1000", "runs.width=1000", "runs.height_difference=2"});
        for (const LineSegment& run :
             resultsOf(stairs).at(products::runs).front().front().segments) {
            QVERIFY(run.end - run.begin <= 11);
        }
        QVERIFY(itemsOf(stairs) < 20);
        // An arc of radius 30 m that bows by 1 m is 15.5 m long.
        const Evaluation arcs = evaluated(sceneOf(roundMesa(30, 8, 4), 8), toRuns,
                                          {"runs.length=1000", "runs.angle=180", "runs.width=1"});
        QVERIFY(itemsOf(arcs) >= 12 && itemsOf(arcs) <= 30);
    }

    void runsCloseARingWithoutGapOrOverlap() {
        const Evaluation ring = evaluated(sceneOf(roundMesa(30, 8, 4), 8), toRuns);
        const EdgeLine& line = resultsOf(ring).at(products::edges).front().front();
        const auto& runs = resultsOf(ring).at(products::runs).front().front().segments;
        QVERIFY(runs.size() > 15);
        for (std::size_t run = 0; run < runs.size(); ++run) {
            QCOMPARE(line.wrapped(runs[run].end),
                     line.wrapped(runs[(run + 1) % runs.size()].begin));
        }
    }

    void runsTakeAllTheGroundOfTheStrips() {
        for (Hash seed = 0; seed < 6; ++seed) {
            const Scene scene = sceneOf(roughTerrain(128, seed), 5);
            const Evaluation all =
                evaluated(scene, "mask cut merge tiers strips edges segments runs");
            const Results& results = resultsOf(all);
            float strips = 0;
            for (std::size_t region = 0; region < results.at(products::regions).size(); ++region) {
                const auto pieces =
                    pieceMoments(results.at(products::regions)[region],
                                 results.at(products::pieces)[region], *scene.terrain);
                for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
                    strips += results.at(products::strips)[region].isStrip[piece] != 0
                                  ? pieces[piece].area()
                                  : 0;
                }
            }
            QVERIFY(std::abs(areaOf(endToEnd(results.shared(products::runs))) / strips - 1) <
                    1e-3F);
        }
    }
};

SCARP_SUITE(LinesTest)

} // namespace scarp::test

#include "lines_test.moc"
