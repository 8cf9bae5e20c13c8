#include "core/pipeline/patched_overlay.h"
#include "core/pipeline/preview_planner.h"
#include "core/stages/registry.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class PreviewTest : public QObject {
    Q_OBJECT

    /// Level, but for a spike at each of these columns.
    static TerrainPtr plainWith(int side, const std::vector<int>& spikes, float level = 0) {
        Grid<float> heights(side, side, level);
        for (const int column : spikes) {
            heights.at(column, 100) = 20;
        }
        return std::make_shared<Heightfield>(std::move(heights), 1);
    }

    /// As if each stage had taken this long.
    static void teach(PreviewPlanner& planner, Evaluator& evaluator, const Scene& scene,
                      const Recipe& recipe, double milliseconds) {
        evaluator.evaluate(scene, recipe, CancelFlag::never(), [&](Evaluation soFar) {
            soFar.stages.back() = std::make_shared<StageResult>(StageResult{{}, milliseconds});
            planner.note(soFar);
        });
    }

private slots:
    void windowsGrowFromTheLookoutAndStayOnTheMap() {
        const TerrainPtr terrain = plainWith(2049, {});
        const auto none = PreviewBounds(Vec2::Zero(), Vec2::Zero());
        const PreviewBounds first =
            nextPreviewBounds(*terrain, {2040, 700}, std::nullopt).value_or(none);
        QVERIFY(first.contains(Vec2(2040, 700)) && first.max().x() == 2048);
        QVERIFY(first.volume() < 0.05F * 2048 * 2048);
        const PreviewBounds second = nextPreviewBounds(*terrain, {1200, 700}, first).value_or(none);
        QVERIFY(second.contains(first) && second.contains(Vec2(1200, 700)));
        QVERIFY(!nextPreviewBounds(*terrain, {1200, 700}, second));
    }

    void onlySlowChangesToLargeMapsNeedWindows() {
        const Scene scene = sceneOf(plainWith(1025, {100}), 4);
        const Recipe recipe = recipeOf({"mask", "cut"});
        Recipe recut = recipe;
        recut.set("cut.steps=3");
        Evaluator evaluator;
        PreviewPlanner planner;
        const auto needs = [&](const TerrainPtr& terrain, const Recipe& next, std::size_t stage) {
            Scene changed = scene;
            changed.terrain = terrain;
            return planner.needsPreview(changed, next, stage, evaluator);
        };
        QVERIFY(needs(scene.terrain, recipe, 1));
        QVERIFY(!needs(plainWith(513, {100}), recipe, 1));

        teach(planner, evaluator, scene, recipe, 5);
        QVERIFY(!needs(scene.terrain, recut, 1));

        teach(planner, evaluator, scene, recipe, 500);
        QVERIFY(needs(scene.terrain, recut, 1));
        QVERIFY(!needs(scene.terrain, recut, 0));
        QVERIFY(!needs(scene.terrain, recipe, 1));
        QVERIFY(!needs(plainWith(1025, {100, 600}), recipe, 1));
        QVERIFY(needs(plainWith(1025, {100}, 1), recipe, 1));
    }

    void aPatchIsNewInsideItsWindowAndOldOutside() {
        Scene scene = sceneOf(plainWith(129, {}), 4);
        scene.previewBounds = PreviewBounds(Vec2::Zero(), Vec2(50, 128));
        const auto overlayOf = [](Colour colour, std::vector<Placement> rocks) {
            Overlay overlay;
            for (const int x : {10, 90}) {
                const Vec3 place(static_cast<float>(x), 0, 5);
                overlay.cells.push_back({Cell::at(x, 5), colour});
                overlay.lines.push_back({place, place, colour, 1});
                overlay.boxes.push_back({{place}, colour});
            }
            overlay.rocks = share(std::move(rocks));
            return overlay;
        };
        const Colour before{1, 1, 1};
        const Colour now{2, 2, 2};
        const Vec3 inside(10, 0, 5);
        const Vec3 outside(90, 0, 5);
        const Library oldLibrary{scene.library->at(2),
                                 std::make_shared<Prefab>("gone", "", boxMesh({1, 1, 1}))};
        const Overlay patched = patchedOverlay(
            scene, overlayOf(now, {{2, 1, inside}, {4, 1, inside}, {6, 1, outside}}),
            overlayOf(before, {{1, 0, inside}, {3, 0, outside}, {4, 0, outside}, {5, 1, outside}}),
            oldLibrary, CancelFlag::never());
        QVERIFY(identical(*patched.rocks, {{2, 1, inside}, {3, 2, outside}, {4, 1, inside}}));
        QVERIFY(patched.cells.size() == 2 && patched.lines.size() == 2 &&
                patched.boxes.size() == 2);
        for (std::size_t index = 0; index < 2; ++index) {
            const auto colourAt = [&](float x) { return x < 50 ? now : before; };
            QVERIFY(patched.cells[index].colour == colourAt(patched.cells[index].cell.column));
            QVERIFY(patched.lines[index].colour == colourAt(patched.lines[index].from.x()));
            QVERIFY(patched.boxes[index].colour == colourAt(patched.boxes[index].box.centre.x()));
        }
    }
};

SCARP_SUITE(PreviewTest)

} // namespace scarp::test

#include "preview_test.moc"
