#include "core/geometry/contours.h"
#include "core/model/markup/road_course.h"
#include "tests/support/levels.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class EdgingTest : public QObject {
    Q_OBJECT

    static constexpr float side = 400; ///< Metres.

    /// Cells of 4 m, rising gently towards +z.
    static Scene fieldWith(const Markup& markup) {
        return withMarkup(sceneOf(terrainOf(
                                      101, 101, [](float, float z) { return z / 20; }, 4),
                                  1),
                          markup);
    }

    /// Across the cell grid, from west to east.
    static Scene slantedRoad(bool isClear = true) {
        Markup markup;
        markup.roads = {{"", 6, {{0, 120}, {400, 240}}, false, isClear}};
        return fieldWith(markup);
    }

    static float roadLength() { return Vec2(side, 0.3F * side).norm(); }
    static float leftOfRoad(const Vec3& point) {
        return (onMap(point) - Vec2(0, 0.3F * side)).dot(leftOf(Vec2(1, 0.3F).normalized()));
    }

    static Dressing edged(const Scene& scene, const std::string& preset,
                          const std::vector<std::string>& settings = {}) {
        Layer layer = layerOf(0, preset, scene.rockSize);
        for (const std::string& setting : settings) {
            layer.recipe.set(setting);
        }
        return dressedLevel(scene, {{layer}});
    }

    static std::vector<float> sorted(const Dressing& dressing,
                                     const std::function<float(const Vec3&)>& measure) {
        std::vector<float> values;
        for (const Placement& rock : *dressing.rocks()) {
            values.push_back(measure(middleOf(dressing.scene(), rock)));
        }
        std::ranges::sort(values);
        return values;
    }

    /// The share of the road that lies in stretches of over 3 m without a stone.
    static float bareShare(const Dressing& dressing) {
        const std::vector<float> along = sorted(dressing, [](const Vec3& point) {
            return onMap(point).dot(Vec2(1, 0.3F).normalized());
        });
        float bare = 0;
        for (std::size_t index = 1; index < along.size(); ++index) {
            bare += along[index] - along[index - 1] > 3 ? along[index] - along[index - 1] : 0;
        }
        return bare / roadLength();
    }

private slots:
    void contoursRunBetweenSamplesWithTheHighGroundOnTheirLeft() {
        const TerrainPtr cone =
            terrainOf(41, 41, [](float x, float z) { return -Vec2(x - 20, z - 20).norm(); });
        const std::vector<Contour> rings =
            traceContours(cone->heights(), -12.3F, CancelFlag::never());
        QVERIFY(rings.size() == 1 && rings.front().isClosed);
        const std::vector<Vec2>& points = rings.front().points;
        for (std::size_t index = 0; index + 1 < points.size(); ++index) {
            QVERIFY(std::abs((points[index] - Vec2(20, 20)).norm() - 12.3F) < 0.02F);
            QVERIFY(leftOf(points[index + 1] - points[index]).dot(Vec2(20, 20) - points[index]) >
                    0);
        }
        Grid<float> holed = cone->heights();
        holed.at(20, 8) = NAN;
        const std::vector<Contour> broken = traceContours(holed, -12.3F, CancelFlag::never());
        QVERIFY(broken.size() == 1 && !broken.front().isClosed);
    }

    void oneSideOfAPathTakesAboutARockPerRockSizeAndIgnoresTheCells() {
        const Scene scene = slantedRoad();
        const Dressing dressing = edged(scene, "path edge", {"edging.side=left"});
        const std::vector<float> aside = sorted(dressing, leftOfRoad);
        QVERIFY(aside.size() > 0.7F * roadLength() && aside.size() < 1.2F * roadLength());
        // The cells that the road excludes reach up to 5 m farther.
        QVERIFY(aside[aside.size() / 2] < 4 && aside.back() < 6.5F);
        for (const Placement& rock : *dressing.rocks()) {
            QVERIFY(rock.role == RockRole::Edging);
            for (const Vec3& vertex : (*scene.library)[rock.prefab]->mesh.positions) {
                QVERIFY(leftOfRoad(rock.place(vertex)) > 2.95F);
            }
        }
    }

    void stonesComeInClustersOfMixedSizes() {
        const Scene scene = slantedRoad();
        const Dressing dressing = edged(scene, "path edge", {"edging.side=left"});
        std::vector<float> lengths;
        for (const Placement& rock : *dressing.rocks()) {
            lengths.push_back(rock.scale.x() *
                              (*scene.library)[rock.prefab]->shape.bounds().sizes().maxCoeff());
        }
        std::ranges::sort(lengths);
        QVERIFY(lengths[lengths.size() * 9 / 10] > 3 * lengths[lengths.size() / 10]);
        // Stones at random would leave a fifth, and beads nothing.
        QVERIFY(bareShare(dressing) > 0.35F);
    }

    void everyControlDoesWhatItSays() {
        const Scene scene = slantedRoad();
        const auto asideWith = [&](const std::vector<std::string>& settings) {
            return sorted(edged(scene, "path edge", settings), leftOfRoad);
        };
        const std::vector<float> both = asideWith({});
        const std::vector<float> left = asideWith({"edging.side=left"});
        const std::vector<float> right = asideWith({"edging.side=right"});
        QVERIFY(left.front() > 3 && right.back() < -3 && both.size() == left.size() + right.size());
        QVERIFY(asideWith({"edging.side=uphill"}) == right &&
                asideWith({"edging.side=downhill"}) == left);
        QVERIFY(asideWith({"edging.side=left", "edging.offset=5 m"}).front() > 7);
        QVERIFY(asideWith({"edging.side=left", "edging.width=10 m"}).back() > left.back() + 6);
        const double denser =
            static_cast<double>(asideWith({"edging.side=left", "edging.density=1.8"}).size()) /
            left.size();
        QVERIFY(denser > 1.7 && denser < 2.3);
        const auto bareWith = [&](const std::string& setting) {
            return bareShare(edged(scene, "path edge", {"edging.side=left", setting}));
        };
        QVERIFY(bareWith("edging.gaps=70") > 2 * bareWith("edging.gaps=0"));
        QVERIFY(bareWith("runs.length=12 rocks") > bareWith("runs.length=2 rocks"));
    }

    void aShoreFollowsTheWaterAndADrawnLineKeepsNoRockOut() {
        Markup markup;
        markup.waterLevel = 10.1;
        const std::vector<float> zs =
            sorted(edged(fieldWith(markup), "shore"), [](const Vec3& point) { return point.z(); });
        QVERIFY(zs.size() > 0.8F * side && zs.size() < 1.3F * side);
        QVERIFY(zs.front() > 199 && zs.back() < 205 && std::abs(zs[zs.size() / 2] - 202) < 0.3F);

        const Scene drawn = slantedRoad(false);
        const std::vector<float> aside =
            sorted(edged(drawn, "path edge", {"lines.along=drawn lines"}), leftOfRoad);
        QVERIFY(!drawn.markupRaster && aside.size() > 200 && aside.front() > -2 &&
                aside.back() < 2);
        SCARP_VERIFY_CONTAINS(QString::fromStdString(edged(drawn, "path edge").warnings().at(0)),
                              "there is no road");
        SCARP_VERIFY_CONTAINS(QString::fromStdString(edged(drawn, "shore").warnings().at(0)),
                              "--water-level");
    }

    void screeLiesBelowTheToeOfHighCliffsOnly() {
        // From 2 m high in the west to 30 m in the east.
        const Scene scene =
            sceneOf(terrainOf(301, 61,
                              [](float x, float z) {
                                  return std::lerp(2.0F, 30.0F, ramp(x, 90, 110)) * ramp(z, 30, 32);
                              }),
                    2);
        const Dressing scree = edged(scene, "scree");
        QVERIFY(scree.rocks()->size() > 70);
        QVERIFY(rocksWhere(scree, [](const Vec3& point) {
                    return point.x() < 78 ||
                           (point.x() > 115 && (point.z() > 30 || point.z() < 20));
                }).empty());
        const Dressing lip = edged(scene, "scree", {"lines.along=lip", "edging.side=uphill"});
        QVERIFY(lip.rocks()->size() > 70 && rocksWhere(lip, [](const Vec3& point) {
                                                return point.x() > 115 && point.y() < 29;
                                            }).empty());
    }

    void stonesObeyTheMarkupAndAMovedPointChangesOnlyThoseNearIt() {
        Markup markup;
        markup.roads = {{"", 4, {{0, 200}, {200, 200}, {320, 200}, {400, 200}}}};
        const Dressing before = edged(fieldWith(markup), "path edge");
        markup.roads.front().points.front().z = 120;
        markup.strokes = {{Paint::Exclude, 0, 40, Polyline({{100, 160}})}};
        const Dressing after = edged(fieldWith(markup), "path edge");
        const auto isEast = [](const Vec3& point) { return point.x() > 240; };
        QVERIFY(rocksWhere(after, isEast).size() > 100 &&
                identical(rocksWhere(after, isEast), rocksWhere(before, isEast)));
        QVERIFY(rocksWhere(after, [](const Vec3& point) {
                    return (onMap(point) - Vec2(100, 160)).norm() < 17;
                }).empty());
    }

    void aSmoothRoadBendsThroughItsPoints() {
        const Road road{"", 4, {{0.1, 0.1}, {0.5, 0.1}, {0.5, 0.5}, {0.5, 0.5}, {0.9, 0.6}}, true};
        const std::vector<MapPoint> course = courseOf(road);
        for (std::size_t point = 0; point < road.points.size(); ++point) {
            QVERIFY(course.at(point * coursePointsPerLeg) == road.points[point]);
        }
        const auto wayAt = [&](std::size_t index) {
            return Vec2(course[index + 1].x - course[index].x,
                        course[index + 1].z - course[index].z)
                .normalized();
        };
        for (std::size_t index = 0; index + 2 < 2 * coursePointsPerLeg; ++index) {
            QVERIFY(wayAt(index).dot(wayAt(index + 1)) > std::cos(radians(30)));
        }
        QVERIFY(std::ranges::all_of(
            course, [](const MapPoint& point) { return point.x >= 0.1 && point.x <= 0.9; }));
    }
};

SCARP_SUITE(EdgingTest)

} // namespace scarp::test

#include "edging_test.moc"
