#include "core/sites/neck_cut.h"
#include "core/sites/piece_merge.h"
#include "core/sites/products.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

#include <numeric>
#include <set>

namespace scarp::test {

class PiecesTest : public QObject {
    Q_OBJECT

    /// Two 30 m squares, joined by a neck 5 m wide and 10 m long.
    static Scene twoSquares() {
        return steepOnly(
            80, 40,
            [](int column, int row) {
                const bool inNeck = column >= 35 && column < 45;
                return column >= 5 && column < 75 &&
                       (inNeck ? row >= 17 && row < 22 : row >= 5 && row < 35);
            },
            8);
    }

    /// `pieces` has a margin of 8 cells.
    static bool clearWithin(const Grid<int>& pieces, Cell cell, float radius) {
        for (int down = -8; down <= 8; ++down) {
            for (int across = -8; across <= 8; ++across) {
                if (std::hypot(down, across) <= radius &&
                    pieces.at(cell.column + 8 + across, cell.row + 8 + down) !=
                        pieces.at(cell.column + 8, cell.row + 8)) {
                    return false;
                }
            }
        }
        return true;
    }

private slots:
    void aLargeRegionIsCutAsItsPartsWouldBe() {
        // A chain of like squares, long enough to be shared among threads, with a bay in each.
        const auto chain = [](int squares) {
            return evaluated(steepOnly(
                                 40 * squares, 90,
                                 [](int column, int row) {
                                     const bool inBay =
                                         column % 40 >= 14 && column % 40 < 16 && row % 30 >= 9;
                                     return (column % 40 < 30 && !inBay) || (row >= 20 && row < 23);
                                 },
                                 8),
                             "mask cut", {"cut.steps=5,2"});
        };
        const std::vector<int> few = cellCounts(resultsOf(chain(3)).at(products::pieces).front());
        const std::vector<int> many = cellCounts(resultsOf(chain(24)).at(products::pieces).front());
        QCOMPARE(many.size(), few.size() * 8);
        QCOMPARE(std::set(many.begin(), many.end()), std::set(few.begin(), few.end()));
    }

    void theMaskKeepsExactlyTheSteepCells() {
        const Scene scene = sceneOf(straightWall(60, 10, 5), 6); // 63.4 degrees.
        const Evaluation wall = evaluated(scene, "mask", {"mask.slope=63"});
        QCOMPARE(itemsOf(wall), 1);
        const Region& region = resultsOf(wall).at(products::regions).front();
        QCOMPARE(region.size(), 300);
        QCOMPARE(region.cells.front().row, 20);
        QCOMPARE(region.heightSpan, 10.0F);
        QCOMPARE(region.surfaceArea, 60 * std::hypot(10.0F, 5.0F));

        const Evaluation none = evaluated(scene, "mask", {"mask.slope=64"});
        QCOMPARE(itemsOf(none), 0);
        QVERIFY(none.warnings().at(0).find("64 degrees") != std::string::npos);
    }

    void theMaskDropsSpecks() {
        const Scene scene =
            sceneOf(terrainOf(41, 41,
                              [](float x, float z) {
                                  return x == 10 && z == 10 ? 2 : 10 * ramp(z, 25, 30);
                              }),
                    6);
        QCOMPARE(itemsOf(evaluated(scene, "mask")), 2);
        QCOMPARE(itemsOf(evaluated(scene, "mask", {"mask.min_area=10"})), 1);
        QCOMPARE(itemsOf(evaluated(scene, "mask", {"mask.min_height=3"})), 1);
        QCOMPARE(itemsOf(evaluated(scene, "mask", {"mask.smoothing=2"})), 1);
    }

    void aHoleIsNotACliff() {
        const Scene scene =
            sceneOf(terrainOf(41, 41,
                              [](float x, float z) {
                                  return std::hypot(x - 20, z - 20) < 8 ? std::nanf("") : 50;
                              }),
                    6);
        QCOMPARE(itemsOf(evaluated(scene, "mask")), 0);
        QCOMPARE(itemsOf(evaluated(scene, "mask", {"mask.smoothing=3"})), 0);
    }

    void theMaskRemovesExactlyTheExcludedCells() {
        QCOMPARE(resultsOf(evaluated(twoSquares(), "mask")).at(products::regions).at(0).size(),
                 1850);
    }

    void aStepCutsNecksUpToTwiceItsWidth() {
        for (const auto& [steps, pieces] : {std::pair("4", 2),
                                            {"2.5", 2},
                                            {"2", 1},
                                            {"1", 1},
                                            {"20", 1},
                                            {"30,20,10,6,4,2,1", 2},
                                            {"0.5 rocks", 2},
                                            {"auto", 2}}) {
            QCOMPARE(
                itemsOf(evaluated(twoSquares(), "mask cut", {std::string("cut.steps=") + steps})),
                pieces);
        }
    }

    void theCutRunsThroughTheMiddleOfTheNeck() {
        const Evaluation cut = evaluated(twoSquares(), "mask cut", {"cut.steps=4"});
        const Region& region = resultsOf(cut).at(products::regions).front();
        for (int cell = 0; cell < region.size(); ++cell) {
            QCOMPARE(resultsOf(cut).at(products::pieces).front().pieceOfCell[cell],
                     region.cells[cell].column < 40 ? 0 : 1);
        }
        QCOMPARE(cut.views(1).size(), 2);
        QCOMPARE(cut.draw(1, 1).lines.size(), 5);
    }

    void coresMatchABruteForceDistance() {
        const Evaluation cut =
            evaluated(sceneOf(roughTerrain(64, 3), 6), "mask cut", {"mask.slope=20"});
        int cores = 0;
        for (std::size_t index = 0; index < resultsOf(cut).at(products::regions).size(); ++index) {
            const Region& region = resultsOf(cut).at(products::regions)[index];
            const Partition& partition = resultsOf(cut).at(products::pieces)[index];
            Grid<int> pieces(80, 80, -1);
            for (int cell = 0; cell < region.size(); ++cell) {
                pieces.at(region.cells[cell].column + 8, region.cells[cell].row + 8) =
                    partition.pieceOfCell[cell];
            }
            for (const float step : {1.0F, 2.3F, 4.0F}) {
                const auto isCore = coreCells(region, partition, step);
                for (int cell = 0; cell < region.size(); ++cell) {
                    QCOMPARE(isCore[cell] != 0,
                             clearWithin(pieces, region.cells[cell], step + 0.5F));
                    cores += isCore[cell];
                }
            }
        }
        QVERIFY(cores > 100);
    }

    void mergingStopsAtEitherTarget() {
        const auto piecesAt = [](const std::string& area, const std::string& aspect) {
            return itemsOf(
                evaluated(twoSquares(), "mask cut merge",
                          {"cut.steps=4", "merge.area=" + area, "merge.aspect=" + aspect}));
        };
        QCOMPARE(piecesAt("2600", "3"), 1);
        QCOMPARE(piecesAt("1300", "3"), 2);
        QCOMPARE(piecesAt("2600", "1.5"), 2);
    }

    void cutAndMergeRepeat() {
        const Evaluation twice =
            evaluated(twoSquares(), "mask cut merge cut merge",
                      {"cut.steps=4", "merge.area=2600", "cut2.steps=3", "merge2.area=10"});
        for (const auto& [stage, pieces] : {std::pair(1, 2), {2, 1}, {3, 2}, {4, 2}}) {
            QCOMPARE(twice.stages[stage]->output.items, pieces);
        }
    }

    void tiersDivideAWallIntoEvenRowsFromTheLip() {
        // 30 m over the surface, though 18 m on the map.
        const Evaluation tiers = evaluated(sceneOf(straightWall(60, 24, 18), 6), "mask tiers",
                                           {"tiers.row_height=10.5", "tiers.variation=0"});
        QCOMPARE(itemsOf(tiers), 3);
        const Region& region = resultsOf(tiers).at(products::regions).front();
        const Partition& partition = resultsOf(tiers).at(products::pieces).front();
        for (int cell = 0; cell < region.size(); ++cell) {
            QCOMPARE(partition.pieces[partition.pieceOfCell[cell]].row,
                     (37 - region.cells[cell].row) / 6);
        }
    }

    void levelTiersKeepTheirAltitudeUnderASlopingLip() {
        const Scene scene = sceneOf(
            terrainOf(61, 61, [](float x, float z) { return x / 4 + 30 * ramp(z, 15, 45); }), 3);
        const Evaluation tiers =
            evaluated(scene, "mask tiers",
                      {"tiers.row_height=10", "tiers.variation=0", "tiers.follow=level"});
        const Region& region = resultsOf(tiers).at(products::regions).front();
        const Partition& partition = resultsOf(tiers).at(products::pieces).front();
        for (int cell = 0; cell < region.size(); ++cell) {
            QCOMPARE(partition.pieces[partition.pieceOfCell[cell]].row,
                     static_cast<int>(scene.terrain->centre(region.cells[cell]).y() / 10));
        }
    }

    void aScrapBetweenTwoRowsChoosesWithoutTheirIds() {
        const Scene scene = steepOnly(
            20, 6, [](int column, int row) { return row != 2 || column == 0; }, 8);
        const Evaluation masked = evaluated(scene, "mask");
        const Region& region = resultsOf(masked).at(products::regions).front();
        std::set<std::vector<int>> outcomes;
        for (Hash id = 0; id < 16; ++id) {
            Partition rows{{}, {{id, 0}, {77, 1}, {id + 100, 2}}};
            for (const Cell cell : region.cells) {
                rows.pieceOfCell.push_back(std::clamp(cell.row - 1, 0, 2));
            }
            const Partition joined =
                joinScraps(region, rows, *scene.terrain, 10, CancelFlag::never());
            QCOMPARE(joined.size(), 2);
            outcomes.insert(joined.pieceOfCell);
        }
        QCOMPARE(outcomes.size(), 1);
    }

    void aRowTakesAllItsScrapsInOneRound() {
        const Scene scene = steepOnly(
            40, 3, [](int column, int row) { return row > 0 || column % 4 == 0; }, 8);
        const Evaluation masked = evaluated(scene, "mask");
        const Region& region = resultsOf(masked).at(products::regions).front();
        const Partition apart = partitionWhere(
            region,
            [&](int cell, int other) {
                return region.cells[cell].row * region.cells[other].row > 0;
            },
            CancelFlag::never());
        QCOMPARE(apart.size(), 11);
        const Partition joined = joinScraps(region, apart, *scene.terrain, 10, CancelFlag::never());
        QCOMPARE(joined.size(), 1);
        QCOMPARE(joined.joinRounds, 1);
    }

    void piecesPartitionTheMaskAndAreConnected() {
        for (Hash seed = 0; seed < 6; ++seed) {
            const Evaluation all =
                evaluated(sceneOf(roughTerrain(128, seed), 5), "mask cut merge cut merge tiers",
                          {"cut.steps=6,4,2,1", "merge.area=4 rocks"});
            for (const auto& stage : all.stages) {
                const Results& results = stage->output.results;
                QVERIFY(!results.at(products::regions).empty());
                for (std::size_t index = 0; index < results.at(products::regions).size(); ++index) {
                    const Region& region = results.at(products::regions)[index];
                    const Partition& partition = results.at(products::pieces)[index];
                    QCOMPARE(partition.pieceOfCell.size(), region.cells.size());
                    QCOMPARE(
                        partitionWhere(
                            region,
                            [&](int cell, int other) { return partition.together(cell, other); },
                            CancelFlag::never())
                            .pieceOfCell,
                        partition.pieceOfCell);
                }
            }
        }
    }

    void mergingOnlyJoinsAndRespectsItsArea() {
        constexpr float target = 150;
        int joins = 0;
        for (Hash seed = 0; seed < 6; ++seed) {
            const Scene scene = sceneOf(roughTerrain(128, seed), 5);
            const Evaluation all =
                evaluated(scene, "mask cut merge", {"cut.steps=4,3,2,1", "merge.area=150"});
            for (std::size_t index = 0; index < resultsOf(all).at(products::regions).size();
                 ++index) {
                const Region& region = resultsOf(all).at(products::regions)[index];
                const Partition& before = all.stages[1]->output.results.at(products::pieces)[index];
                const Partition& after = resultsOf(all).at(products::pieces)[index];
                std::set<std::pair<int, int>> parts;
                for (int cell = 0; cell < region.size(); ++cell) {
                    parts.emplace(before.pieceOfCell[cell], after.pieceOfCell[cell]);
                }
                QCOMPARE(parts.size(), before.pieces.size());
                // Scraps may join anything; the rest stop within a third above the target.
                const auto moments = pieceMoments(region, before, *scene.terrain);
                std::vector<std::vector<float>> areas(after.pieces.size());
                for (const auto& [part, whole] : parts) {
                    if (moments[part].area() >= target / 10) {
                        areas[whole].push_back(moments[part].area());
                    }
                }
                for (const std::vector<float>& joined : areas) {
                    joins += joined.size() > 1 ? 1 : 0;
                    QVERIFY(joined.size() < 2 ||
                            std::accumulate(joined.begin(), joined.end(), 0.0F) < 4 * target / 3);
                }
            }
        }
        QVERIFY(joins > 20);
    }
};

SCARP_SUITE(PiecesTest)

} // namespace scarp::test

#include "pieces_test.moc"
