#include "core/builtin/builtin.h"
#include "core/io/export/export.h"
#include "core/io/library/library_loader.h"
#include "core/io/project/project_file.h"
#include "core/io/project/scene_loader.h"
#include "tests/core/io/meshes/mesh_files.h"
#include "tests/support/exporting.h"
#include "tests/support/scratch.h"
#include "tests/support/shapes.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {
namespace {

Path writeBoxObj(const Scratch& scratch, std::string_view name, float length = 2) {
    return scratch.write(name, objText({{"box", boxMesh({length, 1, 1})}}));
}

Path writeLibrary(const Scratch& scratch, std::string_view name, const std::string& members) {
    return scratch.write(name, "{\"format\": \"scarp-library\", \"version\": 1, " + members + "}");
}

QString prefabNamesIn(const Library& library) {
    QStringList names;
    for (const auto& prefab : library) {
        names.append(QString::fromStdString(prefab->name));
    }
    return names.join(' ');
}

QString libraryWarnings(const LoadedLibrary& loaded) {
    QString all;
    for (const std::string& warning : loaded.warnings) {
        all += QString::fromStdString(warning) + '\n';
    }
    return all;
}

PrefabRules weighing(double weight) {
    PrefabRules prefabRules;
    prefabRules.weight = weight;
    return prefabRules;
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void theSampleOpensWholeAndSavesTheSame() {
        const Scratch scratch;
        const Path file =
            scratch.write("a/a.scarplib", bytesOfFile(SCARP_SAMPLES "/library_v1.scarplib"));
        const LibraryFile library = loadLibraryFile(file);
        QCOMPARE(library.rocks.at(0), scratch / "a/岩石");
        const PrefabRules ledge = library.settings.prefabRulesOf("ledge", false);
        QVERIFY(ledge.weight == 2.5 && ledge.smallest == 3 && ledge.largest == 14.5 &&
                ledge.stretch == 1.2 && ledge.unityHalfTurn);
        QVERIFY(ledge.up == Axis::PlusZ && ledge.front == Axis::MinusY);
        QVERIFY((ledge.roles == Roles{true, true, false}));
        QCOMPARE(ledge.assets.at(Engine::Godot), "res://rocks/ledge.tscn");
        QVERIFY(!library.settings.prefabRulesOf("tower", true).front);
        QCOMPARE(library.settings.assemblies.at(0).members.at(1).rotation.w(), 0.8F);
        QVERIFY(library.settings.files.at(scratch / "a/岩石").findsAsVersion1);
        QJsonObject released = jsonObjectOf(bytesOfFile(file));
        released["version"] = 2;
        QVERIFY(holdsAllOf(jsonObjectOf(encodeLibraryFile(library, file)), released));
        QVERIFY(decodeLibraryFile(encodeLibraryFile(library, file), file) == library);
    }

    void aProjectChangesOnlyWhatItStates() {
        const Scratch scratch;
        for (const std::string name : {"library_v1.scarplib", "project_v1_library.scarp"}) {
            scratch.write("shared/" + name, bytesOfFile(SCARP_SAMPLES "/" + name));
        }
        writeBoxObj(scratch, "shared/岩石/block.obj");
        scratch.write("scans/ledge.fbx", fbxText({{"box", boxMesh({3, 1, 1})}}, 100, false));
        const Path file = scratch / "shared/project_v1_library.scarp";
        const Project project = loadProject(file);
        QVERIFY(decodeProject(encodeProject(project, file), file) == project);

        const LoadedScene loaded = SceneLoader().load(project);
        QVERIFY(loaded.warnings.empty());
        QCOMPARE(prefabNamesIn(*loaded.scene.library),
                 "block ledge boulder buttress columns crag layered_mass long_ledge pillar shelf "
                 "slab wedge tower pair");
        const PrefabRules& ledge = loaded.scene.prefabRulesOf(1);
        QVERIFY(ledge.weight == 1 && ledge.smallest == 3 && !ledge.largest);
        QCOMPARE(ledge.assets.at(Engine::Unreal), "/Game/Rocks/SM_Ledge");
        QCOMPARE(loaded.scene.library->at(12)->members.at(0).prefab, 1);
        QVERIFY(loaded.scene.prefabRulesOf(13).front == Axis::PlusZ);
    }

    void changingSettingsMakesNoNewPrefab() {
        const Scratch scratch;
        writeBoxObj(scratch, "rocks/a.obj");
        const std::vector<Path> rocks{writeLibrary(scratch, "a.scarplib", R"("rocks": ["rocks"])")};
        LibrarySettings settings;
        settings.put({"pair", {{"a"}, {"a", {2, 0, 0}}}});
        LibraryLoader loader;
        const LoadedLibrary first = loader.load(rocks, settings);
        QVERIFY(loader.load(rocks, settings).prefabRules == first.prefabRules);

        settings.prefabs["pair"].state(weighing(3));
        writeLibrary(scratch, "a.scarplib",
                     R"("rocks": ["rocks"], "prefabs": [{"name": "a", "weight": 2}])");
        const LoadedLibrary second = loader.load(rocks, settings);
        QVERIFY(second.library == first.library);
        QVERIFY(second.prefabRules->at(0).weight == 2 && second.prefabRules->at(1).weight == 3);

        settings.put({"one", {{"a"}}});
        const LoadedLibrary third = loader.load(rocks, settings);
        QVERIFY(third.library->at(0) == first.library->at(0));
        QVERIFY(third.library->at(1) == first.library->at(1));

        writeBoxObj(scratch, "rocks/a.obj", 6.25F);
        QCOMPARE(loader.load(rocks, settings).library->at(1)->mesh.bounds().sizes().x(), 8.25F);
    }

    void whatIsMissingIsNamed() {
        LibrarySettings settings;
        settings.prefabs["gone"].state(weighing(2));
        settings.put({"half", {{"slab"}, {"lost"}}});
        settings.put({"none", {{"lost"}}});
        const LoadedLibrary loaded = LibraryLoader().load({}, settings);
        QCOMPARE(loaded.library->size(), builtinRocks()->size() + 1);
        QCOMPARE(loaded.library->back()->members.size(), 1);
        SCARP_VERIFY_CONTAINS(libraryWarnings(loaded), "settings for \"gone\"");
        SCARP_VERIFY_CONTAINS(libraryWarnings(loaded), "\"half\" goes without \"lost\"");
        SCARP_VERIFY_CONTAINS(libraryWarnings(loaded), "\"none\" is left out");
    }

    void settingsFollowARockThatAnotherPackRenames() {
        const Scratch scratch;
        writeBoxObj(scratch, "b/rock.obj");
        const Path library =
            writeLibrary(scratch, "b/b.scarplib",
                         R"("rocks": ["."], )"
                         R"("prefabs": [{"name": "rock", "weight": 5}], )"
                         R"("assemblies": [{"name": "one", "members": [{"prefab": "rock"}]}])");
        const LoadedLibrary loaded =
            LibraryLoader().load({writeBoxObj(scratch, "a/rock.obj"), library}, {});
        QCOMPARE(prefabNamesIn(*loaded.library), "rock rock_2 one");
        QVERIFY(loaded.prefabRules->at(0).weight == 1 && loaded.prefabRules->at(1).weight == 5);
        QCOMPARE(loaded.library->at(2)->members.at(0).prefab, 1);
    }

    void contradictionsAreSettledWithAWarning() {
        PrefabRules prefabRules;
        prefabRules.front = Axis::MinusY;
        prefabRules.smallest = 9;
        prefabRules.largest = 4;
        LibrarySettings settings;
        settings.prefabs["block"].state(prefabRules);
        const LoadedLibrary loaded = LibraryLoader().load({}, settings);
        QVERIFY(!loaded.prefabRules->at(0).front && loaded.prefabRules->at(0).smallest == 4);
        QCOMPARE(loaded.warnings.size(), 2);
    }

    void anExportOverwritesNeitherALibraryNorItsMeshes() {
        const Scratch scratch;
        Project project;
        project.rocks = {writeLibrary(scratch, "rocks.json", R"("rocks": ["set"])")};
        for (const Path& input : {project.rocks.front(), scratch.write("set/a.fbx", "")}) {
            SCARP_VERIFY_CONTAINS(errorOf([&] { checkOutputs({input}, sourcesOf(project)); }),
                                  "is an input");
        }
    }

    void badFilesAreRefusedByName_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("cause");
        const QString prefab = R"("prefabs": [{"name": "a", %1}])";
        const QString member = R"("assemblies": [{"name": "a", "members": [{"prefab": "b", %1}]}])";
        QTest::newRow("typo") << prefab.arg(R"("wieght": 1)") << R"(nearest is "weight")";
        QTest::newRow("weight") << prefab.arg(R"("weight": -1)") << "prefabs[0].weight";
        QTest::newRow("axis") << prefab.arg(R"("up": "sky")") << "sky";
        QTest::newRow("role") << prefab.arg(R"("roles": ["hero"])") << "hero";
        QTest::newRow("twice") << prefab.arg(R"("weight": 1}, {"name": "a")") << "listed twice";
        QTest::newRow("mirror") << member.arg(R"("scale": [1, -1, 1])") << "scale[1]";
        QTest::newRow("no turn") << member.arg(R"("rotation": [0, 0, 0, 0])") << "quaternion";
        QTest::newRow("short") << member.arg(R"("position": [1, 2])") << "3 numbers";
        QTest::newRow("no mesh") << R"("rocks": ["gone.obj"])"
                                 << "gone.obj";
        QTest::newRow("nested") << R"("rocks": ["bad.scarplib"])"
                                << "cannot hold another";
    }

    void badFilesAreRefusedByName() {
        QFETCH(const QString, members);
        QFETCH(const QString, cause);
        const Scratch scratch;
        const Path file = writeLibrary(scratch, "bad.scarplib", members.toStdString());
        const QString error = errorOf([&] { LibraryLoader().load({file}, {}); });
        SCARP_VERIFY_CONTAINS(error, "bad.scarplib");
        SCARP_VERIFY_CONTAINS(error, cause);
    }
};

SCARP_SUITE(LibraryTest)

} // namespace scarp::test

#include "library_test.moc"
