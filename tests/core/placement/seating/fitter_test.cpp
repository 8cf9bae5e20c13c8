#include "core/placement/seating/fitter.h"
#include "core/sites/products.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class FitterTest : public QObject {
    Q_OBJECT

    /// A 45 degree wall from z = 20 to 50, on which y = z - 20, and one cube to fit to it.
    struct Wall {
        explicit Wall(const std::function<bool(Cell)>& excludes = [](Cell) { return false; })
            : scene(sceneWith(excludes)) {}

        static Scene sceneWith(const std::function<bool(Cell)>& excludes) {
            Scene made{straightWall(60, 30, 30), libraryOf({boxMesh({1, 1, 1})}), nullptr, 6};
            made.markupRaster =
                std::make_shared<MarkupRaster>(MarkupRaster::of(*made.terrain, [&](Cell cell) {
                    return MarkupCell{excludes(cell) ? CellRule::Exclude : CellRule::BySlope};
                }));
            return made;
        }

        /// Lying on the wall, `out` metres from being half sunk.
        static Pose poseAt(float x, float out = 0) {
            Pose pose{{}, {6, 6, 4}};
            const Vec3 normal = Vec3(0, 1, -1).normalized();
            pose.centre = Vec3(x, 15, 35) + out * normal;
            pose.axes << -Vec3::UnitX(), Vec3(0, 1, 1).normalized(), normal;
            return pose;
        }

        Fitter fitter(const Pose& start, const std::function<float(const Vec3&)>& worthAt) const {
            std::vector<WeightedSample> weights;
            for (const int index : Fitter::samplesWithinReach(ground, start)) {
                weights.push_back({index, worthAt(ground.samples()[index].position)});
            }
            return {*scene.terrain, classes.ofZone(0), rules.fit, cube, start, start, ground,
                    weights};
        }

        Scene scene;
        Evaluation masked = evaluated(scene, "mask");
        CellClassMap classes{scene, resultsOf(masked), {{}}, CancelFlag::never()};
        SeatRules rules{.poseRules = {},
                        .fit = {.sink = 0.35F, .rise = 9, .bulge = 3, .protrusion = 0.3F},
                        .rockSize = 6,
                        .distances = {}};
        Sampler sampler{scene, classes.ofZone(0), rules, true};
        SampleSet ground{sampler.samplesOf(resultsOf(masked).at(products::regions).front().cells,
                                           CancelFlag::never()),
                         sampler.areaEach(), 6};
        OrientedPrefab cube{scene, 0, 0, {.stretch = 3}};
    };

    static float anyWorth(const Vec3& /*point*/) { return 1; }

private slots:
    void aRockMovesOntoWantedGroundAndOffTheRest() {
        const Wall wall;
        // It starts from x = 27 to 33.
        Fitter fitter = wall.fitter(
            Wall::poseAt(30), [](const Vec3& point) { return point.x() > 29 ? 1.0F : -1.0F; });
        fitter.improve({0.16F, 3});
        const Eigen::AlignedBox2f extent = wall.cube.volume(fitter.pose()).extent();
        QVERIFY2(std::abs(extent.min().x() - 29) < 0.8F,
                 qPrintable(QString::number(extent.min().x())));
        QVERIFY(extent.max().x() > 34.5F);
        QVERIFY(fitter.secure());
    }

    void withoutRoundsNothingMoves() {
        const Wall wall;
        Fitter fitter = wall.fitter(Wall::poseAt(30), anyWorth);
        fitter.improve({0.16F, 0});
        QVERIFY(fitter.secure());
        QVERIFY(fitter.pose().centre == Wall::poseAt(30).centre &&
                fitter.pose().size == Wall::poseAt(30).size);
    }

    void aFloatingRockIsPushedInAndABuriedOneGivenUp() {
        const Wall wall;
        Fitter floating = wall.fitter(Wall::poseAt(30, 3), anyWorth);
        QCOMPARE(undergroundShare(wall.cube.volume(floating.pose()), *wall.scene.terrain), 0);
        QVERIFY(floating.secure());
        const float sunk = undergroundShare(wall.cube.volume(floating.pose()), *wall.scene.terrain);
        QVERIFY(sunk >= 0.28F && sunk < 0.4F);
        QVERIFY(!wall.fitter(Wall::poseAt(30, -3), anyWorth).secure());
    }

    void aRockDrawsBackFromExcludedGroundOrIsGivenUp() {
        const Wall wall([](Cell cell) { return cell.column >= 32; });
        Fitter overlapping = wall.fitter(Wall::poseAt(30), anyWorth);
        QVERIFY(overlapping.secure());
        const float right = wall.cube.volume(overlapping.pose()).extent().max().x();
        QVERIFY(right > 31.5F && right <= 32);
        QVERIFY(!wall.fitter(Wall::poseAt(45), anyWorth).secure());
    }
};

SCARP_SUITE(FitterTest)

} // namespace scarp::test

#include "fitter_test.moc"
