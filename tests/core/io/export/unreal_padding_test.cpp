#include "core/io/export/unreal_padding.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class UnrealPaddingTest : public QObject {
    Q_OBJECT

private slots:
    void theSizesAreUnreals() {
        for (const auto& [side, padded] : {std::pair{513, 568},
                                           {1025, 1072},
                                           {2049, 2160},
                                           {4097, 4336},
                                           {8193, 8671},
                                           {127, 127},
                                           {505, 505},
                                           {1009, 1009},
                                           {8129, 8129}}) {
            QCOMPARE(landscapeSizeFor({side, side}), Eigen::Vector2i(padded, padded));
        }
        QCOMPARE(landscapeSizeFor({505, 513}), Eigen::Vector2i(505, 568));
    }

    void onlyAHeightmapFromElsewhereGetsTheNotice() {
        const Heightfield terrain(Grid<float>(513, 505), 2);
        QCOMPARE(unrealPaddingOf(terrain), Eigen::Vector2d(54, 0));
        Project project;
        QVERIFY(!unrealPaddingNotice(project, terrain));
        project.heightmap = "ground.obj";
        QVERIFY(!unrealPaddingNotice(project, terrain));
        project.heightmap = "ground.png";
        QVERIFY(unrealPaddingNotice(project, terrain));
        QVERIFY(!unrealPaddingNotice(project, Heightfield(Grid<float>(127, 127), 2)));
        project.heightmapOptions.from = HeightConvention::Unreal;
        QVERIFY(!unrealPaddingNotice(project, terrain));
    }
};

SCARP_SUITE(UnrealPaddingTest)

} // namespace scarp::test

#include "unreal_padding_test.moc"
