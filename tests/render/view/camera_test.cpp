#include "render/view/camera.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class CameraTest : public QObject {
    Q_OBJECT

    static Camera askew() {
        Camera camera;
        camera.setViewport(800, 500);
        camera.lookAt({40, 10, 60}, 120, radians(35), radians(25));
        return camera;
    }

    static Vec2 pixelOf(const Camera& camera, const Vec3& point) {
        return camera.pixelOf(point).value_or(Vec2(-1e6F, -1e6F));
    }

    static bool near(const Vec2& a, const Vec2& b) { return (a - b).norm() < 0.05F; }

    const Vec3 spot_{55, 4, 48};

private slots:
    void theTargetIsInTheMiddle() {
        QVERIFY(near(pixelOf(askew(), {40, 10, 60}), {400, 250}));
        QVERIFY(!askew().pixelOf(askew().eye() - askew().forward()));
    }

    void aRayLeadsBackToItsPixel() {
        const Ray ray = askew().rayThrough({31, 477});
        QVERIFY(near(pixelOf(askew(), ray.origin + 77 * ray.direction), {31, 477}));
    }

    void clipSpaceAgreesWithPixels() {
        const Camera camera = askew();
        const auto onScreen = [&](const Vec3& offset) -> Vec3 {
            return (camera.clipFromEye(2, 500) * offset.homogeneous()).hnormalized();
        };
        const Vec3 screen = onScreen(spot_ - camera.eye());
        QVERIFY(near({400 + 400 * screen.x(), 250 - 250 * screen.y()}, pixelOf(camera, spot_)));
        QCOMPARE(onScreen(2 * camera.forward()).z(), -1.0F);
        QCOMPARE(onScreen(500 * camera.forward()).z(), 1.0F);
    }

    void orbitingKeepsThePivotOnItsPixel() {
        Camera camera = askew();
        camera.orbit(spot_, radians(70), radians(20));
        QCOMPARE(camera.yaw(), radians(105));
        QVERIFY(near(pixelOf(camera, spot_), pixelOf(askew(), spot_)));
        camera.orbit(spot_, 0, radians(300));
        QCOMPARE(camera.pitch(), radians(90));
        QVERIFY(near(pixelOf(camera, spot_), pixelOf(askew(), spot_)));
    }

    void turningTheHeadLeavesTheEye() {
        Camera camera = askew();
        camera.orbit(camera.eye(), 1, -0.3F);
        QVERIFY(camera.eye() == askew().eye());
    }

    void theGrabbedPointFollowsAPan() {
        Camera camera = askew();
        camera.pan(spot_, {30, -12});
        QVERIFY(near(pixelOf(camera, spot_), pixelOf(askew(), spot_) + Vec2(30, -12)));
    }

    void zoomingKeepsThePointAndCanBeUndone() {
        Camera camera = askew();
        camera.zoom(spot_, 0.5F);
        QVERIFY(near(pixelOf(camera, spot_), pixelOf(askew(), spot_)));
        QCOMPARE(2 * (camera.eye() - spot_).norm(), (askew().eye() - spot_).norm());
        for (int notch = 0; notch < 300; ++notch) {
            camera.zoom(spot_, 0.5F);
        }
        camera.zoom(spot_, 1000);
        QVERIFY((camera.eye() - spot_).norm() > 10);
    }

    void framingFillsThePicture() {
        for (const Vec3& size : {Vec3(900, 5, 40), Vec3(3, 80, 3), Vec3(500, 0, 500)}) {
            const Bounds bounds(spot_, spot_ + size);
            Camera camera = askew();
            camera.frame(bounds);
            Eigen::AlignedBox2f seen;
            for (int corner = 0; corner < 8; ++corner) {
                seen.extend(
                    pixelOf(camera, bounds.corner(static_cast<Bounds::CornerType>(corner))));
            }
            QVERIFY(Eigen::AlignedBox2f(Vec2::Zero(), camera.viewport()).contains(seen));
            QVERIFY(seen.sizes().cwiseQuotient(camera.viewport()).maxCoeff() > 0.9F);
        }
    }

    void theTopViewLiesLikeTheHeightmap() {
        Camera camera = askew();
        camera.viewFromTop({Vec3::Zero(), Vec3(100, 0, 100)});
        const Vec2 first = pixelOf(camera, Vec3::Zero());
        const Vec2 alongRow = pixelOf(camera, {100, 0, 0}) - first;
        QVERIFY(alongRow.x() > 400 && std::abs(alongRow.y()) < 0.05F);
        QVERIFY(near(pixelOf(camera, {0, 0, 100}) - first, {0, alongRow.x()}));
    }

    void fromTheGroundTheWallIsUnderThePointer() {
        const TerrainPtr wall = straightWall(60, 20, 6);
        const Vec3 face = wall->onGround({30, 23});
        Camera camera = askew();
        camera.viewFromGround(*wall, {25, 2}, face);
        QCOMPARE(camera.eye().y(), wall->heightAt({25, 2}) + eyeHeight);
        QVERIFY((camera.pointUnder(*wall, {400, 250}) - face).norm() < 0.5F);
        camera.lookAt(camera.eye() + Vec3(0, 9, 0), 9, 0, radians(-90));
        QVERIFY(camera.pointUnder(*wall, {400, 250}).isApprox(camera.target()));
    }
};

SCARP_SUITE(CameraTest)

} // namespace scarp::test

#include "camera_test.moc"
