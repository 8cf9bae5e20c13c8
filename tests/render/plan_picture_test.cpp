#include "core/direction/ground_plan.h"
#include "tests/render/studio.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class PlanPictureTest : public QObject {
    Q_OBJECT

    static bool looksExcluded(const QColor& colour) { return colour.red() > colour.green() + 40; }

private slots:
    // The second plan has more different tiles than the first one's atlas holds.
    void eachCellIsTintedExactlyWithoutRedrawingTheGround() {
        const TerrainPtr terrain = flatGround(12 * tileSide + 1);
        Studio studio(terrain);
        studio.camera.viewFromTop({Vec3(700, 0, 700), Vec3(708, 0, 708)});
        studio.shoot();
        const std::vector<std::function<bool(Cell)>> plans{
            [](Cell cell) { return cell.column == 703 && cell.row == 704; },
            [](Cell cell) { return cell.place() % 2 == 0; },
            [](Cell cell) { return cell.place() % 3 == 0; }};
        for (const auto& excludes : plans) {
            studio.renderer.setPlan(
                std::make_shared<const GroundPlan>(GroundPlan::of(*terrain, [&](Cell cell) {
                    return PlanCell{excludes(cell) ? CellRule::Exclude : CellRule::BySlope};
                })));
            QCOMPARE(studio.shoot().triangles, 0);
            for (int index = 0; index < 64; ++index) {
                const Cell cell = Cell::at(700 + index % 8, 700 + index / 8);
                QCOMPARE(looksExcluded(studio.colourAt(terrain->centre(cell))), excludes(cell));
            }
        }
        studio.renderer.setPlan(nullptr);
        studio.shoot();
        QCOMPARE(studio.pixelsThatAre(looksExcluded), 0);
    }
};

SCARP_SUITE(PlanPictureTest)

} // namespace scarp::test

#include "plan_picture_test.moc"
