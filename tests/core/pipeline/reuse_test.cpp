#include "core/base/parallel.h"
#include "core/base/rising_order.h"
#include "core/io/project/preset_file.h"
#include "core/placement/rocks.h"
#include "core/placement/seating/seating.h"
#include "core/simd/instruction_set.h"
#include "core/sites/region.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

#include <set>

namespace scarp::test {

/// However a result is reached, it is the same.
class ReuseTest : public QObject {
    Q_OBJECT

    static constexpr int side = 257;

    /// Mesas of many sizes, with specks between them.
    static Scene mesas() {
        Grid<float> heights(side, side);
        Random random(1);
        for (int mesa = 0; mesa < 60; ++mesa) {
            raise(heights, random, mesa % 3 == 0 ? 11 : 3);
        }
        return sceneOf(std::make_shared<Heightfield>(std::move(heights), 1), 5);
    }

    static void raise(Grid<float>& heights, Random& random, float radius) {
        const float x = random.between(0, side);
        const float z = random.between(0, side);
        const Eigen::Vector2i low = (Vec2(x, z).array() - radius).cast<int>().max(0);
        const Eigen::Vector2i high = (Vec2(x, z).array() + radius).cast<int>().min(side - 1);
        for (int row = low.y(); row <= high.y(); ++row) {
            for (int column = low.x(); column <= high.x(); ++column) {
                const float away =
                    std::hypot(static_cast<float>(column) - x, static_cast<float>(row) - z);
                heights.at(column, row) += 0.7F * radius * ramp(radius - away, 0, 3);
            }
        }
    }

    static Recipe recipe(const std::string& setting = "rubble.bypass=false") {
        Recipe changed = builtinPresets().front().recipe;
        changed.set(setting);
        return changed;
    }

    static double sharedPatches(const Evaluation& first, const Evaluation& second) {
        const auto& before = resultsOf(first).at(products::seating).patches;
        const auto& after = resultsOf(second).at(products::seating).patches;
        const std::set old(before.begin(), before.end());
        return static_cast<double>(std::ranges::count_if(
                   after, [&](const auto& patch) { return old.contains(patch); })) /
               static_cast<double>(after.size());
    }

private slots:
    void aResculptRedoesLittleAndGivesTheSameRocks() {
        for (const char* setting : {"rubble.bypass=false", "blocks.drop_largest=2"}) {
            Evaluator evaluator;
            Scene scene = mesas();
            Evaluation last = evaluator.evaluate(scene, recipe(setting));
            Random random(2);
            for (int edit = 0; edit < 5; ++edit) {
                Grid<float> heights = scene.terrain->heights();
                raise(heights, random, random.between(2, 12));
                scene.terrain = std::make_shared<Heightfield>(std::move(heights), 1);
                const Evaluation next = evaluator.evaluate(scene, recipe(setting));
                QVERIFY(!identical(finalRocks(next), finalRocks(last)));
                QVERIFY(identical(finalRocks(next),
                                  finalRocks(Evaluator().evaluate(scene, recipe(setting)))));
                QVERIFY(sharedPatches(last, next) > 0.4);
                last = next;
            }
        }
    }

    void aStrokeRedoesLittleAndGivesTheSameRocks() {
        Evaluator evaluator;
        Scene scene = mesas();
        Evaluation last = evaluator.evaluate(scene, recipe());
        Grid<MarkupCell> said(side, side);
        Random random(3);
        constexpr std::array<MarkupCell, 3> paints{
            {{CellRule::Exclude}, {CellRule::Include}, {CellRule::BySlope, 1}}};
        for (int stroke = 0; stroke < 9; ++stroke) {
            const auto left = static_cast<int>(random.between(0, side - 30));
            const auto top = static_cast<int>(random.between(0, side - 12));
            for (int index = 0; index < 30 * 12; ++index) {
                said.at(left + index % 30, top + index / 30) = paints.at(stroke % 3);
            }
            MarkupRaster markupRaster = MarkupRaster::of(
                *scene.terrain, [&](Cell cell) { return said.at(cell.column, cell.row); });
            markupRaster.zones = {{"fine", stroke < 7 ? 3 : 4, {}}};
            scene.markupRaster = std::make_shared<MarkupRaster>(std::move(markupRaster));
            const Evaluation next = evaluator.evaluate(scene, recipe());
            QVERIFY(identical(finalRocks(next), finalRocks(Evaluator().evaluate(scene, recipe()))));
            QVERIFY(sharedPatches(last, next) > 0.4);
            last = next;
        }
    }

    void theWholeMapTakesOverAWindowsWork() {
        Evaluator evaluator;
        Scene scene = mesas();
        scene.previewBounds = Eigen::AlignedBox2f(Vec2(0, 0), Vec2(side, 150));
        const Evaluation part = evaluator.evaluate(scene, recipe());
        scene.previewBounds.reset();
        const Evaluation whole = evaluator.evaluate(scene, recipe());
        QVERIFY(finalRocks(part).size() < finalRocks(whole).size());
        QVERIFY(sharedPatches(part, whole) > 0.2);
        QVERIFY(identical(finalRocks(whole), finalRocks(Evaluator().evaluate(scene, recipe()))));
    }

    void aFullCacheStillKeepsTheLastWholeMap() {
        Evaluator evaluator(0);
        Scene scene = mesas();
        const Evaluation whole = evaluator.evaluate(scene, recipe());
        const std::size_t bytes = evaluator.cachedBytes();
        for (const float corner : {50.0F, 100.0F, 150.0F}) {
            scene.previewBounds = Eigen::AlignedBox2f(Vec2(0, 0), Vec2(corner, corner));
            evaluator.evaluate(scene, recipe());
            QVERIFY(evaluator.cachedBytes() <= 2 * bytes);
        }
        scene.previewBounds.reset();
        QCOMPARE(sharedPatches(whole, evaluator.evaluate(scene, recipe())), 1);
    }

    void instructionSetsAndThreadsChangeNothing() {
        // The wall is large enough for its one region to be shared among threads.
        for (const Scene& scene : {mesas(), sceneOf(straightWall(1200, 40, 30), 9)}) {
            const Evaluation usual = Evaluator().evaluate(scene, recipe());
            int threads = 1;
            for (const simd::InstructionSet set : simd::instructionSets()) {
                simd::useInstructionSet(set);
                Evaluation other;
                withThreads(threads++, [&] { other = Evaluator().evaluate(scene, recipe()); });
                simd::useInstructionSet(std::nullopt);
                QVERIFY(identical(finalRocks(other), finalRocks(usual)));
            }
        }
    }

    void risingOrderIsAStableSort() {
        Random random(4);
        for (const int count : {0, 5, 47, 48, 3000}) {
            std::vector<float> keys(count);
            std::ranges::generate(keys,
                                  [&] { return 0.25F + std::round(random.between(-300, 300)); });
            std::vector<int> expected(count);
            std::iota(expected.begin(), expected.end(), 0);
            std::ranges::stable_sort(expected, {}, [&](int index) { return keys[index]; });
            QCOMPARE(risingOrder(keys), expected);
        }
    }
};

SCARP_SUITE(ReuseTest)

} // namespace scarp::test

#include "reuse_test.moc"
