#include "core/base/text.h"
#include "core/io/export/export.h"
#include "core/io/export/frame.h"
#include "tests/core/io/export/sample_rocks.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>
#include <assimp/Importer.hpp>
#include <assimp/scene.h>

namespace scarp::test {
namespace {

using Point = Eigen::Vector3d;

Point pointOf(const QJsonValue& list) {
    return {list[0].toDouble(), list[1].toDouble(), list[2].toDouble()};
}

/// As an engine applies a transform to a vertex of its own copy of the mesh.
Point landing(const QJsonValue& position, const QJsonValue& rock, const Point& vertex) {
    const Point axis = pointOf(rock["rotation"]);
    const Eigen::Quaterniond turn(rock["rotation"][3].toDouble(), axis.x(), axis.y(), axis.z());
    return pointOf(position) + turn * pointOf(rock["scale"]).cwiseProduct(vertex);
}

QJsonObject workedPlacements(const Project& project, bool halfTurn = false) {
    Evaluation evaluation = evaluationWith({workedExample()}, workedTerrain());
    changePrefabRules(evaluation, 1,
                      [&](PrefabRules& prefabRules) { prefabRules.unityHalfTurn = halfTurn; });
    return jsonObjectOf(encodeRocks(project, evaluation, "a.json"));
}

/// Where a file puts the point `vertex` of the node `name`, in the file's own numbers.
Point placedBy(const aiScene& scene, const std::string& name, const Point& vertex) {
    const Vec3 point = vertex.cast<float>();
    const aiVector3D placed = scene.mRootNode->FindNode(name.c_str())->mTransformation *
                              aiVector3D(point.x(), point.y(), point.z());
    return {placed.x, placed.y, placed.z};
}

} // namespace

class FramesTest : public QObject {
    Q_OBJECT

private slots:
    void theWorkedExampleLandsInEachEngine_data() {
        QTest::addColumn<Engine>("engine");
        QTest::addColumn<QByteArray>("expected");
        QTest::addColumn<Point>("imported"); // The engine's copy of the mesh vertex (1, 2, 3).
        QTest::addColumn<Point>("landed");
        const QByteArray own = R"({"words": "y right m", "position": [200, 150, 600],
            "rotation": [0.14, 0.22, 0.62, 0.74], "scale": [1.5, 2, 0.5]})";
        const Point ownLanding(197.5264, 152.3352, 602.988);
        QTest::newRow("none") << Engine::None << own << Point(1, 2, 3) << ownLanding;
        QTest::newRow("godot") << Engine::Godot << own << Point(1, 2, 3) << ownLanding;
        QTest::newRow("unity") << Engine::Unity << QByteArray(R"({"words": "y left m",
            "position": [200, 150, 1448], "rotation": [-0.62, 0.74, -0.14, 0.22],
            "scale": [1.5, 2, 0.5]})")
                               << Point(-1, 2, 3) << Point(197.5264, 152.3352, 1445.012);
        QTest::newRow("unreal") << Engine::Unreal << QByteArray(R"({"words": "z left cm",
            "position": [20000, 60000, 15000], "rotation": [-0.14, -0.62, -0.22, 0.74],
            "scale": [1.5, 0.5, 2]})")
                                << Point(100, 300, 200) << Point(19752.64, 60298.8, 15233.52);
        QTest::newRow("blender") << Engine::Blender << QByteArray(R"({"words": "z right m",
            "position": [200, -600, 150], "rotation": [0.14, -0.62, 0.22, 0.74],
            "scale": [1.5, 0.5, 2]})")
                                 << Point(1, -3, 2) << Point(197.5264, -602.988, 152.3352);
    }

    void theWorkedExampleLandsInEachEngine() {
        QFETCH(const Engine, engine);
        QFETCH(const QByteArray, expected);
        QFETCH(const Point, imported);
        QFETCH(const Point, landed);
        const QJsonObject wanted = jsonObjectOf(expected.toStdString());
        const QJsonObject file = workedPlacements(projectExporting({engine}));
        const QJsonValue frame = file["frame"];
        QCOMPARE(frame["engine"].toString(), QTest::currentDataTag());
        QCOMPARE(frame["up"].toString() + ' ' + frame["handedness"].toString() + ' ' +
                     frame["unit"].toString(),
                 wanted["words"].toString());
        const QJsonValue rock = file["rocks"][0];
        for (const char* key : {"position", "rotation", "scale"}) {
            QCOMPARE(rock[key], wanted[key]);
        }
        QVERIFY((landing(rock["position"], rock, imported) - landed).norm() < 1e-6);
    }

    void aMeshThatUnityMirrorsInZLandsThereToo() {
        const QJsonObject file = workedPlacements(projectExporting({Engine::Unity}), true);
        const QJsonValue rock = file["rocks"][0];
        QCOMPARE(rock["rotation"].toArray(), QJsonArray({-0.14, -0.22, 0.62, 0.74}));
        QVERIFY(landing(rock["position"], rock, {1, 2, -3})
                    .isApprox(Point(197.5264, 152.3352, 1445.012), 1e-9));
        QVERIFY(file["prefabs"][1]["half_turn"].toBool());
        QCOMPARE(workedPlacements(projectExporting({Engine::Unreal}), true),
                 workedPlacements(projectExporting({Engine::Unreal})));
    }

    void rocksMoveWithTheTerrainAsEachEngineShowsIt() {
        const Point shown(-1234.56, 78.9, 4000.25);
        for (const Engine engine :
             {Engine::None, Engine::Unity, Engine::Unreal, Engine::Godot, Engine::Blender}) {
            const QJsonObject moved =
                workedPlacements(projectExporting({engine}, Frame::of(engine).originOf(shown)));
            const QJsonObject still = workedPlacements(projectExporting({engine}));
            QVERIFY(pointOf(moved["terrain"]["origin"]) == shown);
            QVERIFY(
                (pointOf(moved["rocks"][0]["position"]) - pointOf(still["rocks"][0]["position"]))
                    .isApprox(shown, 1e-12));
            QCOMPARE(moved["terrain"]["cell_size"].toDouble(), engine == Engine::Unreal ? 200 : 2);
        }
        // As the import dialog stores them.
        QVERIFY(Frame::of(Engine::Unity).originOf({1, 2, 3}) == (std::array{1.0, 2.0, -3.0}));
        QVERIFY(Frame::of(Engine::Unreal).originOf({100, 200, 300}) == (std::array{1.0, 3.0, 2.0}));
    }

    void scenesForUnityLandOnceItHasMirroredX_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<bool>("locators");
        QTest::newRow("fbx") << "fbx" << false;
        QTest::newRow("glb") << "glb" << false;
        QTest::newRow("fbx locators") << "fbx" << true;
        QTest::newRow("glb locators") << "glb" << true;
    }

    /// The half turn is for the studio's copy of the mesh, so it changes only a locator.
    void scenesForUnityLandOnceItHasMirroredX() {
        QFETCH(const QString, format);
        QFETCH(const bool, locators);
        Evaluation evaluation = evaluationWith({workedExample()}, workedTerrain());
        changePrefabRules(evaluation, 1,
                          [](PrefabRules& prefabRules) { prefabRules.unityHalfTurn = true; });
        const Project project = projectExporting(
            {.engine = Engine::Unity, .locators = locators, .terrainMesh = true}, {10, 20, -30});
        const std::string bytes = encodeRocks(project, evaluation, "a." + format.toStdString());
        Assimp::Importer importer;
        const aiScene* scene =
            importer.ReadFileFromMemory(bytes.data(), bytes.size(), 0, qPrintable(format));
        QVERIFY2(scene, importer.GetErrorString());
        QCOMPARE(scene->mNumMeshes, locators ? 1 : 2);

        const Point mirror(-1, 1, 1);
        const Point unitysVertex = locators ? Point(1, 2, -3) : Point(-1, 2, 3);
        const std::string name = (locators ? "ledge_" : "") + formatId(workedExample().id);
        const Point landed = placedBy(*scene, name, unitysVertex.cwiseProduct(mirror));
        QVERIFY((landed.cwiseProduct(mirror) - Point(207.5264, 172.3352, 1475.012)).norm() < 0.001);
        const Point lastRow = placedBy(*scene, "terrain", {4, 0, 2048});
        QVERIFY((lastRow.cwiseProduct(mirror) - Point(14, 20, 30)).norm() < 0.001);
    }

    void anFbxForUnrealIsInCentimetres() {
        const Evaluation evaluation = evaluationWith({workedExample()}, workedTerrain());
        const Project project = projectExporting({Engine::Unreal});
        const std::string bytes = encodeRocks(project, evaluation, "a.fbx");
        Assimp::Importer importer;
        const aiScene* scene = importer.ReadFileFromMemory(bytes.data(), bytes.size(), 0, "fbx");
        QVERIFY2(scene, importer.GetErrorString());
        float centimetresPerUnit = 0;
        QVERIFY(scene->mMetaData->Get("UnitScaleFactor", centimetresPerUnit));
        QCOMPARE(centimetresPerUnit, 1);
        QCOMPARE(std::abs(scene->mMeshes[0]->mVertices[0].x), 200);
        const Point landed = placedBy(*scene, formatId(workedExample().id), {100, 200, 300});
        QVERIFY((landed - Point(19752.64, 15233.52, 60298.8)).norm() < 0.1);
        QVERIFY(encodeRocks(project, evaluation, "a.glb") == encodeRocks({}, evaluation, "a.glb"));
    }

    void streamingCellsLieAlongTheEnginesAxes() {
        for (const auto& [engine, cell, side] : {std::tuple{Engine::None, QJsonArray{1, 4}, 128},
                                                 {Engine::Unity, QJsonArray{1, 11}, 128},
                                                 {Engine::Unreal, QJsonArray{1, 4}, 12800},
                                                 {Engine::Blender, QJsonArray{1, -5}, 128}}) {
            const QJsonObject file =
                workedPlacements(projectExporting({.engine = engine, .streamingCell = 128}));
            QCOMPARE(file["rocks"][0]["cell"].toArray(), cell);
            QCOMPARE(file["streaming"]["cell_size"].toInt(), side);
        }
    }
};

SCARP_SUITE(FramesTest)

} // namespace scarp::test

#include "frames_test.moc"
