#include "core/io/files/picture.h"
#include "render/render_image.h"
#include "render/view/viewpoints.h"
#include "tests/render/render_fixture.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class MaterialsImageTest : public QObject {
    Q_OBJECT

    static EncodedImage mapOf(QRgb colour) {
        QImage image(2, 2, QImage::Format_RGB32);
        image.fill(colour);
        return std::make_shared<std::string>(encodePng(image));
    }

    /// A level sheet over the middle of the ground. U runs along x, and V to the top of the map.
    static void showSheet(RenderFixture& fixture, std::vector<Material> materials) {
        auto sheet = std::make_shared<Prefab>("sheet", "",
                                              Mesh{{{-8, 0, 8}, {8, 0, 8}, {8, 0, -8}, {-8, 0, -8}},
                                                   std::vector<Vec3>(4, Vec3::UnitY()),
                                                   {{0, 0}, {1, 0}, {1, 1}, {0, 1}},
                                                   {{0, 1, 2}, {0, 2, 3}}});
        if (materials.size() > 1) {
            sheet->materialOfTriangle = {1, 0};
        }
        sheet->materials = std::move(materials);
        fixture.showRocks({}, {{.position = {16, 1, 16}}});
        fixture.renderer.setLibrary(std::make_shared<Library>(1, sheet));
        fixture.shoot();
    }

private slots:
    void eachMaterialColoursItsOwnTriangles() {
        RenderFixture fixture(flatGround(33));
        showSheet(fixture, {{.colourMap = mapOf(qRgb(255, 0, 0))}, {.colour = Vec3(0, 0, 1)}});
        QVERIFY(isRed(fixture.colourAt({12, 1, 12})) && isBlue(fixture.colourAt({20, 1, 20})));
    }

    void aNormalMapTurnsTheSurfaceToTheSun() {
        RenderFixture fixture(flatGround(33));
        const auto brightness = [&](QRgb bend, float bearing) {
            fixture.options.sun = {bearing, 20};
            showSheet(fixture,
                      {{.colourMap = mapOf(qRgb(128, 128, 128)), .normalMap = mapOf(bend)}});
            return fixture.brightnessAt({16, 1, 16});
        };
        constexpr QRgb alongU = qRgb(210, 128, 220);
        constexpr QRgb alongV = qRgb(128, 210, 220);
        QVERIFY(brightness(alongU, 90) > brightness(alongU, 270) + 30);
        QVERIFY(brightness(alongV, 0) > brightness(alongV, 180) + 30);
    }

    void aSmoothSurfaceShines() {
        RenderFixture fixture(flatGround(33));
        fixture.options.sun = {0, 89};
        const auto brightness = [&](int roughness) {
            showSheet(fixture, {{.colourMap = mapOf(qRgb(60, 60, 60)),
                                 .roughnessMap = mapOf(qRgb(0, roughness, 0))}});
            return fixture.brightnessAt({16, 1, 16});
        };
        QVERIFY(brightness(70) > brightness(255) + 30);
    }

    void theGroundTakesItsColourMap() {
        RenderFixture fixture(flatGround(33));
        QImage map(8, 8, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 64; ++pixel) {
            map.setPixel(pixel % 8, pixel / 8,
                         pixel % 8 < 4 && pixel / 8 < 4 ? qRgb(255, 0, 0) : qRgb(0, 0, 255));
        }
        fixture.renderer.setScenery({.colourMap = std::make_shared<std::string>(encodePng(map))});
        fixture.shoot();
        QVERIFY(isRed(fixture.colourAt({6, 0, 6})));
        QVERIFY(isBlue(fixture.colourAt({26, 0, 6})) && isBlue(fixture.colourAt({6, 0, 26})));
        fixture.options.textures = false;
        fixture.shoot();
        QCOMPARE(fixture.pixelsThatAre(isRed), 0);
    }

    void aFrameThatIsGivenUpLeavesNoTrace() {
        RenderFixture fixture(roughTerrain(65, 1));
        if (!fixture.renderer.isSoftware()) {
            QSKIP("Only a software renderer gives frames up.");
        }
        fixture.shoot();
        const QImage whole = fixture.image;
        Camera other = fixture.camera;
        other.orbit(other.target(), 1, -0.5F);
        CancelFlag cancel;
        cancel.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, renderImage(fixture.renderer, other, 1, cancel));
        fixture.shoot();
        QCOMPARE(fixture.image, whole);
    }

    void aLargeMapOpensOnItsCliff() {
        const Scene scene = sceneOf(
            terrainOf(401, 401, [](float x, float /*z*/) { return 30 * ramp(x, 250, 262); }), 4);
        Camera camera;
        viewCliff(camera, scene, {});
        QVERIFY(std::abs(camera.target().x() - 256) < 7 && camera.forward().x() > 0.9F &&
                camera.distance() < 100);
        QVERIFY(towardsSun(sunBehind(camera)).x() < -0.4F);

        Camera again;
        goToBookmark(again, bookmarkOf("wall", camera, {}, *scene.terrain), *scene.terrain);
        QVERIFY(again.eye().isApprox(camera.eye()) && again.target().isApprox(camera.target()));
    }
};

SCARP_SUITE(MaterialsImageTest)

} // namespace scarp::test

#include "materials_image_test.moc"
