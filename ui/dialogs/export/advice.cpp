#include "ui/dialogs/export/advice.h"

#include "ui/base/qt_text.h"

#include <QCoreApplication>

namespace scarp::ui {
namespace {

class ExportAdvice {
    Q_DECLARE_TR_FUNCTIONS(ExportAdvice)
};

QStringList prefabsWithoutAsset(Engine engine, const Scene& scene) {
    QStringList names;
    for (int index = 0; scene.library && index < std::ssize(*scene.library); ++index) {
        const Prefab& prefab = *scene.library->at(index);
        const auto& assets = scene.prefabRulesOf(index).assets;
        if (!prefab.isAssembly() && (!assets.contains(engine) || assets.at(engine).empty())) {
            names.append(toText(prefab.name));
        }
    }
    return names;
}

} // namespace

QString targetName(Engine engine) {
    return engine == Engine::None ? ExportAdvice::tr("Neutral")
                                  : sentence(toText(std::string(nameOf(engine))));
}

Engine likelyTarget(const Project& project) {
    if (project.exports.front() != ExportSetup()) {
        return project.exports.front().engine;
    }
    switch (project.heightmapOptions.from) {
    case HeightConvention::Unity:
        return Engine::Unity;
    case HeightConvention::Unreal:
        return Engine::Unreal;
    case HeightConvention::Terrain3D:
        return Engine::Godot;
    default:
        return Engine::None;
    }
}

QString frameAdvice(Engine engine, const Project& project) {
    const HeightmapOptions& options = project.heightmapOptions;
    switch (engine) {
    case Engine::Unity:
        if (project.heightmap.empty() || options.from == HeightConvention::Unity) {
            return ExportAdvice::tr("Y up, left-handed, in metres");
        }
        return options.flipRows ? ExportAdvice::tr("Y up, in metres. Import the heightmap into "
                                                   "Unity with Flip Vertically off")
                                : ExportAdvice::tr("Y up, in metres. Import the heightmap into "
                                                   "Unity with Flip Vertically on");
    case Engine::Unreal:
        return ExportAdvice::tr("Z up, left-handed, in centimetres");
    case Engine::Blender:
        return ExportAdvice::tr("Z up, right-handed, in metres");
    case Engine::None:
    case Engine::Godot:
        break;
    }
    return ExportAdvice::tr("Y up, right-handed, in metres");
}

QString formatAdvice(Engine engine, std::string_view extension) {
    if (extension == ".json") {
        return engine == Engine::None
                   ? ExportAdvice::tr("Where each rock stands, for your own scripts")
                   : ExportAdvice::tr("Scarp's script places your own prefabs, and updates them");
    }
    if (extension == ".csv") {
        return engine == Engine::Unreal ? ExportAdvice::tr("A DataTable, for Blueprints and PCG")
                                        : ExportAdvice::tr("A rock a row, for spreadsheets");
    }
    if (extension == ".usda") {
        return ExportAdvice::tr("Instances with their meshes, for a USD pipeline");
    }
    if (extension == ".tscn") {
        return engine == Engine::Godot || engine == Engine::None
                   ? ExportAdvice::tr("Opens in Godot 4; save it inside the Godot project")
                   : QString();
    }
    if (engine == Engine::Unity) {
        return extension == ".fbx"
                   ? ExportAdvice::tr("With meshes. Drop it into the scene, at position zero")
                   : ExportAdvice::tr("The same, if the project has a glTF importer");
    }
    return engine == Engine::Unreal
               ? ExportAdvice::tr("With meshes. Use File > Import Into Level")
               : ExportAdvice::tr("An object per rock, with meshes and textures");
}

std::string_view usualFormat(Engine engine, const Scene& scene) {
    if (engine == Engine::Godot) {
        return ".tscn";
    }
    if (scene.library && prefabsWithoutAsset(engine, scene).isEmpty()) {
        return ".json";
    }
    return engine == Engine::Blender ? ".glb" : ".fbx";
}

QString missingAssetAdvice(Engine engine, const Scene& scene) {
    constexpr qsizetype mostNamed = 3;
    const QStringList names = prefabsWithoutAsset(engine, scene);
    if (engine == Engine::None || names.isEmpty()) {
        return {};
    }
    return ExportAdvice::tr("The rock library has no %1 asset path for: %2")
        .arg(targetName(engine),
             names.mid(0, mostNamed).join(", ") + (names.size() > mostNamed ? "…" : ""));
}

} // namespace scarp::ui
