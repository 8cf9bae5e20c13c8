#include "core/base/parallel.h"
#include "core/geometry/noise.h"
#include "core/io/project/preset_file.h"
#include "core/project/layer_edits.h"
#include "core/sites/wanted_ground.h"
#include "tests/support/levels.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class LearningTest : public QObject {
    Q_OBJECT

    static constexpr float square = 56;             ///< Metres. Each has a round hill.
    static constexpr float taughtRows = 2 * square; ///< Of six rows of hills.

    static bool isCrag(const Vec2& place) {
        return (static_cast<int>(place.x() / square) + static_cast<int>(place.y() / square)) % 2 ==
               0;
    }

    /// Metres from the foot of the hill, inwards.
    static float insideHill(const Vec2& place) {
        return 24 - Vec2(std::fmod(place.x(), square) - square / 2,
                         std::fmod(place.y(), square) - square / 2)
                        .norm();
    }

    /// Crags and graded banks. Each hill has a slope of its own, and the two kinds have the same.
    static TerrainPtr hills(Hash seed, double cellSize = 1) {
        return terrainOf(
            static_cast<int>(4 * square / cellSize) + 1,
            static_cast<int>(6 * square / cellSize) + 1,
            [&](float x, float z) {
                const float rise = std::lerp(1.1F, 1.6F,
                                             unitFloat(hashOf(static_cast<int>(x / square / 2),
                                                              static_cast<int>(z / square), seed)));
                const float ragged = isCrag({x, z}) ? 0.7F * smoothNoise(Vec2(x, z) / 6, seed) : 0;
                return rise * std::clamp(insideHill({x, z}) + ragged, 0.0F, 16.0F);
            },
            cellSize);
    }

    static Level taught(const Heightfield& terrain) {
        Level level{{layerOf(0, "default", 4)}};
        level.layers.front().learning.rockMask.file = "rock.png";
        // Rings on the hills' sides, and for bare ground a line over the flat too.
        const auto isOnRing = [](const Vec2& place) { return std::abs(insideHill(place) - 8) < 5; };
        level.bitmaps.front().examples = {
            bitmapOf(terrain,
                     [&](const Vec2& place) {
                         return place.y() < taughtRows && isCrag(place) && isOnRing(place);
                     }),
            bitmapOf(terrain, [&](const Vec2& place) {
                return place.y() < taughtRows &&
                       ((!isCrag(place) && insideHill(place) > -2) || place.y() < 2);
            })};
        return level;
    }

    static void verifyOnlyCragsHaveRock(const Dressing& dressing, float fromZ) {
        const double crags = coverWhere(dressing, [&](const Vec3& point) {
            return point.z() >= fromZ && isCrag(onMap(point));
        });
        const double banks = coverWhere(dressing, [&](const Vec3& point) {
            return point.z() >= fromZ && !isCrag(onMap(point));
        });
        qInfo("Rock on %.1f%% of the crags and %.1f%% of the banks.", 100 * crags, 100 * banks);
        QVERIFY(crags >= 0.8 && banks <= 0.1);
    }

private slots:
    void noSlopeTellsTheCragsFromTheBanks() {
        const Scene scene = sceneOf(hills(1), 4);
        for (int slope = 10; slope < 80; slope += 2) {
            std::array<double, 2> all{};
            std::array<double, 2> steep{};
            for (const Cell cell :
                 cellsUnder({Vec2::Zero(), onMap(scene.terrain->bounds().max())}, *scene.terrain)) {
                const float rise = scene.terrain->gradient(cell).norm();
                const bool crag = isCrag(onMap(scene.terrain->centre(cell)));
                all.at(crag ? 1 : 0) += rise > std::tan(radians(40)) ? 1 : 0;
                steep.at(crag ? 1 : 0) += rise > std::tan(radians(std::max(40, slope))) ? 1 : 0;
            }
            QVERIFY(steep[1] / all[1] < 0.8 || steep[0] / all[0] > 0.1);
        }
    }

    void taughtOnAThirdItFindsTheOtherCrags() {
        const Scene scene = sceneOf(hills(1), 4);
        verifyOnlyCragsHaveRock(dressedLevel(scene, taught(*scene.terrain)), taughtRows);
    }

    void itIsTheSameOnEveryRunAndThreadCount() {
        const Scene scene = sceneOf(hills(1), 4);
        const auto votes = [&] {
            return LevelEvaluator().survey(scene, taught(*scene.terrain), 0).learned->votes;
        };
        Grid<std::uint8_t> alone;
        withThreads(1, [&] { alone = votes(); });
        QVERIFY(!alone.empty() && std::ranges::equal(alone.values(), votes().values()));
    }

    void aPresetCarriesItToAnotherMap() {
        const Scene scene = sceneOf(hills(1), 4);
        Project project;
        applyPreset(project, 0,
                    decodePreset(encodePreset(
                        presetOf("crags", taught(*scene.terrain), scene.terrain.get()))));
        QVERIFY(identical(*dressedLevel(scene, {project.layers}).rocks(),
                          *dressedLevel(scene, taught(*scene.terrain)).rocks()));
        verifyOnlyCragsHaveRock(dressedLevel(sceneOf(hills(2), 4), {project.layers}), 0);
        verifyOnlyCragsHaveRock(dressedLevel(sceneOf(hills(3, 0.7), 4), {project.layers}), 0);
    }

    void itReplacesOrNarrowsTheSlopeRule() {
        const Scene scene = sceneOf(hills(1), 4);
        Level level = taught(*scene.terrain);
        level.layers.front().recipe.set("mask.slope=60");
        const auto wantedCells = [&](LearnedUse use) {
            level.layers.front().learning.use = use;
            const Scene own = LevelEvaluator().sceneOf(scene, level, 0);
            std::vector<std::uint8_t> row(scene.terrain->columns() - 1);
            std::ptrdiff_t count = 0;
            for (int index = 0; index < scene.terrain->rows() - 1; ++index) {
                markWantedRow(own, use == LearnedUse::Off ? 40 : 60, index, row);
                count += std::ranges::count(row, 1);
            }
            return count;
        };
        QVERIFY(wantedCells(LearnedUse::Narrow) > 0 &&
                2 * wantedCells(LearnedUse::Narrow) < wantedCells(LearnedUse::Replace));
        QVERIFY(wantedCells(LearnedUse::Off) > wantedCells(LearnedUse::Replace));
    }

    void aFurtherStrokeCorrectsItAndOneKindAloneIsWarnedOf() {
        const Scene scene = sceneOf(hills(1), 4);
        Level level{{layerOf(0, "default", 4)}};
        auto& strokes = level.layers.front().learning.strokes;
        const auto across = [&](Paint paint, double fromX, double toX, double z) {
            strokes.push_back({paint, 0, 0.035 * 4 * square, Polyline({{fromX, z}, {toX, z}})});
        };
        across(Paint::Include, 18, 38, 14);
        QVERIFY(dressedLevel(scene, level).warnings().at(0).find("both of rock and of bare") !=
                std::string::npos);
        const auto shareOfBanks = [&] {
            return coverWhere(dressedLevel(scene, level),
                              [](const Vec3& point) { return !isCrag(onMap(point)); });
        };
        across(Paint::Exclude, 0, 200, 0);
        const double before = shareOfBanks();
        across(Paint::Exclude, square + 4, 2 * square - 4, 14);
        across(Paint::Exclude, square + 4, 2 * square - 4, 28);
        across(Paint::Exclude, 4, square - 4, square + 28);
        QVERIFY(before > 0.8 && shareOfBanks() < before / 2);
    }
};

SCARP_SUITE(LearningTest)

} // namespace scarp::test

#include "learning_test.moc"
