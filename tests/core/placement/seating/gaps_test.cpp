#include "core/base/append.h"
#include "core/placement/seating/gaps.h"
#include "tests/core/placement/seating/flat_samples.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class GapsTest : public QObject {
    Q_OBJECT

    static std::vector<Gap> gapsIn(const SampleSet& ground, const std::vector<int>& bare,
                                   float leastArea) {
        std::vector<Gap> gaps = findGaps(ground, bare, 3, leastArea, 0, CancelFlag::never());
        std::ranges::sort(gaps, std::greater(), &Gap::area);
        return gaps;
    }

private slots:
    void eachHoleIsOneGapWithItsMiddleAndArea() {
        const SampleSet ground = flatSamples(30, 30);
        std::vector<int> bare = samplesBetween(ground, {4, 4}, {7, 7});
        append(bare, samplesBetween(ground, {20, 20}, {22, 22}));
        const std::vector<Gap> gaps = gapsIn(ground, bare, 1);
        QCOMPARE(gaps.size(), 2);
        QCOMPARE(gaps[0].area, 9);
        QVERIFY(gaps[0].site.box.centre.isApprox(Vec3(5.5F, 0, 5.5F)));
        QCOMPARE(gaps[1].area, 4);
        QVERIFY(gaps[1].site.box.centre.isApprox(Vec3(21, 0, 21)));
        QVERIFY(gaps[0].site.id != gaps[1].site.id);
        QCOMPARE(gapsIn(ground, bare, 5).size(), 1);
        QVERIFY(gapsIn(ground, {}, 1).empty());
    }

    void theGapsOfBroadBareGroundKeepApart() {
        const SampleSet ground = flatSamples(30, 30);
        const std::vector<Gap> gaps = gapsIn(ground, samplesBetween(ground, {0, 0}, {30, 30}), 1);
        QVERIFY(gaps.size() > 4);
        for (const Gap& gap : gaps) {
            QCOMPARE(gap.area, 25); // The samples under 3 m from one.
            QCOMPARE(std::ranges::count_if(
                         gaps,
                         [&](const Gap& other) {
                             return (other.site.box.centre - gap.site.box.centre).norm() < 4.5F;
                         }),
                     1);
        }
    }
};

SCARP_SUITE(GapsTest)

} // namespace scarp::test

#include "gaps_test.moc"
