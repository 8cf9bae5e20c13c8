#include "core/io/export/export.h"
#include "core/io/files/picture.h"
#include "tests/core/io/export/sample_rocks.h"
#include "tests/core/io/meshes/rock_checks.h"
#include "tests/support/exporting.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QTest>

namespace scarp::test {

class MaterialsTest : public QObject {
    Q_OBJECT

    static std::string pictureOf(QRgb colour) {
        QImage image(4, 4, QImage::Format_RGB32);
        image.fill(colour);
        return encodePng(image);
    }

    /// 0 for no map.
    static QRgb colourOf(const EncodedImage& map) {
        return map ? QImage::fromData(QByteArrayView(*map)).pixel(0, 0) : 0;
    }

    static constexpr QRgb brown = qRgb(120, 80, 40);
    static constexpr QRgb bumps = qRgb(128, 200, 240);
    static constexpr QRgb rough = qRgb(90, 90, 90);

    /// A tetrahedron with three faces of mapped stone and one of plain moss.
    static Path writeMossyRock(const Scratch& folder) {
        folder.write("stone_color.png", pictureOf(brown));
        folder.write("stone_normal.png", pictureOf(bumps));
        folder.write("stone_roughness.png", pictureOf(rough));
        folder.write("a.mtl",
                     "newmtl stone\nmap_Kd stone_color.png\nnewmtl moss\nKd 0.125 0.5 0.125\n");
        return folder.write(
            "a.obj", "mtllib a.mtl\nv 0 0 0\nv 2 0 0\nv 0 2 0\nv 0 0 2\nvt 0 0\nvt 1 0\nvt 0 1\n"
                     "usemtl stone\nf 1/1 3/2 2/3\nf 1/1 2/2 4/3\nf 2/1 3/2 4/3\nusemtl moss\nf "
                     "1/1 4/2 3/3\n");
    }

    static void verifyMossy(const Prefab& prefab) {
        QCOMPARE(prefab.materials.size(), 2U);
        const Material& stone = prefab.materials[0];
        const Material& moss = prefab.materials[1];
        QCOMPARE(colourOf(stone.colourMap), brown);
        QCOMPARE(colourOf(stone.normalMap), bumps);
        QCOMPARE(colourOf(stone.roughnessMap), rough);
        QVERIFY(moss == Material{.colour = Vec3(0.125F, 0.5F, 0.125F)});
        QVERIFY(prefab.trianglesOf(0).size() == 3 && prefab.trianglesOf(1).size() == 1);
        const Triangle mossy = prefab.trianglesOf(1).at(0);
        for (const std::uint32_t corner : mossy) {
            QVERIFY(std::abs(prefab.mesh.positions[corner].x()) < 1e-5F);
        }
    }

private slots:
    void eachMaterialHasItsOwnMaps() {
        const Scratch folder;
        verifyMossy(*rocksAt(writeMossyRock(folder)).at(0));
    }

    void exportsCarryThem() {
        const Scratch folder;
        Evaluation evaluation = evaluationWith({{.id = 1}});
        evaluation.scene.library = std::make_shared<Library>(rocksAt(writeMossyRock(folder)));
        const Scratch out;
        exportTo(Project(), evaluation,
                 {out / "b.glb", out / "b.fbx", out / "b.usda", out / "b.tscn"});
        verifyMossy(*rocksAt(out / "b.glb").at(0));
        verifyMossy(*rocksAt(out / "b.fbx").at(0));
        QVERIFY(out.read("b.glb").find("\"TANGENT\"") != std::string::npos);
        const QString usd = QString::fromStdString(out.read("b.usda"));
        for (const char* part : {"inputs:normal.connect", "roughness.outputs:g", "GeomSubset",
                                 "(0.125, 0.5, 0.125)"}) {
            SCARP_VERIFY_CONTAINS(usd, part);
        }
        const std::vector<Path> beside = entriesOf(out / "scarp_files");
        const auto mesh = std::ranges::find(beside, ".obj", &Path::extension);
        QVERIFY(mesh != beside.end());
        const Library forGodot = rocksAt(*mesh);
        QVERIFY(forGodot.at(0)->materials.size() == 2 &&
                colourOf(forGodot[0]->materials[0].colourMap) == brown);
    }

    void aPackedRoughnessGoesIntoFbxAsGrey() {
        const Scratch folder;
        folder.write("a_color.png", pictureOf(brown));
        folder.write("a_ORM.png", pictureOf(qRgb(255, 90, 0)));
        Evaluation evaluation = evaluationWith({{.id = 1}});
        evaluation.scene.library =
            std::make_shared<Library>(rocksAt(folder.write("a.obj", rockObj())));
        const Scratch out;
        exportTo(Project(), evaluation, {out / "b.fbx"});
        QCOMPARE(colourOf(rocksAt(out / "b.fbx").at(0)->materials[0].roughnessMap), rough);
    }

    void mapsAreFoundByName_data() {
        QTest::addColumn<QString>("colour");
        QTest::addColumn<QString>("normal");
        QTest::addColumn<QRgb>("found");
        QTest::newRow("scan") << "rock_02_4K_Albedo.png"
                              << "rock_02_4K_Normal.png" << bumps;
        QTest::newRow("OpenGL") << "rock_02_diff_2k.png"
                                << "rock_02_nor_gl_2k.png" << bumps;
        QTest::newRow("DirectX") << "rock_02_Color.png"
                                 << "rock_02_NormalDX.png" << qRgb(128, 55, 240);
        QTest::newRow("Unreal") << "T_rock_02_D.png"
                                << "T_rock_02_N.png" << bumps;
        QTest::newRow("of another rock") << "rock_02_color.png"
                                         << "rock_normal.png" << QRgb(0);
    }

    void mapsAreFoundByName() {
        QFETCH(const QString, colour);
        QFETCH(const QString, normal);
        QFETCH(const QRgb, found);
        const Scratch folder;
        folder.write(colour.toStdString(), pictureOf(brown));
        folder.write(normal.toStdString(), pictureOf(bumps));
        const Material material =
            rocksAt(folder.write("rock_02.obj", rockObj())).at(0)->materials.at(0);
        QCOMPARE(colourOf(material.colourMap), brown);
        QCOMPARE(colourOf(material.normalMap), found);
    }

    void aRockWithoutAColourOfItsOwnStaysClay() {
        const Scratch folder;
        QVERIFY(rocksAt(folder.write("a.obj", rockObj())).at(0)->materials ==
                std::vector<Material>(1));
    }
};

SCARP_SUITE(MaterialsTest)

} // namespace scarp::test

#include "materials_test.moc"
