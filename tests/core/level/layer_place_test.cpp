#include "core/analysis/budget.h"
#include "core/level/area_tint.h"
#include "core/level/layer_area.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class LayerPlaceTest : public QObject {
    Q_OBJECT

    static Scene mesa() { return sceneOf(roundMesa(30, 30, 18), 4); }

    static Level placed(const LayerPlace& place) {
        Level level{{layerOf(0, "default", 4)}};
        level.layers.front().place = place;
        return level;
    }

    static bool holds(const LayerPlace& place, const Vec2& point) {
        const Scene scene = mesa();
        return LevelEvaluator()
            .survey(scene, placed(place), 0)
            .area->holds(scene.terrain->cellAt(point));
    }

    /// A long wall that a road runs up to near its west end.
    static std::pair<Scene, Level> wallWithRoad() {
        Markup markup;
        markup.roads = {{"", 2, {{36, 0}, {36, 2.7}}}};
        Level level{{layerOf(0, "default", 4), layerOf(1, "scree", 1.5)}};
        level.roads = markup.roads;
        level.detail = {
            .followsRoads = true, .nearDistance = 50, .farDistance = 130, .farStones = 0};
        return {withMarkup(sceneOf(straightWall(360, 30, 14), 4), markup), level};
    }

private slots:
    void eachConditionPicksItsGround() {
        const Vec2 top(64, 64);
        const Vec2 east(64 + 39, 64);
        const Vec2 north(64, 64 - 39);
        QVERIFY(holds({.leastSlope = 50}, east) && !holds({.leastSlope = 70}, east) &&
                !holds({.leastSlope = 5}, top));
        QVERIFY(holds({.mostSlope = 50}, top) && !holds({.mostSlope = 50}, east));
        QVERIFY(holds({.heights = {20, {}}}, top) && !holds({.heights = {20, {}}}, east) &&
                holds({.heights = {{}, 20}}, east));
        QVERIFY(holds({.facing = 90}, east) && !holds({.facing = 90}, north) &&
                !holds({.facing = 90}, top));
        QVERIFY(holds({.facing = 0}, north) && holds({.facing = 90, .facingSpread = 100}, north));
        const Vec2 lip(64 + 30, 64);
        const Vec2 toe(64 + 48, 64);
        QVERIFY(holds({.shape = GroundShape::Convex}, lip) &&
                !holds({.shape = GroundShape::Convex}, toe));
        QVERIFY(holds({.shape = GroundShape::Hollow}, toe) &&
                !holds({.shape = GroundShape::Hollow}, top));
        QVERIFY(!holds({.zones = {"none"}}, east));
    }

    void rocksAndTintKeepToThePlace() {
        const Scene scene = mesa();
        const Level level = placed({.facing = 90, .facingSpread = 45});
        const Dressing dressing = dressedLevel(scene, level);
        QVERIFY(coverWhere(dressing, [](const Vec3& point) {
                    return point.x() - 64 > 2 * std::abs(point.z() - 64);
                }) > 0.9);
        QVERIFY(
            rocksWhere(dressing, [](const Vec3& point) { return point.x() < 64 + 15; }).empty());

        LevelEvaluator evaluator;
        const Overlay tint =
            drawLayerArea(evaluator.sceneOf(scene, level, 0), level.layers.front(), {},
                          evaluator.survey(scene, level, 0), CancelFlag::never());
        QVERIFY(tint.cells.size() > 900);
        QVERIFY(std::ranges::all_of(
            tint.cells, [](const auto& painted) { return painted.cell.column > 64 + 15; }));
    }

    void aMaskGivesGroundAndGreyThinsTheRocksOut() {
        const Scene scene = sceneOf(straightWall(300, 30, 14), 3);
        Level level{{layerOf(0, "default", 3)}};
        const Dressing all = dressedLevel(scene, level);
        const auto countIn = [](const Dressing& dressing, float from, float to) {
            return static_cast<double>(rocksWhere(dressing, [&](const Vec3& point) {
                                           return point.x() > from && point.x() < to;
                                       }).size());
        };
        level.bitmaps.front().thinning = bitmapOf(*scene.terrain, [](const Vec2& place) {
            return place.x() < 100 ? 255 : place.x() < 200 ? 100 : 0;
        });
        const Dressing thinned = dressedLevel(scene, level);
        QCOMPARE(countIn(thinned, 0, 95), countIn(all, 0, 95));
        QVERIFY(std::abs(countIn(thinned, 105, 195) / countIn(all, 105, 195) - 100.0 / 255) < 0.12);
        QCOMPARE(countIn(thinned, 205, 300), 0);

        level.layers.front().place.mask.file = "east.png";
        level.bitmaps.front() = {
            bitmapOf(*scene.terrain, [](const Vec2& place) { return place.x() > 200; })};
        const Dressing masked = dressedLevel(scene, level);
        QVERIFY(countIn(masked, 0, 195) == 0 &&
                coverWhere(masked, [](const Vec3& point) { return point.x() > 210; }) > 0.9);
    }

    void farFromTheRoadRocksAreFewAndLarge() {
        auto [scene, level] = wallWithRoad();
        const Dressing detailed = dressedLevel(scene, level);
        level.detail = {};
        const Dressing even = dressedLevel(scene, level);
        const auto isNear = [](const Vec3& point) { return point.x() < 70; };
        const auto isFar = [](const Vec3& point) { return point.x() > 190; };
        QVERIFY(rocksWhere(detailed, isNear).size() > 0.85 * rocksWhere(even, isNear).size());
        QVERIFY(rocksWhere(detailed, isFar).size() < 0.25 * rocksWhere(even, isFar).size());
        QVERIFY(std::ranges::none_of(rocksWhere(detailed, isFar), isStone, &Placement::role));
        QVERIFY(coverWhere(detailed, [](const Vec3&) { return true; }) > 0.9);
    }

    void paintedImportanceCountsAsARoadDoes() {
        auto [scene, level] = wallWithRoad();
        level.detail.followsRoads = false;
        QVERIFY(!LevelEvaluator().detailOf(scene, level));
        level.detail.strokes = {{Paint::Include, 0, 7.2, Polyline({{324, 5.4}})}};
        const auto stonesIn = [&](float from, float to) {
            return std::ranges::count_if(
                rocksWhere(dressedLevel(scene, level),
                           [&](const Vec3& point) { return point.x() > from && point.x() < to; }),
                isStone, &Placement::role);
        };
        QVERIFY(stonesIn(0, 150) == 0 && stonesIn(290, 360) > 20);
        level.importance =
            bitmapOf(*scene.terrain, [](const Vec2& place) { return place.x() < 70 ? 255 : 0; });
        QVERIFY(stonesIn(0, 70) > 20 && stonesIn(80, 150) == 0);
    }

    void aBudgetScalesAllTheLayersAlike() {
        auto [scene, level] = wallWithRoad();
        const int budget = static_cast<int>(dressedLevel(scene, level).exportedRockCount() * 2 / 3);
        const BudgetFit fit = fitToBudget(scene, level, {.rocks = budget});
        QVERIFY(std::abs(fit.rockSizes[0] / 4 - fit.rockSizes[1] / 1.5) < 0.01);
        level.layers[0].rockSize = fit.rockSizes[0];
        level.layers[1].rockSize = fit.rockSizes[1];
        const auto count = static_cast<int>(dressedLevel(scene, level).exportedRockCount());
        QVERIFY(count <= budget && count >= 0.9 * budget);
    }
};

SCARP_SUITE(LayerPlaceTest)

} // namespace scarp::test

#include "layer_place_test.moc"
