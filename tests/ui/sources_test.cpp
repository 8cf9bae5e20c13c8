#include "tests/support/suite.h"
#include "tests/ui/workbench.h"
#include "ui/base/qt_text.h"
#include "ui/viewport/viewport.h"

#include <QPushButton>

namespace scarp::test {
namespace {

bool comesToShow(const Workbench& bench, const Heightfield& terrain) {
    return eventually([&] {
        const auto& shown = bench.result().picture().scene.terrain;
        return shown && shown->contentHash() == terrain.contentHash() && !bench.result().isBusy();
    });
}

std::size_t prefabCount(const Workbench& bench) {
    return bench.settle() ? bench.result().picture().scene.library->size() : 0;
}

} // namespace

class SourcesTest : public QObject {
    Q_OBJECT

private slots:
    void aChangedHeightmapIsReloadedWithRecipeAndCamera() {
        const Workbench bench;
        auto& view = bench.find<Viewport>();
        typeInto(bench.find("mask.slope"), "45");
        drag(view, {100, 100}, {30, 10});
        const Camera camera = view.camera();
        const Project project = bench.project();

        bench.writeTerrain("hills.r32", *roughTerrain(97, 2));
        QVERIFY(comesToShow(bench, *roughTerrain(97, 2)));
        // Twice, as the first replacement ends a plain watch on the file.
        for (const int side : {65, 97}) {
            std::filesystem::rename(bench.writeTerrain("new.tmp", *roughTerrain(side, 3)),
                                    project.heightmap);
            QVERIFY(comesToShow(bench, *roughTerrain(side, 3)));
        }
        QVERIFY(view.camera() == camera && bench.project() == project);
    }

    void aDamagedHeightmapKeepsThePictureUntilItIsWholeAgain() {
        const Workbench bench;
        const auto overlay = bench.result().picture().overlay;
        bench.write("hills.r32", "abc");
        QVERIFY(eventually([&] { return bench.notice("problem").contains("hills.r32"); }));
        QVERIFY(bench.result().picture().overlay == overlay && !bench.result().areTotalsCurrent());
        std::filesystem::remove(bench.project().heightmap);
        QVERIFY(eventually([&] { return bench.notice("problem").contains("is missing"); }));
        bench.writeTerrain("hills.r32", *roughTerrain(65, 2));
        QVERIFY(comesToShow(bench, *roughTerrain(65, 2)));
        QVERIFY(bench.notice("problem").isEmpty());
    }

    void missingFilesAreRelinkedTogetherAndNothingIsLost() {
        Workbench bench;
        Project project = bench.project();
        project.heightmap = bench.pathOf("old/land.r32");
        project.heightmapOptions.cellSize = 1.5;
        project.rocks = {bench.pathOf("old/rocks/slab.obj")};
        project.recipe.set("mask.slope=33");
        saveProject(project, bench.pathOf("lost.scarp"));
        bench.window().openFile(bench.pathOf("lost.scarp"));
        QVERIFY(bench.settle());
        QVERIFY(bench.notice("problem").contains("land.r32 is missing"));
        QVERIFY(!bench.result().picture().scene.terrain && bench.project() == project);

        project.heightmap = bench.writeTerrain("new/renamed.r32", *roughTerrain(65, 1));
        project.rocks = {bench.writeRock("new/rocks/slab.obj", {3, 2, 1})};
        click(named<QPushButton>(bench.find("problem")));
        bench.answerFileDialog(project.heightmap);
        QVERIFY(bench.project() == project);
        QCOMPARE(prefabCount(bench), 1U);
        QVERIFY(bench.notice("problem").isEmpty() && bench.window().isWindowModified());
    }

    void rocksAreAddedAndRemoved() {
        const Workbench bench;
        const std::size_t builtIn = prefabCount(bench);
        auto& list = bench.find<QListWidget>("rockList");
        bench.trigger("addRockFiles");
        bench.answerFileDialog(bench.writeRock("slab.obj", {3, 2, 1}));
        QCOMPARE(prefabCount(bench), 1U);
        bench.writeRock("set/cube.obj", {2, 2, 2});
        bench.writeRock("set/post.obj", {1, 3, 1});
        bench.drop({bench.pathOf("set")}, bench.find("viewport"));
        bench.drop({bench.pathOf("slab.obj")}, list);
        QCOMPARE(prefabCount(bench), 3U);
        bench.drop({bench.writeRock("bar.obj", {4, 1, 1})}, bench.find("viewport"));
        bench.answerQuestion("A Rock");
        QCOMPARE(prefabCount(bench), 4U);

        bench.drop({bench.write("broken.fbx", "nonsense")}, list);
        QVERIFY(bench.settle());
        QVERIFY(bench.notice("problem").contains("broken.fbx"));
        bench.trigger("undo");

        click(*list.viewport(), list.visualItemRect(list.item(1)).center());
        bench.trigger("removeRocks");
        QCOMPARE(prefabCount(bench), 2U);
        list.selectAll();
        bench.trigger("removeRocks");
        QCOMPARE(prefabCount(bench), builtIn);
    }

    void aMaskKeepsRocksOutUntilItIsRemoved() {
        const Workbench bench;
        const auto rocks = [&] {
            return bench.settle() ? bench.result().totals().value_or(Totals()).rocks : 0;
        };
        const std::size_t all = rocks();
        QImage mask(2, 1, QImage::Format_RGB32);
        mask.fill(Qt::black);
        mask.setPixelColor(0, 0, Qt::white);
        QVERIFY(mask.save(nativeText(bench.pathOf("road.png"))));
        bench.trigger("chooseMask");
        bench.answerFileDialog(bench.pathOf("road.png"));
        QVERIFY(rocks() > 0 && rocks() < all);
        click(bench.find("clearMask"));
        QCOMPARE(rocks(), all);
    }
};

SCARP_SUITE(SourcesTest)

} // namespace scarp::test

#include "sources_test.moc"
