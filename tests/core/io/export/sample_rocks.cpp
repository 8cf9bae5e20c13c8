#include "tests/core/io/export/sample_rocks.h"

#include "core/placement/rocks.h"
#include "tests/support/scratch.h"

#include <QtEndian>

namespace scarp::test {

Evaluation evaluationWith(std::vector<Placement> rocks, TerrainPtr terrain) {
    Mesh textured = boxMesh({1, 2, 3}, {0.5F, 1, 0});
    textured.uvs.assign(textured.positions.size(), Vec2(0.25F, 0.125F));
    auto awkward = std::make_shared<Prefab>(awkwardName, "rocks/\xFF.fbx", textured);
    awkward->materials[0].colourMap = std::make_shared<std::string>("\x89PNG and no more");

    const Library library{std::make_shared<Prefab>("unused", "unused.obj", boxMesh({1, 1, 1})),
                          std::make_shared<Prefab>("ledge", "rocks/ledge.fbx", boxMesh({4, 1, 2})),
                          awkward};
    auto result = std::make_shared<StageResult>();
    result->output.results.set(products::rocks, share(std::move(rocks)));
    if (!terrain) {
        terrain = terrainOf(
            5, 3, [](float, float) { return 0.0F; }, 2);
    }
    return {{terrain, std::make_shared<const Library>(library)}, {}, {result}};
}

std::vector<Placement> rocksAtAllAngles() {
    std::vector<Placement> rocks;
    for (int index = 0; index < 200; ++index) {
        Random random(index);
        const float pole = index % 4 == 0 ? pi / 2 : -pi / 2;
        const float aboutY = index % 2 == 0 ? pole : random.between(-pi, pi);
        const Mat3 aboutZ = turnAbout(Vec3::UnitZ(), random.between(-pi, pi));
        const Mat3 aboutX = turnAbout(Vec3::UnitX(), random.between(-pi, pi));
        rocks.push_back({static_cast<Hash>(index) << 40U, index % 3 == 0 ? 1 : 2,
                         Vec3(200, 150, 600) * random.uniform(),
                         Quat(Mat3(aboutZ * turnAbout(Vec3::UnitY(), aboutY) * aboutX)),
                         Vec3(1.5F, 2, 0.5F) * random.between(0.5F, 2)});
    }
    return rocks;
}

Placement workedExample() {
    return {
        0x5f1c9a07e2b44d10, 1, {200, 150, 600}, Quat(0.74F, 0.14F, 0.22F, 0.62F), {1.5F, 2, 0.5F}};
}

QJsonObject descriptionOfGlb(std::string_view glb) {
    return jsonObjectOf(glb.substr(20, qFromLittleEndian<quint32>(glb.data() + 12)));
}

TerrainPtr workedTerrain() {
    return terrainOf(
        3, 1025, [](float x, float z) { return x + z / 100; }, 2);
}

void changePrefabRules(Evaluation& evaluation, int prefab,
                       const std::function<void(PrefabRules&)>& change) {
    Scene& scene = evaluation.scene;
    std::vector<PrefabRules> prefabRules =
        scene.prefabRules ? *scene.prefabRules : std::vector<PrefabRules>(scene.library->size());
    change(prefabRules.at(prefab));
    scene.prefabRules = share(std::move(prefabRules));
}

Project projectExporting(const ExportSetup& settings, const std::array<double, 3>& origin) {
    Project project;
    project.exports.front() = settings;
    project.heightmapOptions.origin = origin;
    return project;
}

} // namespace scarp::test
