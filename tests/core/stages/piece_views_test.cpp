#include "core/sites/products.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

#include <map>
#include <numeric>

namespace scarp::test {

class PieceViewsTest : public QObject {
    Q_OBJECT

    /// Four 20 m squares in a row, joined by necks 4 m long that are 9, 5 and 3 m wide.
    static Scene fourSquares() {
        return steepOnly(
            100, 30,
            [](int column, int row) {
                const int x = column - 4;
                const int neck = std::array{9, 5, 3, 0}.at(std::clamp(x / 24, 0, 3));
                return x >= 0 && (x % 24 < 20 ? x < 96 && row >= 5 && row < 25
                                              : std::abs(2 * (row - 15)) < neck);
            },
            8);
    }

    static double apart(Colour first, Colour second) {
        return std::hypot(first.red - second.red, first.green - second.green,
                          first.blue - second.blue);
    }

    /// Cell by cell, without the alpha that marks cores.
    static std::vector<Colour> coloursOf(const Evaluation& all, std::size_t stage, int view) {
        std::vector<Colour> colours;
        for (const auto& [cell, colour] : all.draw(stage, view).cells) {
            colours.push_back({colour.red, colour.green, colour.blue});
        }
        return colours;
    }

    static std::vector<int> sizesOfColours(const std::vector<Colour>& colours) {
        std::map<int, int> cells;
        for (const Colour colour : colours) {
            ++cells[colour.red * 65536 + colour.green * 256 + colour.blue];
        }
        std::vector<int> sizes;
        sizes.reserve(cells.size());
        for (const auto& entry : cells) {
            sizes.push_back(entry.second);
        }
        return sizes;
    }

    /// Each patch of one colour in `coarse` has that colour somewhere in `fine`, and the patches
    /// are as far apart as the eye needs. Returns how many there are.
    static int checkedPatches(const Results& results, const std::vector<Colour>& coarse,
                              const std::vector<Colour>& fine) {
        int patches = 0;
        std::size_t first = 0;
        for (const Region& region : results.at(products::regions)) {
            bool clear = true;
            const Partition pieces = partitionWhere(
                region,
                [&](int cell, int other) {
                    const double gap = apart(coarse[first + cell], coarse[first + other]);
                    clear = clear && (gap == 0 || gap > 50);
                    return gap == 0;
                },
                CancelFlag::never());
            std::vector<bool> kept(pieces.pieces.size(), false);
            for (int cell = 0; cell < region.size(); ++cell) {
                if (coarse[first + cell] == fine[first + cell]) {
                    kept[pieces.pieceOfCell[cell]] = true;
                }
            }
            if (!clear || std::count(kept.begin(), kept.end(), false) > 0) {
                return -1;
            }
            patches += pieces.size();
            first += region.cells.size();
        }
        return patches;
    }

private slots:
    void aPhraseTakesItsArgumentsInAnyOrder() {
        const Phrase phrase{"%1 at %2 m, 5%", {std::string("%2"), 1.256}};
        QCOMPARE(phrase.english(), "%2 at 1.26 m, 5%");
        QCOMPARE(phrase.filledInto("%2: %1 %3", ','), "1,26: %2 %3");
    }

    void eachStepCountsItsCoresAfterTheCutsBeforeIt() {
        for (const auto& [steps, cores] :
             {std::pair<std::string, std::vector<int>>{"1,2,3,6", {1, 2, 3, 4}},
              {"6,1", {4, 4}},
              {"30,0.1,3", {0, 1, 3}}}) {
            QCOMPARE(
                evaluated(fourSquares(), "mask cut", {"cut.steps=" + steps}).plots(1).at(0).counts,
                cores);
        }
        QCOMPARE(evaluated(fourSquares(), "mask cut").plots(1).at(0).counts.size(), 6);
        QVERIFY(evaluated(fourSquares(), "mask cut", {"cut.bypass=true"}).plots(1).empty());
    }

    void theCutShowsOneMorePieceAtEachStep() {
        const Evaluation cut = evaluated(fourSquares(), "mask cut", {"cut.steps=1,2,3,6"});
        QCOMPARE(cut.views(1).at(3).english(), "Step 3: cores at 3 m");
        for (int step = 1; step <= 4; ++step) {
            QCOMPARE(sizesOfColours(coloursOf(cut, 1, step)).size(), step);
        }
        QVERIFY(coloursOf(cut, 1, 4) == coloursOf(cut, 1, 0));
    }

    void theMergeShowsItsRounds() {
        const Evaluation all = evaluated(fourSquares(), "mask cut merge",
                                         {"cut.steps=6", "merge.area=100000", "merge.aspect=100"});
        const auto views = all.views(2);
        QCOMPARE(views.at(1).english(), "Before merging");
        // Each end square prefers its only neighbour, and three joins cannot fit into one round.
        QVERIFY(views.size() == 4 || views.size() == 5);
        std::size_t pieces = 5;
        for (int view = 1; view < std::ssize(views); ++view) {
            const std::size_t now = sizesOfColours(coloursOf(all, 2, view)).size();
            QVERIFY(now < pieces && (view > 1 || now == 4));
            pieces = now;
        }
        QCOMPARE(pieces, 1);
        QCOMPARE(all.draw(2, 1).lines.size(), 9 + 5 + 3);
        QVERIFY(all.draw(2, 0).lines.empty());
    }

    void piecesKeepTheirColoursAndNeighboursDiffer() {
        for (Hash seed = 0; seed < 3; ++seed) {
            const Evaluation all = evaluated(sceneOf(roughTerrain(128, seed), 5), "mask cut merge",
                                             {"cut.steps=6,4,2,1", "merge.area=12 rocks"});
            const Results& results = resultsOf(all);
            for (const std::size_t stage : {1, 2}) {
                const auto result = coloursOf(all, stage, 0);
                QCOMPARE(checkedPatches(results, result, result), all.stages[stage]->output.items);
                QVERIFY(all.views(stage).size() > 3);
                for (int view = 2; view < std::ssize(all.views(stage)); ++view) {
                    const auto earlier = coloursOf(all, stage, view - 1);
                    const auto later = coloursOf(all, stage, view);
                    QVERIFY((stage == 1 ? checkedPatches(results, earlier, later)
                                        : checkedPatches(results, later, earlier)) > 0);
                }
            }
        }
    }

    void theHistogramsPlaceAWallOfKnownSize() {
        // 60 m by 5 m on the surface: 300 m², or 8.3 rock sizes squared, and 12 to 1.
        const Evaluation wall = evaluated(sceneOf(straightWall(60, 4, 3), 6), "mask merge");
        const std::vector<Plot> plots = wall.plots(1);
        for (const auto& [index, amount] : {std::pair(0, 300.0), {1, 12.0}}) {
            const Plot& plot = plots.at(index);
            QCOMPARE(std::accumulate(plot.counts.begin(), plot.counts.end(), 0), 1);
            const auto bin =
                static_cast<double>(std::ranges::find(plot.counts, 1) - plot.counts.begin());
            const double ratio = std::pow(plot.axis.high / plot.axis.low,
                                          1.0 / static_cast<double>(plot.counts.size()));
            QVERIFY(plot.axis.low * std::pow(ratio, bin) <= amount);
            QVERIFY(plot.axis.low * std::pow(ratio, bin + 1) > amount);
        }
        const Plot merged = evaluated(fourSquares(), "mask cut merge",
                                      {"cut.steps=6", "merge.area=100000", "merge.aspect=100"})
                                .plots(2)
                                .at(0);
        QCOMPARE(std::accumulate(merged.countsBefore.begin(), merged.countsBefore.end(), 0), 4);
        QCOMPARE(merged.counts.back() + merged.counts[30] + merged.counts[29] + merged.counts[28],
                 1);
    }

    void aWallTakesTheColourThatTheLegendGivesIt() {
        const auto labelOf = [](const TerrainPtr& terrain, int colouring) {
            const Overlay overlay = evaluated(sceneOf(terrain, 5), "mask merge")
                                        .draw(1, 0, CancelFlag::never(), colouring);
            for (const LegendStop& stop : overlay.legend) {
                if (apart(stop.colour, overlay.cells.at(0).colour) < 12) {
                    return stop.label.english();
                }
            }
            return std::string();
        };
        QCOMPARE(labelOf(straightWall(40, 4, 3), 0), "");
        QCOMPARE(labelOf(straightWall(26, 4, 3), 1), "128 m²"); // 130 m².
        QCOMPARE(labelOf(straightWall(40, 4, 3), 2), "8 : 1");
        QCOMPARE(labelOf(terrainOf(41, 41, [](float, float z) { return -9 * ramp(z, 20, 25); }), 3),
                 "South");
        QCOMPARE(labelOf(terrainOf(41, 41, [](float x, float) { return -9 * ramp(x, 20, 25); }), 3),
                 "East");
        QCOMPARE(labelOf(straightWall(40, 4, 3), 3), "North");
    }
};

SCARP_SUITE(PieceViewsTest)

} // namespace scarp::test

#include "piece_views_test.moc"
