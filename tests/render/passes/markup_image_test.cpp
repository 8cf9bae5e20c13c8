#include "core/model/markup/markup_raster.h"
#include "tests/render/render_fixture.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class MarkupImageTest : public QObject {
    Q_OBJECT

    static bool looksExcluded(const QColor& colour) { return colour.red() > colour.green() + 40; }

private slots:
    // The second markup raster has more different tiles than the first one's atlas holds.
    void eachCellIsTintedExactlyWithoutRedrawingTheGround() {
        const TerrainPtr terrain = flatGround(12 * tileSide + 1);
        RenderFixture fixture(terrain);
        fixture.camera.viewFromTop({Vec3(700, 0, 700), Vec3(708, 0, 708)});
        fixture.shoot();
        const std::vector<std::function<bool(Cell)>> plans{
            [](Cell cell) { return cell.column == 703 && cell.row == 704; },
            [](Cell cell) {
                return cell.place({0, 0}) % 2 == 0;
            },
            [](Cell cell) {
                return cell.place({0, 0}) % 3 == 0;
            }};
        for (const auto& excludes : plans) {
            fixture.renderer.setMarkupRaster(
                std::make_shared<const MarkupRaster>(MarkupRaster::of(*terrain, [&](Cell cell) {
                    return MarkupCell{excludes(cell) ? CellRule::Exclude : CellRule::BySlope};
                })));
            QCOMPARE(fixture.shoot().triangles, 0);
            for (int index = 0; index < 64; ++index) {
                const Cell cell = Cell::at(700 + index % 8, 700 + index / 8);
                QCOMPARE(looksExcluded(fixture.colourAt(terrain->centre(cell))), excludes(cell));
            }
        }
        fixture.renderer.setMarkupRaster(nullptr);
        fixture.shoot();
        QCOMPARE(fixture.pixelsThatAre(looksExcluded), 0);
    }
};

SCARP_SUITE(MarkupImageTest)

} // namespace scarp::test

#include "markup_image_test.moc"
