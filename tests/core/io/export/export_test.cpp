#include "core/analysis/no_rocks.h"
#include "core/base/text.h"
#include "core/io/export/export.h"
#include "core/io/export/fbx_objects.h"
#include "core/placement/rocks.h"
#include "tests/core/io/export/sample_rocks.h"
#include "tests/support/exporting.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>
#include <QtEndian>
#include <assimp/Importer.hpp>
#include <assimp/scene.h>

namespace scarp::test {
namespace {

Bounds placedBounds(const aiMesh& mesh, const aiMatrix4x4& transform) {
    Bounds bounds;
    for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices)) {
        const aiVector3D placed = transform * vertex;
        bounds.extend(Vec3(placed.x, placed.y, placed.z));
    }
    return bounds;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void placementsAreThoseOfTheVersion1Sample() {
        Project project;
        project.heightmapOptions.origin = {500000.25, -10, 4100000.125};
        const Evaluation evaluation = evaluationWith({{.id = 0xa, .prefab = 2}, workedExample()});
        QJsonObject written = jsonObjectOf(encodeRocks(project, evaluation, "a.JSON"));
        QVERIFY(!written.isEmpty());
        QJsonArray withoutLaterFields;
        for (const auto& listed : written["rocks"].toArray()) {
            QJsonObject rock = listed.toObject();
            QCOMPARE(rock.take("role").toString(), "face");
            QCOMPARE(rock.take("formation"), QJsonValue(""));
            QCOMPARE(rock.take("layer").toString(), "cliffs");
            withoutLaterFields << rock;
        }
        written["rocks"] = withoutLaterFields;
        QJsonArray prefabs;
        for (const auto& listed : written["prefabs"].toArray()) {
            QJsonObject prefab = listed.toObject();
            QVERIFY(prefab.take("bounds").isObject() && prefab.take("shape").isArray());
            prefabs << prefab;
        }
        written["prefabs"] = prefabs;
        QCOMPARE(written, jsonObjectOf(bytesOfFile(SCARP_SAMPLES "/placements_v1.json")));
    }

    void eachRockHasALineOfItsOwn() {
        const auto rocks = rocksAtAllAngles();
        const std::string text = encodeRocks({}, evaluationWith(rocks), "a.json");
        std::size_t found = 0;
        for (const std::string_view line : split(text, "\n")) {
            const QJsonObject rock = jsonObjectOf(line.substr(0, line.rfind('}') + 1));
            if (rock.contains("scale")) {
                QCOMPARE(rock["id"].toString().toStdString(), formatId(rocks.at(found++).id));
            }
        }
        QCOMPARE(found, rocks.size());
    }

    void anotherReaderFindsEachRockInItsPlace_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("fbx") << "a.fbx";
        QTest::newRow("glb") << "a.glb";
    }

    void anotherReaderFindsEachRockInItsPlace() {
        QFETCH(const QString, file);
        const Evaluation evaluation = evaluationWith(rocksAtAllAngles());
        const std::string bytes = encodeRocks({}, evaluation, file.toStdString());
        Assimp::Importer importer;
        const aiScene* scene =
            importer.ReadFileFromMemory(bytes.data(), bytes.size(), 0, QTest::currentDataTag());
        QVERIFY2(scene, importer.GetErrorString());
        QCOMPARE(scene->mNumMeshes, 2);
        QCOMPARE(scene->mNumTextures, 1);
        QCOMPARE(scene->mRootNode->mNumChildren, finalRocks(evaluation).size());
        for (const Placement& rock : finalRocks(evaluation)) {
            const aiNode* node = scene->mRootNode->FindNode(formatId(rock.id).c_str());
            QVERIFY(node != nullptr && node->mNumMeshes == 1);
            const aiMesh& mesh = *scene->mMeshes[node->mMeshes[0]];
            const Mesh& original = evaluation.scene.library->at(rock.prefab)->mesh;
            Bounds expected;
            for (const Vec3& vertex : original.positions) {
                expected.extend(rock.place(vertex));
            }
            const Bounds found = placedBounds(mesh, node->mTransformation);
            QVERIFY((found.min() - expected.min()).norm() < 0.001F);
            QVERIFY((found.max() - expected.max()).norm() < 0.001F);
            QCOMPARE(mesh.mNumFaces, original.triangles.size());
            QVERIFY(mesh.HasNormals());
            QCOMPARE(mesh.HasTextureCoords(0), !original.uvs.empty());
            QVERIFY(original.uvs.empty() || mesh.mTextureCoords[0][0].y == 0.125F);
        }
    }

    void eulerAnglesMatchAWorkedExample() {
        const Eigen::Vector3d expected(29.0546, 8.7428, 82.1847);
        QVERIFY((fbxEulerAngles(workedExample().rotation) - expected).norm() < 0.001);
    }

    void eulerAnglesHoldExactlyAtThePole() {
        const Quat rotation(0.5F, 0.5F, 0.5F, -0.5F);
        const Vec3 angles = fbxEulerAngles(rotation).cast<float>() * (pi / 180);
        const Mat3 rebuilt = turnAbout(Vec3::UnitZ(), angles.z()) *
                             turnAbout(Vec3::UnitY(), angles.y()) *
                             turnAbout(Vec3::UnitX(), angles.x());
        QCOMPARE(angles.y(), pi / 2);
        QVERIFY(rebuilt.isApprox(rotation.toRotationMatrix(), 1e-5F));
    }

    void aDistantOriginKeepsItsMillimetres() {
        Project project;
        project.heightmapOptions.origin = {0, 0, 4100000.001};
        const Evaluation evaluation = evaluationWith({workedExample()});
        const double z = 4100600.001;
        const QJsonObject glb = descriptionOfGlb(encodeRocks(project, evaluation, "a.glb"));
        QVERIFY(glb["nodes"][0]["translation"][2].toDouble() == z);
        const auto stored = std::bit_cast<std::array<char, 8>>(qToLittleEndian(z));
        const std::string fbx = encodeRocks(project, evaluation, "a.fbx");
        QVERIFY(fbx.find(stored.data(), 0, stored.size()) != std::string::npos);
    }

    void awkwardNamesStayText() {
        const Evaluation evaluation = evaluationWith({{.prefab = 2}});
        const QJsonObject glb = descriptionOfGlb(encodeRocks({}, evaluation, "a.glb"));
        QCOMPARE(glb["meshes"][0]["name"].toString(), QString(awkwardName));
        const std::string name = std::string("=\"山\", a\\b____</x>").append("\0\1Geometry", 10);
        QVERIFY(encodeRocks({}, evaluation, "a.fbx").find(name) != std::string::npos);
    }

    void noRocksGiveValidFilesAndAWarning() {
        const Scratch scratch;
        const Evaluation evaluation = evaluationWith({});
        exportTo({}, evaluation, {scratch / "a.json", scratch / "a.fbx", scratch / "a.glb"});
        QCOMPARE(scratch.readJson("a.json").value("rocks"), QJsonValue(QJsonArray()));
        QCOMPARE(descriptionOfGlb(scratch.read("a.glb")).keys(),
                 QStringList({"asset", "scene", "scenes"}));
        Assimp::Importer importer;
        QVERIFY2(importer.ReadFile(pathText(scratch / "a.fbx"), 0), importer.GetErrorString());
        QVERIFY(noRocksWarning(evaluation));
    }

    void oneBadFileStopsThemAll() {
        const Scratch scratch;
        const std::vector files{scratch.write("a.json", "old"), scratch / "b.glb",
                                scratch / "c.obj"};
        SCARP_VERIFY_CONTAINS(errorOf([&] { exportTo({}, evaluationWith({}), files); }),
                              "c.obj: the extension");
        QCOMPARE(scratch.read("a.json"), "old");
        QCOMPARE(scratch.names(), QStringList{"a.json"});
    }

    void inputsAreNeverOverwritten() {
        const Scratch scratch;
        Project project;
        project.heightmap = scratch.write("terrain.glb", "mesh");
        SCARP_VERIFY_CONTAINS(
            errorOf([&] { checkOutputs({scratch / "./terrain.glb"}, sourcesOf(project)); }),
            "is an input");
        project.heightmap.clear();
        project.rocks = {scratch / "rocks", scratch / "pack"};
        for (const Path& input :
             {scratch.write("rocks/a.fbx", "mesh"), scratch.write("pack/b/b.glb", "mesh")}) {
            SCARP_VERIFY_CONTAINS(errorOf([&] { checkOutputs({input}, sourcesOf(project)); }),
                                  "is an input");
        }
        const std::vector beside{scratch / "rocks/new.glb", scratch / "rocks/new.json"};
        QCOMPARE(errorOf([&] { checkOutputs(beside, sourcesOf(project)); }), "");
        QCOMPARE(outputWarnings(beside, sourcesOf(project)).size(), 1);
    }
};

SCARP_SUITE(ExportTest)

} // namespace scarp::test

#include "export_test.moc"
