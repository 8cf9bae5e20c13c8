#include "core/analysis/quality.h"
#include "core/placement/matching/match.h"
#include "core/placement/rocks.h"
#include "core/sites/products.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class BoxesTest : public QObject {
    Q_OBJECT

    /// Squares 6, 20 and 12 m a side, from left to right.
    static Scene threePatches() {
        return steepOnly(
            80, 40,
            [](int column, int row) {
                const auto square = [&](int left, int side) {
                    return column >= left && column < left + side && row >= 10 && row < 10 + side;
                };
                return square(5, 6) || square(25, 20) || square(60, 12);
            },
            6);
    }

private slots:
    void blocksAreBoxedInTheFacesFrame() {
        const Evaluation blocks = evaluated(threePatches(), "mask blocks", {"blocks.split=false"});
        QCOMPARE(itemsOf(blocks), 3);
        for (const auto& [region, side] : {std::pair(0, 6.0F), {1, 20.0F}, {2, 12.0F}}) {
            const OrientedBox& box = resultsOf(blocks).at(products::blocks).at(region).at(0).box;
            QVERIFY(box.size.isApprox(Vec3(side, side * std::sqrt(2.0F), 0), 1e-3F));
            QVERIFY(box.axes.col(2).isApprox(Vec3(0, 1, -1).normalized(), 1e-4F));
        }
    }

    void blocksAreDroppedLargestFirst() {
        const Evaluation two =
            evaluated(threePatches(), "mask blocks", {"blocks.drop_largest=2", "blocks.split=off"});
        for (const Site& site : endToEnd(resultsOf(two).shared(products::blocks))) {
            QCOMPARE(site.role == Site::Role::Dropped, site.box.size.x() > 7);
        }
    }

    void oversizeBlocksAreSplit() {
        const Evaluation blocks =
            evaluated(threePatches(), "mask blocks", {"blocks.split_length=10.5"});
        QCOMPARE(itemsOf(blocks), 8 + 4 + 1);
        for (const Site& site : endToEnd(resultsOf(blocks).shared(products::blocks))) {
            QVERIFY(site.box.size.maxCoeff() <= 10.5F);
        }
    }

    void theLargestBlockIsGhostedAndStaysBare() {
        const Evaluation all = evaluated(threePatches(), "mask blocks masses match seat",
                                         {"blocks.drop_largest=1", "masses.size=12"});
        const Overlay picture = all.draw(1);
        for (const auto& [box, colour] : picture.boxes) {
            QCOMPARE(colour.alpha<128, box.size.x()> 19);
        }
        QVERIFY(!finalRocks(all).empty());
        for (const Placement& rock : finalRocks(all)) {
            QVERIFY(rock.position.x() < 20 || rock.position.x() > 50);
        }
    }

    void massesNeedABroadFace() {
        const Scene tall = sceneOf(straightWall(200, 30, 12), 5);
        const Evaluation masses = evaluated(tall, "mask masses");
        QVERIFY(itemsOf(masses) > 10);
        for (const Site& site : endToEnd(resultsOf(masses).shared(products::masses))) {
            QVERIFY(site.box.size.x() > 7 && site.box.size.y() > 5);
        }
        QVERIFY(itemsOf(evaluated(tall, "mask masses", {"masses.amount=15"})) <
                itemsOf(masses) / 2);
        QCOMPARE(itemsOf(evaluated(tall, "mask masses", {"masses.amount=0"})), 0);
        QCOMPARE(itemsOf(evaluated(sceneOf(straightWall(200, 4, 2), 5), "mask masses")), 0);
    }

    void aBoxGetsThePrefabOfItsProportions() {
        for (const auto& [length, height, prefab] : {std::tuple(14, 3, 0), {4, 10, 1}, {7, 5, 2}}) {
            Scene scene = steepOnly(
                length, height, [](int, int) { return true; }, 8);
            scene.library =
                libraryOf({boxMesh({3, 1, 3}), boxMesh({1, 3, 1}), boxMesh({1.8F, 1.8F, 1.8F})});
            const Evaluation match = evaluated(scene, "mask blocks match", {"match.variety=0"});
            QCOMPARE(itemsOf(match), 1);
            QCOMPARE(finalRocks(match).front().prefab, prefab);
        }
    }

    void amongLikeShapesTheLargeBoxGetsTheLargePrefab() {
        Scene scene = threePatches();
        scene.library = libraryOf({boxMesh({0.2F, 0.2F, 0.2F}), boxMesh({2, 2, 2})});
        scene.rockSize = 16;
        const Evaluation match =
            evaluated(scene, "mask blocks match", {"match.variety=0", "blocks.split=off"});
        QCOMPARE(resultsOf(match).at(products::matches).at(1).at(0).pick.prefab, 1);
        QCOMPARE(resultsOf(match).at(products::matches).at(0).at(0).pick.prefab, 0);
    }

    void aBoxIsSplitBeforeItsRockIsOverstretched() {
        Scene scene = steepOnly(
            18, 3, [](int, int) { return true; }, 8);
        scene.library = libraryOf({boxMesh({1, 1, 1})});
        const auto rocksAt = [&](const std::string& stretch) {
            return itemsOf(evaluated(scene, "mask blocks match",
                                     {"blocks.split=off", "match.stretch=" + stretch}));
        };
        QCOMPARE(rocksAt("5"), 1);
        QVERIFY(rocksAt("1.2") >= 2);
    }

    void neighboursRarelyLookAlike() {
        const Scene wall = sceneOf(straightWall(600, 8, 4), 8);
        const auto twinsAt = [&](const std::string& variety) {
            const Evaluation match = evaluated(wall, "mask strips edges segments runs match",
                                               {"match.variety=" + variety});
            const auto& matches = resultsOf(match).at(products::matches).front();
            int twins = 0;
            for (std::size_t index = 1; index < matches.size(); ++index) {
                twins += matches[index].pick == matches[index - 1].pick ? 1 : 0;
            }
            return twins;
        };
        QVERIFY(twinsAt("0") > 10);
        QVERIFY(twinsAt("60") <= 2);
    }

    void anOpenBackFacesTheHill() {
        Mesh shell = boulderMesh({2, 2, 3});
        std::erase_if(shell.triangles, [&](const Triangle& triangle) {
            return shell.areaNormal(triangle).normalized().x() > 0.6F;
        });
        Scene scene = sceneOf(roundMesa(30, 8, 4), 8);
        scene.library = libraryOf({shell});
        const Evaluation all = dressed(scene, {"rubble.bypass=true"});
        for (const Placement& rock : finalRocks(all)) {
            const Vec2 inwards = (Vec2(64, 64) - onMap(rock.position)).normalized();
            QVERIFY(onMap(rock.rotation * Vec3::UnitX()).normalized().dot(inwards) > 0.7F);
        }
        QVERIFY(measureQuality(all).cover > 0.9);
    }

    void tooManyRocksAreRefusedWithASizeThatWorks() {
        const QString message = errorOf([] { dressed(sceneOf(straightWall(200, 30, 12), 0.01)); });
        QVERIFY2(message.contains("rock size of 0.01 m") && message.contains("use 0.09 m"),
                 qPrintable(message));
    }
};

SCARP_SUITE(BoxesTest)

} // namespace scarp::test

#include "boxes_test.moc"
