#include "core/io/library/library_file.h"
#include "core/io/project/project_file.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/qt_text.h"
#include "ui/document/scene_reader.h"
#include "ui/viewport/viewport.h"

#include <QPushButton>

namespace scarp::test {
namespace {

bool comesToShow(const WindowFixture& app, const Heightfield& terrain) {
    return eventually([&] {
        const auto& shown = app.result().shownResult().scene.terrain;
        return shown && shown->contentHash() == terrain.contentHash() && !app.result().isBusy();
    });
}

std::size_t prefabCount(const WindowFixture& app) {
    return app.settle() ? app.result().shownResult().scene.library->size() : 0;
}

PrefabRules rulesOfWeight(float weight) {
    PrefabRules made;
    made.weight = weight;
    return made;
}

/// A mesh with settings and a folder, both in `folder`.
LibraryFile libraryIn(const Path& folder, const std::string& slab) {
    LibraryFile library{{folder / (slab + ".obj"), folder / "set"}, {}};
    library.settings.files[library.rocks[0]].unit = 2;
    library.settings.files[folder / "set/cube.obj"].unit = 3;
    library.settings.prefabs[slab].state(rulesOfWeight(4));
    library.settings.put({"pile", {{slab}, {"cube"}}});
    return library;
}

void answerRelink(const WindowFixture& app, const Path& found) {
    click(named<QPushButton>(app.find("problem")));
    app.answerFileDialog(found);
}

} // namespace

class SourcesTest : public QObject {
    Q_OBJECT

private slots:
    void aChangedHeightmapIsReloadedWithRecipeAndCamera() {
        const WindowFixture app;
        auto& view = app.find<Viewport>();
        typeInto(app.find("mask.slope"), "45");
        drag(view, {100, 100}, {30, 10});
        const Camera camera = view.camera();
        const Project project = app.project();

        app.writeTerrain("hills.r32", *roughTerrain(97, 2));
        QVERIFY(comesToShow(app, *roughTerrain(97, 2)));
        // Twice, as the first replacement ends a plain watch on the file.
        for (const int side : {65, 97}) {
            std::filesystem::rename(app.writeTerrain("new.tmp", *roughTerrain(side, 3)),
                                    project.heightmap);
            QVERIFY(comesToShow(app, *roughTerrain(side, 3)));
        }
        QVERIFY(view.camera() == camera && app.project() == project);
    }

    void aDamagedHeightmapKeepsThePictureUntilItIsWholeAgain() {
        const WindowFixture app;
        const auto overlay = app.result().shownResult().overlay;
        app.write("hills.r32", "abc");
        QVERIFY(eventually([&] { return app.notice("problem").contains("hills.r32"); }));
        QVERIFY(app.result().shownResult().overlay == overlay && !app.result().areTotalsCurrent());
        std::filesystem::remove(app.project().heightmap);
        QVERIFY(eventually([&] { return app.notice("problem").contains("is missing"); }));
        app.writeTerrain("hills.r32", *roughTerrain(65, 2));
        QVERIFY(comesToShow(app, *roughTerrain(65, 2)));
        QVERIFY(app.notice("problem").isEmpty());
    }

    void missingFilesAreRelinkedTogetherAndNothingIsLost() {
        WindowFixture app;
        Project project = app.project();
        project.heightmap = app.pathOf("old/land.r32");
        project.heightmapOptions.cellSize = 1.5;
        project.rocks = {app.pathOf("old/rocks/slab.obj")};
        project.library.files[project.rocks[0]].unit = 2;
        project.firstLayer().recipe.set("mask.slope=33");
        saveProject(project, app.pathOf("lost.scarp"));
        app.window().openFile(app.pathOf("lost.scarp"));
        QVERIFY(app.settle());
        QVERIFY(app.notice("problem").contains("land.r32 is missing"));
        QVERIFY(!app.result().shownResult().scene.terrain && app.project() == project);

        project.heightmap = app.writeTerrain("new/renamed.r32", *roughTerrain(65, 1));
        project.rocks = {app.writeRock("new/rocks/slab.obj", {3, 2, 1})};
        project.library.files = {{project.rocks[0], {.unit = 2}}};
        click(named<QPushButton>(app.find("problem")));
        app.answerFileDialog(project.heightmap);
        QVERIFY(app.project() == project);
        QCOMPARE(prefabCount(app), 1U);
        QVERIFY(app.notice("problem").isEmpty() && app.window().isWindowModified());
    }

    void aLibrarysMeshesAreRelinkedOnceTheUserAgrees() {
        WindowFixture app;
        const Path file = app.pathOf("studio.scarplib");
        saveLibraryFile(libraryIn(app.pathOf("old"), "slab"), file);
        const QByteArray before = bytesOf(file);
        app.window().document().edit("", [&](Project& project) {
            project.rocks = {file};
            project.library.prefabs["slab"].state(rulesOfWeight(7));
            project.library.files[app.pathOf("old/set/cube.obj")].unit = 5;
        });
        QVERIFY(eventually([&] { return app.notice("problem").contains("slab.obj is missing"); }));
        const Project project = app.project();
        const Path found = app.writeRock("new/ledge.obj", {3, 2, 1});
        const Path cube = app.writeRock("new/set/cube.obj", {2, 2, 2});

        answerRelink(app, found);
        app.answerQuestion("Cancel");
        QVERIFY(bytesOf(file) == before && app.project() == project);

        answerRelink(app, found);
        app.answerQuestion("Update Libraries");
        QVERIFY(loadLibraryFile(file) == libraryIn(app.pathOf("new"), "ledge"));
        QVERIFY(eventually([&] { return app.notice("problem").isEmpty(); }));
        QCOMPARE(prefabCount(app), 3U);
        QVERIFY(app.project().rocks == project.rocks);
        QVERIFY(app.project().library.prefabs.at("ledge") == project.library.prefabs.at("slab"));
        QVERIFY(app.project().library.files.at(cube).unit == 5);
    }

    void aLibrarysFolderAndTextureAreRelinked() {
        WindowFixture app;
        const Path file = app.pathOf("studio.scarplib");
        LibraryFile library{{app.pathOf("old")}, {}};
        library.settings.files[app.pathOf("old/cube.obj")].texture = app.pathOf("maps/moss.png");
        saveLibraryFile(library, file);
        app.window().document().edit("", [&](Project& project) { project.rocks = {file}; });
        QVERIFY(eventually([&] { return app.notice("problem").contains("old is missing"); }));
        const Path cube = app.writeRock("new/cube.obj", {2, 2, 2});
        answerRelink(app, cube.parent_path());
        app.answerQuestion("Update Libraries");

        QVERIFY(eventually([&] { return app.notice("problem").contains("moss.png is missing"); }));
        QCOMPARE(prefabCount(app), 1U);
        QImage moss(4, 4, QImage::Format_RGB32);
        moss.fill(Qt::green);
        const Path texture = app.pathOf("green.png");
        QVERIFY(moss.save(nativeText(texture)));
        answerRelink(app, texture);
        app.answerQuestion("Update Libraries");
        QVERIFY(eventually([&] { return app.notice("problem").isEmpty(); }));
        library.rocks = {cube.parent_path()};
        library.settings.files = {{cube, {.texture = texture}}};
        QVERIFY(loadLibraryFile(file) == library);
    }

    void aReadThatIsStillWantedOutlastsAStop() {
        const WindowFixture app;
        SceneReader reader;
        Job<LoadedScene> wanted;
        wanted.start([&, project = app.project()](const CancelFlag& cancel) {
            return reader.read(project, cancel);
        });
        for (int stop = 0; stop < 10'000; ++stop) {
            reader.stop();
        }
        QCOMPARE(wanted.take().scene.terrain->contentHash(),
                 app.result().shownResult().scene.terrain->contentHash());
    }

    void rocksAreAddedAndRemoved() {
        const WindowFixture app;
        const std::size_t builtIn = prefabCount(app);
        auto& list = app.find<QListWidget>("rockList");
        app.trigger("addRockFiles");
        app.answerFileDialog(app.writeRock("slab.obj", {3, 2, 1}));
        QCOMPARE(prefabCount(app), 1U);
        app.writeRock("set/cube.obj", {2, 2, 2});
        app.writeRock("set/post.obj", {1, 3, 1});
        app.drop({app.pathOf("set")}, app.find("viewport"));
        app.drop({app.pathOf("slab.obj")}, list);
        QCOMPARE(prefabCount(app), 3U);
        app.drop({app.writeRock("bar.obj", {4, 1, 1})}, app.find("viewport"));
        app.answerQuestion("A Rock");
        QCOMPARE(prefabCount(app), 4U);

        app.drop({app.write("broken.fbx", "nonsense")}, list);
        QVERIFY(app.settle());
        QVERIFY(app.notice("problem").contains("broken.fbx"));
        app.trigger("undo");

        click(*list.viewport(), list.visualItemRect(list.item(1)).center());
        app.trigger("removeRocks");
        QCOMPARE(prefabCount(app), 2U);
        list.selectAll();
        app.trigger("removeRocks");
        QCOMPARE(prefabCount(app), builtIn);
    }

    void aMaskKeepsRocksOutUntilItIsRemoved() {
        const WindowFixture app;
        const auto rocks = [&] {
            return app.settle() ? app.result().totals().value_or(Totals()).rocks : 0;
        };
        const std::size_t all = rocks();
        QImage mask(2, 1, QImage::Format_RGB32);
        mask.fill(Qt::black);
        mask.setPixelColor(0, 0, Qt::white);
        QVERIFY(mask.save(nativeText(app.pathOf("road.png"))));
        app.trigger("chooseMask");
        app.answerFileDialog(app.pathOf("road.png"));
        QVERIFY(rocks() > 0 && rocks() < all);
        click(app.find("clearMask"));
        QCOMPARE(rocks(), all);
    }
};

SCARP_SUITE(SourcesTest)

} // namespace scarp::test

#include "sources_test.moc"
