#include "core/builtin/builtin.h"
#include "tests/render/render_fixture.h"
#include "tests/support/golden.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class GoldenImagesTest : public QObject {
    Q_OBJECT

    // Drivers round colours and edges differently. One missing rock changes more than this.
    static constexpr int channelTolerance = 24; ///< Of 255.
    static constexpr double mostChangedShare = 0.002;

    static double changedShare(const QImage& first, const QImage& second) {
        int changed = 0;
        for (int y = 0; y < first.height(); ++y) {
            for (int x = 0; x < first.width(); ++x) {
                const QRgb one = first.pixel(x, y);
                const QRgb other = second.pixel(x, y);
                changed += std::max({std::abs(qRed(one) - qRed(other)),
                                     std::abs(qGreen(one) - qGreen(other)),
                                     std::abs(qBlue(one) - qBlue(other))}) > channelTolerance;
            }
        }
        return static_cast<double>(changed) / (first.width() * first.height());
    }

private slots:
    void stagesLookAsBefore() {
        const Scene scene{roughTerrain(97, 1), builtinRocks(), nullptr, 7};
        const Evaluation result = dressed(scene);
        RenderFixture fixture(scene.terrain);
        fixture.renderer.setLibrary(scene.library);
        fixture.camera.setViewport(320, 200);
        fixture.camera.lookAt({48, 8, 48}, 95, radians(30), radians(32));
        for (const std::string stage : {"cut", "runs", "match", "seat"}) {
            fixture.show(result.draw(result.recipe.indexOf(stage)));
            fixture.shoot();
            const QString file = QString::fromStdString(pathText(goldenFile(stage + ".png")));
            QVERIFY(!renewsGoldens() || fixture.image.save(file));
            const QImage golden(file);
            QCOMPARE(golden.size(), fixture.image.size());
            const double share = changedShare(golden, fixture.image);
            QVERIFY2(share <= mostChangedShare,
                     qPrintable(QString("%1: %2% of the pixels differ; if that is meant, use "
                                        "./run renew")
                                    .arg(file)
                                    .arg(100 * share)));
        }
    }
};

SCARP_SUITE(GoldenImagesTest)

} // namespace scarp::test

#include "golden_images_test.moc"
