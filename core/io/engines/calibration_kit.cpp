#include "core/io/engines/calibration_kit.h"

#include "core/base/message.h"
#include "core/builtin/calibration.h"
#include "core/io/export/export.h"
#include "core/io/export/fbx.h"
#include "core/io/export/glb.h"
#include "core/io/files/file_batch.h"
#include "core/io/files/little_endian.h"
#include "core/io/project/builtin_scene.h"
#include "core/io/project/scene_loader.h"
#include "core/pipeline/evaluator.h"

namespace scarp {
namespace {

std::string calibrationSteps(Engine engine) {
    switch (engine) {
    case Engine::Unity:
        return "1. Put calibration_rock.fbx under Assets.\n"
               "2. Make a Terrain at 0, 0, 0. In its settings, Import Raw "
               "calibration_terrain.raw:\n"
               "   16 bit, resolution 129, Windows, Flip Vertically off, size 128, 32, 128.\n"
               "3. Tools > Scarp > Import Rocks, and pick calibration.json.\n";
    case Engine::Unreal:
        return "1. Import calibration_rock.fbx into the Content Browser, with the default "
               "options.\n"
               "2. In Landscape mode, import calibration_terrain.r16 at scale 100, 100, 100.\n"
               "   Leave the sizes as Unreal suggests them: it pads the 129 samples to 190.\n"
               "   Then set the Landscape actor's location to 0, 0, 0.\n"
               "3. Tools > Import Rocks, and pick calibration.json.\n";
    case Engine::Godot:
        return "1. Put this folder into the project.\n"
               "2. Add calibration_terrain.glb to a 3D scene, at 0, 0, 0.\n"
               "3. Project > Tools > Import Scarp Rocks, and pick calibration.json.\n";
    case Engine::Blender:
        return "1. Import calibration_rock.glb. It holds the rock and a decoy.\n"
               "2. Import calibration_terrain.glb.\n"
               "3. File > Import > Scarp Rocks, and pick calibration.json.\n";
    case Engine::None:
        break;
    }
    throw Error(Message::tr(
        "there are calibration files for Unity, Unreal, Godot and Blender; choose one"));
}

std::string calibrationRaw(Engine engine) {
    const bool unity = engine == Engine::Unity;
    constexpr int side = calibrationSide;
    std::string bytes;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const float metres =
                calibrationTerrain()->heights().at(column, unity ? side - 1 - row : row);
            const float stored = unity ? metres / calibrationTop * 65536 : 32768 + metres * 128;
            appendLittleEndian(bytes, static_cast<std::uint16_t>(std::lround(stored)));
        }
    }
    return bytes;
}

void addBaked(FileBatch& batch, const Project& project, const Path& file) {
    const Scene scene = SceneLoader().load(project).scene;
    const Evaluation evaluation =
        Evaluator().evaluate(scene, project.firstLayer().recipe, CancelFlag::never());
    batch.add(file, encodeRocks(project, evaluation, file));
}

/// As awkward as a studio's model: one of two in its file, and away from the origin.
std::string calibrationPack(Engine engine, Encoded (*encode)(const ExportScene&)) {
    const Prefab& rock = *calibrationRocks()->front();
    const auto moved = [&](const std::string& name, const Vec3& shift, const Vec3& scale) {
        Mesh mesh = rock.mesh;
        for (Vec3& position : mesh.positions) {
            position = position.cwiseProduct(scale) + shift;
        }
        return std::make_shared<const Prefab>(name, "", std::move(mesh));
    };
    const Scene scene{calibrationTerrain(),
                      std::make_shared<const Library>(
                          Library{moved(rock.name, {10, 0, 0}, Vec3::Ones()),
                                  moved("calibration_decoy", {-20, 0, 0}, {0.5F, 0.3F, 0.8F})})};
    const Dressing both({{"", {scene, {}, {}}, share(std::vector<Placement>{{1, 0}, {2, 1}})}}, {});
    // A model is not turned for Unity, as a whole scene is; but Unreal's is in centimetres.
    const ExportSetup setup{engine == Engine::Unreal ? engine : Engine::None};
    ExportScene pack({}, setup, both);
    pack.isPack = true;
    return encode(pack).bytes;
}

} // namespace

Path writeCalibrationKit(Engine engine, const Path& parent) {
    const std::string steps = calibrationSteps(engine);
    std::error_code ignored;
    if (!std::filesystem::is_directory(parent, ignored)) {
        throw Error(Message::tr("%1: there is no such folder", {pathText(parent)}));
    }
    Path folder = parent / ("scarp_calibration_" + std::string(nameOf(engine)));
    makeFolderFor(folder / "README.txt");
    FileBatch batch;
    batch.add(folder / "README.txt",
              steps +
                  "\nThe rock's shaft must end on the high summit, and its arm on the low one,\n"
                  "and its thorn must point away from the ground. The model is off its origin on\n"
                  "purpose, so the script should say that it has corrected the pivot.\n");

    Project project = builtinProject(BuiltinScene::Calibration);
    project.exports.front() = {.engine = engine, .unrealPadding = true};
    addBaked(batch, project, folder / "calibration.json");
    if (engine == Engine::Unity || engine == Engine::Unreal) {
        batch.add(folder / "calibration_rock.fbx", calibrationPack(engine, encodeFbx));
        const char* extension = engine == Engine::Unity ? ".raw" : ".r16";
        batch.add((folder / "calibration_terrain") += extension, calibrationRaw(engine));
    } else {
        batch.add(folder / "calibration_rock.glb", calibrationPack(engine, encodeGlb));
        project.edits = {};
        project.exports.front().terrainMesh = true;
        addBaked(batch, project, folder / "calibration_terrain.glb");
    }
    batch.commit();
    return folder;
}

} // namespace scarp
