#include "core/builtin/builtin.h"
#include "core/model/library/assembly.h"
#include "tests/render/render_fixture.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QTest>

namespace scarp::test {

class RockImageTest : public QObject {
    Q_OBJECT

    /// Level, ten metres a side, with V growing towards -Z.
    static Mesh sheet() {
        return {{{-5, 0, 5}, {5, 0, 5}, {5, 0, -5}, {-5, 0, -5}},
                std::vector<Vec3>(4, Vec3::UnitY()),
                {{0, 0}, {1, 0}, {1, 1}, {0, 1}},
                {{0, 1, 2}, {0, 2, 3}}};
    }

    static std::shared_ptr<const Prefab> texturedSheet(const QByteArray& file) {
        auto prefab = std::make_shared<Prefab>("sheet", "", sheet());
        prefab->materials[0].colourMap = std::make_shared<std::string>(file.toStdString());
        return prefab;
    }

    static void showTextured(RenderFixture& fixture, const QByteArray& file) {
        fixture.showRocks({}, {{.position = {16, 1, 16}}});
        fixture.renderer.setLibrary(std::make_shared<Library>(1, texturedSheet(file)));
        fixture.shoot();
    }

private slots:
    void aPlacedRockLooksLikeItsMeshMovedThere() {
        const Placement rock{.position = {15, 4, 17},
                             .rotation = Quat(0.74F, 0.14F, 0.22F, 0.62F),
                             .scale = {3, 0.7F, 1.4F}};
        const Mesh mesh = boulderMesh({6, 6, 6}, {1, 0, 0});
        Mesh moved = mesh;
        for (std::size_t index = 0; index < mesh.positions.size(); ++index) {
            moved.positions[index] = rock.place(mesh.positions[index]);
            moved.normals[index] = rock.rotation * mesh.normals[index].cwiseQuotient(rock.scale);
        }
        RenderFixture fixture(flatGround(33));
        fixture.options = {.quality = RenderQuality::Best, .shadows = false};
        const auto pictureOf = [&](const Mesh& shown, const Placement& placement) {
            fixture.showRocks({shown}, {placement});
            fixture.shoot();
            return fixture.image;
        };
        const auto pixelsApart = [](const QImage& a, const QImage& b) {
            int count = 0;
            for (int y = 0; y < a.height(); ++y) {
                for (int x = 0; x < a.width(); ++x) {
                    count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 8 ? 1 : 0;
                }
            }
            return count;
        };
        const QImage placed = pictureOf(mesh, rock);
        QVERIFY(pixelsApart(placed, pictureOf(moved, {})) < 100);
        QVERIFY(pixelsApart(placed, pictureOf(mesh, {.position = rock.position})) > 1000);
    }

    void eachPrefabHasItsColour() {
        RenderFixture fixture(flatGround(33));
        const std::vector<Placement> rocks{{.prefab = 0, .position = {8, 0, 16}},
                                           {.prefab = 1, .position = {24, 0, 16}}};
        fixture.showRocks({boxMesh({6, 2, 6}), boxMesh({6, 2, 6})}, rocks, RockStyle::ByPrefab);
        QCOMPARE(fixture.shoot().rocks, 2);
        for (const Placement& rock : rocks) {
            const Colour wanted = colourOfPrefab(rock.prefab);
            const float apart = fixture.colourAt(rock.position).hueF() -
                                QColor(wanted.red, wanted.green, wanted.blue).hueF();
            QVERIFY(std::abs(std::remainder(apart, 1.0F)) < 0.05F);
        }
    }

    void aTextureLiesTheRightWayUp() {
        QImage texture(8, 8, QImage::Format_RGB32);
        texture.fill(Qt::blue);
        for (int pixel = 0; pixel < 16; ++pixel) {
            texture.setPixelColor(pixel % 4, pixel / 4, Qt::red);
        }
        QBuffer file;
        QVERIFY(texture.save(&file, "PNG"));
        RenderFixture fixture(flatGround(33));
        showTextured(fixture, file.data());
        QVERIFY(isRed(fixture.colourAt({13.5F, 1, 13.5F})));
        QVERIFY(isBlue(fixture.colourAt({18.5F, 1, 13.5F})));
        QVERIFY(isBlue(fixture.colourAt({13.5F, 1, 18.5F})));

        fixture.options.textures = false;
        fixture.shoot();
        const QImage clay = fixture.image;
        QCOMPARE(fixture.pixelsThatAre(isBlue), 0);
        fixture.options.textures = true;
        showTextured(fixture, "not a picture");
        QCOMPARE(fixture.image, clay);
    }

    void eachMemberOfAnAssemblyHasItsOwnTextureAndTheAssemblysTint() {
        Library library;
        for (const QColor colour : {Qt::red, Qt::blue}) {
            QImage texture(8, 8, QImage::Format_RGB32);
            texture.fill(colour);
            QBuffer file;
            QVERIFY(texture.save(&file, "PNG"));
            library.push_back(texturedSheet(file.data()));
        }
        library.push_back(assemblyPrefab("pair", library, {{0, 0, {-6, 0, 0}}, {0, 1, {6, 0, 0}}}));
        RenderFixture fixture(flatGround(33));
        fixture.showRocks({}, {{7, 2, {16, 1, 16}}});
        fixture.renderer.setLibrary(std::make_shared<Library>(library));
        fixture.shoot();
        QVERIFY(isRed(fixture.colourAt({10, 1, 16})) && isBlue(fixture.colourAt({22, 1, 16})));

        fixture.renderer.setTints(std::make_shared<RockTints>(RockTints{{7, pureBlue}}));
        fixture.shoot();
        QVERIFY(isBlue(fixture.colourAt({10, 1, 16})));
    }

    void theBackOfAnOpenMeshIsLitLikeItsFront() {
        RenderFixture fixture(flatGround(33));
        const Vec3 front(9, 1, 16);
        const Vec3 back(23, 1, 16);
        fixture.showRocks({sheet()},
                          {{.position = front}, {.position = back, .rotation = Quat(0, 1, 0, 0)}},
                          RockStyle::ByPrefab);
        fixture.shoot();
        QVERIFY(std::abs(fixture.colourAt(front).blue() - fixture.colourAt(back).blue()) < 4);
        QVERIFY(std::abs(fixture.colourAt(front).red() - fixture.colourAt(back).red()) < 4);
    }

    void farRocksCostLessAndUnseenOnesNothing() {
        RenderFixture fixture(flatGround(129));
        fixture.renderer.setTerrain(nullptr);
        fixture.options.shadows = false;
        const Mesh& mesh = builtinRocks()->front()->mesh;
        std::vector<Placement> rocks(100);
        for (int index = 0; index < 100; ++index) {
            rocks[index].position = Eigen::Vector3i(index % 10, 0, index / 10).cast<float>() * 30;
        }
        fixture.showRocks({mesh}, rocks);
        fixture.camera.lookAt(Vec3::Zero(), 14, 0, radians(90));
        const FrameStatistics near = fixture.shoot();
        QCOMPARE(near.rocks, 1);
        QCOMPARE(near.triangles, mesh.triangles.size());
        fixture.camera.lookAt({135, 0, 135}, 600, 0, radians(90));
        const FrameStatistics far = fixture.shoot();
        QCOMPARE(far.rocks, 100);
        QVERIFY(far.triangles < 100 * mesh.triangles.size() / 4);
        QVERIFY(far.drawCalls < 10);
    }

    void aRockWithoutItsPrefabIsLeftOut() {
        RenderFixture fixture(flatGround(33));
        fixture.showRocks({sheet()}, {{.prefab = 1, .position = {16, 1, 16}}});
        QCOMPARE(fixture.shoot().rocks, 0);
    }
};

SCARP_SUITE(RockImageTest)

} // namespace scarp::test

#include "rock_image_test.moc"
