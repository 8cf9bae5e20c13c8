#include "core/analysis/no_rocks.h"
#include "tests/support/pipeline.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class NoRocksTest : public QObject {
    Q_OBJECT

    static QString warningOf(const Evaluation& evaluation) {
        return QString::fromStdString(noRocksWarning(evaluation).value_or(""));
    }

private slots:
    void theCauseIsAlwaysGiven() {
        const Scene wall = sceneOf(straightWall(60, 12, 6), 6);
        QCOMPARE(warningOf(dressed(wall)), "");
        SCARP_VERIFY_CONTAINS(
            warningOf(dressed(wall, {"mask.slope=80"})),
            "no rocks were placed; mask: no ground that may take rocks is steeper than 80");
        SCARP_VERIFY_CONTAINS(warningOf(dressed(wall, {"mask.min_height=50"})),
                              "under the least area or height");
        SCARP_VERIFY_CONTAINS(warningOf(dressed(wall, {"seat.coverage=0"})), "the coverage is 0%");
        SCARP_VERIFY_CONTAINS(
            warningOf(dressed(wall, {"seat.least_gain=500 rocks", "rubble.bypass=true"})),
            "least gain");
        SCARP_VERIFY_CONTAINS(warningOf(evaluated(wall, "mask cut")), "bypassed or missing");
        SCARP_VERIFY_CONTAINS(warningOf(evaluated(wall, "mask rubble", {"rubble.amount=0"})),
                              "made nothing: rubble");
        SCARP_VERIFY_CONTAINS(
            warningOf(dressed(steepOnly(
                                  30, 30, [](int column, int) { return column > 3; }, 6),
                              {"seat.clearance=99"})),
            "clearance");
    }

    void aZoneWhoseRocksAreTooSmallIsNamed() {
        Scene scene = sceneOf(straightWall(60, 12, 6), 3);
        std::vector<PrefabRules> rules(3);
        rules[1].largest = 1;
        scene.prefabRules = share(rules);
        auto raster = MarkupRaster::of(*scene.terrain, [](Cell cell) {
            return MarkupCell{CellRule::BySlope, static_cast<std::uint8_t>(cell.column / 30)};
        });
        raster.zones = {{"Crags", 12, {"rock1"}}, {"Unpainted", 12, {"rock1"}}};
        scene.markupRaster = std::make_shared<MarkupRaster>(raster);
        const std::vector<std::string> warnings = dressed(scene).warnings();
        QCOMPARE(warnings.size(), 1);
        SCARP_VERIFY_CONTAINS(
            QString::fromStdString(warnings[0]),
            R"(zone "Crags" may be longer than 1 m, which is too small for a rock size of 12 m)");
    }
};

SCARP_SUITE(NoRocksTest)

} // namespace scarp::test

#include "no_rocks_test.moc"
