#include "core/base/error.h"
#include "core/builtin/calibration.h"
#include "core/io/engines/calibration_kit.h"
#include "core/io/engines/engine_scripts.h"
#include "core/io/meshes/rock_import.h"
#include "core/io/project/builtin_scene.h"
#include "core/io/project/project_file.h"
#include "core/io/project/scene_loader.h"
#include "core/pipeline/evaluator.h"
#include "core/placement/rocks.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class EngineFilesTest : public QObject {
    Q_OBJECT

private slots:
    void scriptsGoToTheTopOfTheProject() {
        const Scratch here;
        here.write("游戏/project.godot", "mine");
        const Path inside = here.write("游戏/levels/one.tscn", "").parent_path();
        const InstalledScripts installed = installEngineScripts(Engine::Godot, inside);
        QCOMPARE(installed.folder, here / "游戏/addons/scarp");
        QVERIFY(here.read("游戏/addons/scarp/plugin.cfg").starts_with("[plugin]"));
        QCOMPARE(here.read("游戏/project.godot"), "mine");
        QVERIFY(installEngineScripts(Engine::Godot, inside).written.empty());
    }

    void anotherKindOfFolderIsRefusedAndLeftAlone() {
        const Scratch here;
        here.write("Assets/rock.fbx", "");
        for (const Engine engine : {Engine::Unity, Engine::Unreal, Engine::Godot, Engine::None}) {
            QVERIFY_THROWS_EXCEPTION(Error, installEngineScripts(engine, here.folder()));
        }
        QVERIFY_THROWS_EXCEPTION(Error, installEngineScripts(Engine::Blender, here / "missing"));
        QCOMPARE(here.names(), QStringList{"Assets"});
    }

    void aChangedScriptIsKeptAside() {
        const Scratch here;
        for (const char* mine : {"first", "second"}) {
            here.write("scarp_rocks.py", mine);
            const auto kept = installEngineScripts(Engine::Blender, here.folder()).keptAside;
            QCOMPARE(kept.size(), 1U);
            QCOMPARE(bytesOfFile(kept.front()), mine);
        }
        QCOMPARE(here.read("scarp_rocks.py.old1"), "first");
        QByteArray checkedOut = QByteArray::fromStdString(here.read("scarp_rocks.py"));
        here.write("scarp_rocks.py", checkedOut.replace("\n", "\r\n").toStdString());
        QVERIFY(installEngineScripts(Engine::Blender, here.folder()).written.empty());
    }

    void aBlockedCopyChangesNoFile() {
        const Scratch here;
        here.write("project.godot", "");
        here.write("addons/scarp/importer.gd", "mine");
        here.write("addons/scarp/plugin.gd/in_the_way", "");
        QVERIFY_THROWS_EXCEPTION(Error, installEngineScripts(Engine::Godot, here.folder()));
        QCOMPARE(here.read("addons/scarp/importer.gd"), "mine");
        QVERIFY(!std::filesystem::exists(here / "addons/scarp/plugin.cfg"));
    }

    void theCalibrationRockTouchesBothSummitsAlsoOnceSaved() {
        const Scratch here;
        saveProject(builtinProject(BuiltinScene::Calibration), here / "a.scarp");
        const Project project = loadProject(here / "a.scarp");
        const Scene scene = SceneLoader().load(project).scene;
        const Evaluation result =
            Evaluator().evaluate(scene, project.firstLayer().recipe, CancelFlag::never());
        QCOMPARE(finalRocks(result).size(), 1U);
        QVERIFY(result.warnings().empty());
        const Placement& rock = finalRocks(result).front();
        for (const Vec3& summit : calibrationSummits()) {
            QCOMPARE(scene.terrain->onGround(onMap(summit)), summit);
            QVERIFY(std::ranges::any_of(
                scene.library->at(rock.prefab)->mesh.positions,
                [&](const Vec3& vertex) { return (rock.place(vertex) - summit).norm() < 1e-3; }));
        }
        QCOMPARE(loadProject(SCARP_SAMPLES "/project_v1_calibration.scarp").builtin,
                 BuiltinScene::Calibration);
    }

    void eachKitHasTheRockInAPackAndOffItsOrigin() {
        const Scratch here;
        const Bounds expected = calibrationRocks()->front()->mesh.bounds();
        for (const auto& [engine, file] : {std::pair{Engine::Unity, "calibration_rock.fbx"},
                                           {Engine::Unreal, "calibration_rock.fbx"},
                                           {Engine::Godot, "calibration_rock.glb"},
                                           {Engine::Blender, "calibration_rock.glb"}}) {
            const LoadedRocks read = loadRocks({writeCalibrationKit(engine, here.folder()) / file});
            QCOMPARE(read.library.size(), 2U);
            const auto rock = std::ranges::find_if(
                read.library, [](const auto& prefab) { return prefab->name.ends_with("rock"); });
            QVERIFY(rock != read.library.end());
            QVERIFY((*rock)->mesh.bounds().sizes().isApprox(expected.sizes(), 1e-4F));
        }
    }
};

SCARP_SUITE(EngineFilesTest)

} // namespace scarp::test

#include "engine_files_test.moc"
