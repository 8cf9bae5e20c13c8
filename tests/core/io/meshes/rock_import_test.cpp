#include "core/io/meshes/rock_import.h"
#include "tests/core/io/meshes/mesh_files.h"
#include "tests/core/io/meshes/rock_checks.h"
#include "tests/core/io/terrain/terrain_files.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class RockImportTest : public QObject {
    Q_OBJECT

    InputFolder folder_;

private slots:
    void everyFormatKeepsSizeAndPivot() {
        const std::vector<TestObject> rock{{"Rock", testRock()}};
        for (const std::string& bytes :
             {rockObj(), "\xEF\xBB\xBF" + rockObj(), "mtllib gone.mtl\nusemtl gone\n" + rockObj(),
              gltfText(rock), glbBytes(gltfText(rock)), fbxText(rock, 100, false)}) {
            // The content decides, whatever the extension says.
            const Library library = rocksAt(folder_.write("岩 石/Ledge.OBJ", bytes));
            QVERIFY(isTestRock(library));
            QCOMPARE(library[0]->name, "Ledge");
            QCOMPARE(library[0]->source, "岩 石/Ledge.OBJ");
            QCOMPARE(library[0]->mesh.triangles.size(), 12U);
        }
    }

    void fbxUnitsAndAxesAreHonoured() {
        const TestObject zUpCentimetres{"Rock", boxMesh({400, 600, 200}), {100, -50, 100}};
        const Library library = rocksAt(folder_.write("a.fbx", fbxText({zUpCentimetres}, 1, true)));
        QVERIFY(spans(*library.at(0), {-1, 0, -2.5}, {3, 2, 3.5}));
    }

    void transformsAreBakedAndAMirrorKeepsFacesOutward() {
        const std::vector<TestObject> objects{
            {"Group", {}, {1, 0, 0}, {-2, 2, 2}},
            {"Rock", boxMesh({2, 1, 3}), {0, 0.5, 0}, Vec3::Ones(), 0}};
        for (const std::string& bytes : {gltfText(objects), fbxText(objects, 100, false)}) {
            const Library library = rocksAt(folder_.write("a.fbx", bytes));
            QVERIFY(isTestRock(library));
            const Mesh& mesh = library[0]->mesh;
            for (const Triangle& triangle : mesh.triangles) {
                const Vec3 outward = mesh.positions[triangle[0]] - mesh.bounds().center();
                QVERIFY(mesh.areaNormal(triangle).dot(outward) > 0);
                QVERIFY(mesh.normals[triangle[0]].isApprox(mesh.areaNormal(triangle).normalized()));
            }
        }
    }

    void onlyTheFinestVisibleMeshCounts() {
        const Mesh other = boxMesh({9, 9, 9});
        const Vec3 zero = Vec3::Zero();
        const Vec3 one = Vec3::Ones();
        const std::vector<std::vector<TestObject>> files{
            {{"Rock_LOD1", other}, {"Rock_LOD0", testRock()}, {"UCX_Rock_LOD0_00", other}},
            {{"Clod2", testRock()},
             {"Clod2Lod1", other},
             {"Clod2-colonly", other},
             {"Rock.collider", other}},
            {{"Rock_with_collision", testRock()}},
            {{"rock-lod2", other}, {"rock-lod1", testRock()}},
            {{"LOD_0", {}},
             {"LOD_1", {}},
             {"Rock", testRock(), zero, one, 0},
             {"Rock", other, zero, one, 1}}};
        for (const auto& objects : files) {
            QVERIFY(isTestRock(rocksAt(folder_.write("a.gltf", gltfText(objects)))));
            QVERIFY(isTestRock(rocksAt(folder_.write("a.fbx", fbxText(objects, 100, false)))));
        }
        QVERIFY(isTestRock(rocksAt(folder_.write("a.obj", objText(files[0])))));
        QVERIFY(rockRefusal(folder_.write("a.obj", objText({{"UCX_Rock", other}})))
                    .contains("collision"));
    }

    void aPackGivesEachRockAboutItsOwnPivot() {
        for (const float gap : {20.0F, 0.0F}) {
            const std::vector<TestObject> pack{
                {"Big", testRock(), {gap, 0, 0}},
                {"Small", boxMesh({2, 1, 2}, {0.5, 0.5, 0}), {2 * gap, 0, 0}}};
            for (const std::string& bytes : {gltfText(pack), fbxText(pack, 100, false)}) {
                const Library library = rocksAt(folder_.write("pack.fbx", bytes));
                QCOMPARE(namesIn(library), "Big Small");
                QVERIFY(isTestRock({library[0]}) && spans(*library[1], {-0.5, 0, -1}, {1.5, 1, 1}));
            }
        }
    }

    void partsOfOneRockStayTogether() {
        const std::vector<TestObject> stacked{{"Base", boxMesh({4, 1.2F, 6}, {1, 0.6F, 0})},
                                              {"Cap", boxMesh({3, 1, 4}, {1, 1.5, 0})}};
        QVERIFY(isTestRock(rocksAt(folder_.write("a.obj", objText(stacked)))));

        std::vector<TestObject> patches{{"Stone", testRock()}, {"Moss", testRock()}};
        for (std::size_t index = 0; index < 6; ++index) {
            patches[0].mesh.triangles.erase(patches[0].mesh.triangles.begin() +
                                            std::ptrdiff_t(index));
            patches[1].mesh.triangles.erase(patches[1].mesh.triangles.begin() +
                                            std::ptrdiff_t(index) + 1);
        }
        QVERIFY(isTestRock(rocksAt(folder_.write("a.gltf", gltfText(patches)))));

        const std::vector<TestObject> groups{
            {"Left", {}, {-20, 0, 0}},
            {"Right", testRock(), {20, 0, 0}},
            {"Base", stacked[0].mesh, Vec3::Zero(), Vec3::Ones(), 0},
            {"Cap", stacked[1].mesh, Vec3::Zero(), Vec3::Ones(), 0}};
        const Library library = rocksAt(folder_.write("a.gltf", gltfText(groups)));
        QCOMPARE(namesIn(library), "Left Right");
        QVERIFY(isTestRock({library[0]}));
    }

    void aFolderSkipsWhatIsNoRockAndReportsWhatIsBroken() {
        for (const char* name : {"b.obj", "b_LOD1.obj", "a_lod0.obj", "a_lod1.glb", "c_lod2.obj",
                                 "B.gltf", "UCX_b.obj", "._b.obj", "notes.txt"}) {
            folder_.write(std::string("set/") + name, rockObj());
        }
        folder_.write("set/broken.fbx", fbxText({{"Rock", testRock()}}, 1, false).substr(0, 700));
        const LoadedRocks rocks = loadRocks({folder_.path("set/"), folder_.path("set/b.obj")});
        QCOMPARE(namesIn(rocks.library), "B a_lod0 b_2 c_lod2");
        QCOMPARE(rocks.library[1]->source, "set/a_lod0.obj");
        QCOMPARE(rocks.warnings.size(), 4);
        for (const char* skipped : {"broken.fbx", "b_LOD1.obj", "a_lod1.glb", "UCX_b.obj"}) {
            QVERIFY2(warnsOf(rocks.warnings, skipped), skipped);
        }
        QVERIFY(!warnsOf(rocks.guesses, "broken.fbx"));
    }

    void aPackWithAFolderPerRockIsSearched() {
        folder_.write("packs/one/a.obj", rockObj());
        folder_.write("packs/two/a.obj", rockObj());
        QCOMPARE(namesIn(rocksAt(folder_.path("packs"))), "a a_2");
    }

    void whatCannotBeARockIsRefused() {
        const std::string glb = glbBytes(gltfText({{"Rock", testRock()}}));
        const std::vector<std::pair<std::string, const char*>> cases{
            {"", "empty"},
            {"v 0 0 0\nv 1 0 0\nv 0 1 0\n", "no triangles"},
            {"v 0 0 0\nv 1 0 0\nv nan 1 0\nf 1 2 3\n", "not a number"},
            {"v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n", "area"},
            {"v 0 0 0\nv 1e30 0 0\nv 0 1e30 0\nf 1 2 3\n", "from its pivot"},
            {"v 0 0 0\nv 1 0 0\nf 1 2 9\n", "damaged"},
            {glb.substr(0, glb.size() - 9), "cut short"},
            {R"({"asset":)" + std::string(100000, '['), "damaged"},
            {R"({"asset":{"version":"2.0"},"nodes":[{"children":[1]},{"children":[0]}]})",
             "nested"},
            {R"({"asset":{"version":"2.0"},"accessors":[{"count":4000000000}]})", "limit"}};
        for (const auto& [bytes, cause] : cases) {
            QVERIFY2(rockRefusal(folder_.write("bad/a.obj", bytes)).contains(cause), cause);
        }
        QVERIFY(rockRefusal(folder_.path("bad")).contains("a.obj"));
        QVERIFY(rockRefusal(folder_.path("gone.fbx")).contains("no such file"));
        QVERIFY(rockRefusal(folder_.write("none/a.txt", "a").parent_path()).contains("no FBX"));
    }

    void colourTexturesAreFound() {
        const std::string picture = pngBytes({2, 2, 8, {wholeHill(255)}});
        const Path embedded = folder_.write("a.gltf", gltfText({{"Rock", testRock()}}, picture));
        QCOMPARE(textureAt(embedded), picture);
        QVERIFY(rocksAt(embedded)[0]->meanColour.has_value());
        QCOMPARE(rocksAt(embedded)[0]->mesh.uvs.at(0), Vec2(0.5, 0.75));

        const Path named = folder_.write("tex/a.obj", "mtllib a.mtl\nusemtl stone\n" + rockObj());
        folder_.write("tex/a.mtl", "newmtl stone\nmap_Kd C:\\Art\\granite.png\n");
        QCOMPARE(textureAt(named), "");
        folder_.write("tex/Textures/Granite.PNG", picture);
        QCOMPARE(textureAt(named), picture);

        const Path beside = folder_.write("tex/scan_LOD0.obj", rockObj());
        folder_.write("tex/scan_normal.png", picture + "other");
        folder_.write("tex/scan_Albedo.png", picture);
        QCOMPARE(textureAt(beside), picture);
    }
};

SCARP_SUITE(RockImportTest)

} // namespace scarp::test

#include "rock_import_test.moc"
