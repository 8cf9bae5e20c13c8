#include "tests/core/io/meshes/mesh_files.h"
#include "tests/core/io/meshes/rock_checks.h"
#include "tests/core/io/terrain/terrain_files.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {
namespace {

Mesh diagonalSlab(float along) {
    Mesh slab = boxMesh({6, 2, 0.5});
    for (Vec3& position : slab.positions) {
        position = Eigen::AngleAxisf(radians(45), Vec3::UnitY()) * (position + Vec3(0, 0, along));
    }
    return slab;
}

std::vector<TestObject> rocksOnFloor() {
    return {{"Floor", boxMesh({40, 0.2F, 20}, {0, -0.1F, 0})},
            {"Left", testRock(), {-10, 0, 0}},
            {"Right", boxMesh({2, 2, 2}, {0, 1, 0}), {10, 0, 0}}};
}

LoadedRocks rocksWith(const Path& file, const MeshFileSettings& settings) {
    return loadRocks({file}, {{file, settings}});
}

} // namespace

class AssetPackTest : public QObject {
    Q_OBJECT

    InputFolder folder_;

private slots:
    void aLodGroupGivesItsFirstChild() {
        const std::vector<TestObject> group{
            {.name = "Crag", .mesh = {}, .fbxClass = "LodGroup"},
            {.name = "zebra", .mesh = testRock(), .parent = 0},
            {.name = "apple", .mesh = boxMesh({9, 9, 9}), .parent = 0}};
        const Path file = folder_.write("crag.fbx", fbxText(group, 100, false));
        QVERIFY(isTestRock(rocksAt(file)));
        const LoadedRocks coarse = rocksWith(file, {.level = 1});
        QCOMPARE(coarse.files.at(0).levels, 2);
        QVERIFY(spans(*coarse.library.at(0), Vec3::Constant(-4.5), Vec3::Constant(4.5)));
    }

    void eachRockOfAPackHasItsOwnFinestLevel() {
        for (const float gap : {20.0F, 0.0F}) {
            const Path file = folder_.write(
                "pack.gltf", gltfText({{"A_LOD0", testRock()},
                                       {"A_LOD1", testRock()},
                                       {"B_LOD1", boxMesh({2, 1, 2}, {1, 1, 0}), {gap, 0, 0}},
                                       {"B_LOD2", boxMesh({2, 1, 2}, {1, 1, 0}), {gap, 0, 0}}}));
            QCOMPARE(namesIn(rocksAt(file)), "A_LOD0 B_LOD1");
            QCOMPARE(namesIn(rocksWith(file, {.level = 1}).library), "A_LOD0 B_LOD1");
            QCOMPARE(namesIn(rocksWith(file, {.findsAsVersion1 = true}).library), "pack");
        }
        const Path unlike = folder_.write(
            "a.gltf", gltfText({{"Cube", testRock()}, {"Decimated_LOD1", testRock()}}));
        QVERIFY(isTestRock(rocksAt(unlike)));
        const Path parted =
            folder_.write("a.gltf", gltfText({{"Base_LOD0", boxMesh({4, 1, 6}, {1, 0.5, 0})},
                                              {"Cap_LOD0", boxMesh({3, 1, 4}, {1, 1.5, 0})},
                                              {"Rock_LOD1", testRock()}}));
        QCOMPARE(rocksAt(parted).at(0)->mesh.triangles.size(), 24U);
    }

    void qualityFilesAreLevelsOfOneRock() {
        for (const char* name : {"a_LQ", "a_SQ", "a_HQ", "b_High", "b_Low", "b_LOD0", "c_HQ-4K-JPG",
                                 "c_LQ-1K-JPG", "wall_high"}) {
            folder_.write(std::string("levels/") + name + ".obj", rockObj());
        }
        folder_.write("levels/wall_low.obj", objText({{"Rock", boxMesh({4, 1, 6})}}));
        const LoadedRocks rocks = loadRocks({folder_.path("levels")});
        QCOMPARE(namesIn(rocks.library), "a_HQ b_High c_HQ-4K-JPG wall_high wall_low");
        QVERIFY(warnsOf(rocks.guesses, "a_SQ.obj, levels/a_LQ.obj"));

        const Library coarse =
            loadRocks({folder_.path("levels")}, {{folder_.path("levels/a_HQ.obj"), {.level = 2}}})
                .library;
        QCOMPARE(coarse.at(0)->name, "a_HQ");
        QCOMPARE(coarse.at(0)->source, "levels/a_LQ.obj");
    }

    void helpersAreNoRocks() {
        for (const char* name :
             {"Rock_coll", "Rock_phys.001", "Rock-occonly", "Rock_Coll01", "Rock-navmesh"}) {
            const Path file = folder_.write(
                "a.gltf", gltfText({{"Rock", testRock()}, {name, boxMesh({9, 9, 9})}}));
            QVERIFY2(isTestRock(rocksAt(file)), name);
        }
        QVERIFY(isTestRock(
            rocksAt(folder_.write("a.gltf", gltfText({{"Collapsed_physical", testRock()}})))));
    }

    void aDisplayFloorJoinsNothing() {
        const Path file = folder_.write("pack.gltf", gltfText(rocksOnFloor()));
        const LoadedRocks rocks = loadRocks({file});
        QCOMPARE(namesIn(rocks.library), "Left Right");
        QVERIFY(isTestRock({rocks.library[0]}) && warnsOf(rocks.guesses, "\"Floor\""));
        QVERIFY(rocks.files.at(0).objects.at(0).role == ObjectRole::Floor);
        QCOMPARE(namesIn(rocksWith(file, {.findsAsVersion1 = true}).library), "pack");
    }

    void onlySurfacesThatTouchAreJoined() {
        const auto slabsApart = [&](float gap) {
            return loadRocks(
                {folder_.write("slabs.obj", objText({{"A", diagonalSlab(0)},
                                                     {"B", diagonalSlab(3 + gap)},
                                                     {"C", diagonalSlab(3.5F + 2 * gap)}}))});
        };
        QCOMPARE(namesIn(slabsApart(0.3F).library), "A B C");
        const Path stacked = folder_.write(
            "a.obj", objText({{"Base", boxMesh({4, 1, 6}, {1, 0.5, 0})},
                              {"Cap", boxMesh({3, 1, 4}, {1, 1.5, 0})},
                              {"Core", boxMesh({0.2F, 0.2F, 0.2F}, {-0.5, 0.5, 2})}}));
        const LoadedRocks joined = loadRocks({stacked});
        QVERIFY(isTestRock(joined.library) && warnsOf(joined.guesses, "3 objects touch"));
    }

    void theArtistOverrulesEveryGuess() {
        const Path file = folder_.write("own/pack.gltf", gltfText(rocksOnFloor()));
        MeshFileSettings settings;
        settings.group({"Floor"}, ObjectGrouping::Split);
        QCOMPARE(namesIn(rocksWith(file, settings).library), "Floor Left Right");
        settings.group({"Floor", "Left", "Right"}, ObjectGrouping::Join);
        QCOMPARE(namesIn(rocksWith(file, settings).library), "pack");
        settings.group({"Floor"}, ObjectGrouping::Split);
        QCOMPARE(namesIn(rocksWith(file, settings).library), "Floor Left");
        settings.group({"Floor", "Right"}, ObjectGrouping::LeaveOut);
        QVERIFY(isTestRock(rocksWith(file, settings).library) &&
                rocksWith(file, settings).warnings.empty());

        settings.unit = 0.5;
        settings.texture =
            folder_.write("elsewhere/any.png", pngBytes({2, 2, 8, {wholeHill(255)}}));
        const LoadedRocks rocks = rocksWith(file, settings);
        QVERIFY(spans(*rocks.library.at(0), {-0.5, 0, -1.5}, {1.5, 1, 1.5}));
        QVERIFY(rocks.library[0]->materials[0].colourMap && rocks.files[0].texture == "any.png");
        settings.texture = folder_.path("gone.png");
        QVERIFY(warnsOf(rocksWith(file, settings).warnings, "gone.png"));
    }

    void aScanLibrarysTexturesAreFound() {
        const std::string picture = pngBytes({2, 2, 8, {wholeHill(255)}});
        int count = 0;
        for (const auto& [mesh, texture] : std::map<std::string, std::string>{
                 {"qkz_LOD0", "qkz_4K_Albedo"},
                 {"Mossy_Ledge_High", "Mossy_Ledge_High_4K_BaseColor"},
                 {"qkz_Var1_LOD0", "qkz_2K_Albedo_LOD0"},
                 {"boulder_01_4k", "textures/boulder_01_diff_4k"},
                 {"SM_Crag", "T_Crag_D"}}) {
            const std::string folder = "scan" + std::to_string(++count) + '/';
            folder_.write(folder + texture + ".png", picture);
            folder_.write(folder + mesh + "_4K_Normal.png", picture + "normal");
            folder_.write(folder + "another_4K_Albedo.png", picture + "other");
            QCOMPARE(textureAt(folder_.write(folder + mesh + ".obj", rockObj())), picture);
        }
    }

    void everySkippedFileIsNamed() {
        for (const char* name : {"a.obj", "a.stl", "b.usdz", "a_phys.obj", "more/c.obj"}) {
            folder_.write(std::string("mixed/") + name,
                          name == std::string("b.usdz") ? "?" : rockObj());
        }
        folder_.write("mixed/a_color.tga", "not a picture");
        const LoadedRocks rocks = loadRocks({folder_.path("mixed")});
        QCOMPARE(namesIn(rocks.library), "a");
        for (const char* skipped : {"a.stl", "b.usdz: Scarp does not read the USD", "a_phys.obj",
                                    "mixed/more", "a_color.tga"}) {
            QVERIFY2(warnsOf(rocks.warnings, skipped), skipped);
        }
    }
};

SCARP_SUITE(AssetPackTest)

} // namespace scarp::test

#include "asset_pack_test.moc"
