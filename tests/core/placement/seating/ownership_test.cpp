#include "core/placement/seating/ownership.h"
#include "tests/core/placement/seating/flat_samples.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class OwnershipTest : public QObject {
    Q_OBJECT

    /// Over the columns from `left` to `right` of two rows.
    static SeatedRock rockOver(const SampleSet& ground, float left, float right) {
        SeatedRock rock{};
        rock.covered = samplesBetween(ground, {left, 0}, {right, 2});
        return rock;
    }

private slots:
    void theHigherRankingRockOwnsWhatTwoCover() {
        const SampleSet ground = flatSamples(10, 2);
        Ownership ownership(ground);
        ownership.update({rockOver(ground, 0, 5), rockOver(ground, 3, 8)});
        QCOMPARE(ownership.areaOwnedBy(0), 10);
        QCOMPARE(ownership.areaOwnedBy(1), 6);
        QCOMPARE(ownership.ownerOf(samplesBetween(ground, {4, 0}, {5, 1}).at(0)), 0);
        QCOMPARE(ownership.bareSamples(), samplesBetween(ground, {8, 0}, {10, 2}));
        // Two rocks on 20 square metres, at a rock size of 4 m.
        QCOMPARE(ownership.crowding({5, 0, 1}), 2.0F / 20 * 16);
    }

    void massesOutrankFacesAndLargeSitesSmallOnes() {
        const auto rankOf = [](int generation, float side) {
            return SeatedRock{{1, {.size = Vec3::Constant(side)}}, {}, generation, {}}.rank();
        };
        QVERIFY(rankOf(0, 1) > rankOf(1, 9));
        QVERIFY(rankOf(1, 9) > rankOf(1, 2));
    }

    void aRockThatOthersCoverForIsSpare() {
        const SampleSet ground = flatSamples(10, 2);
        const std::vector<SeatedRock> rocks{rockOver(ground, 3, 7), rockOver(ground, 0, 5),
                                            rockOver(ground, 6, 10)};
        QCOMPARE(spareRocks(ground, rocks, 2), std::vector<int>());
        QCOMPARE(spareRocks(ground, rocks, 3), std::vector{0});
    }

    void ofTwoThatCoverForEachOtherOneStays() {
        const SampleSet ground = flatSamples(10, 2);
        QCOMPARE(spareRocks(ground, {rockOver(ground, 0, 5), rockOver(ground, 0, 5)}, 1),
                 std::vector{1});
    }
};

SCARP_SUITE(OwnershipTest)

} // namespace scarp::test

#include "ownership_test.moc"
