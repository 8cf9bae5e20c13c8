#include "core/io/file_batch.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"
#include "tests/ui/workbench.h"
#include "ui/viewport/hud.h"
#include "ui/viewport/viewport.h"

namespace scarp::test {

class ScaleTest : public QObject {
    Q_OBJECT

    /// 1025 samples a side, with a block in the middle and one near a corner.
    static Project projectIn(const QTemporaryDir& folder) {
        Grid<float> heights(1025, 1025);
        for (const int corner : {500, 40}) {
            for (int row = corner; row < corner + 20; ++row) {
                std::ranges::fill(heights.row(row).subspan(corner, 20), 10);
            }
        }
        Project project = exampleProject();
        project.heightmap = pathFromText(folder.filePath("blocks.r32").toStdString());
        writeFile(project.heightmap, {reinterpret_cast<const char*>(heights.values().data()),
                                      heights.values().size_bytes()});
        return project;
    }

    static std::vector<Placement> rocksNear(const Picture& picture, float corner) {
        std::vector<Placement> near;
        std::ranges::copy_if(
            *picture.overlay->rocks, std::back_inserter(near),
            [&](const Placement& rock) { return std::abs(rock.position.x() - corner) < 60; });
        return near;
    }

private slots:
    void aLargeMapShowsTheCliffsInViewFirst() {
        const QTemporaryDir folder;
        Document document(projectIn(folder));
        const StageFocus focus(document);
        LiveResult result(document, focus);
        std::vector<Picture> parts;
        bool partsWereCounted = false;
        connect(&result, &LiveResult::pictureChanged, this, [&] {
            if (result.picture().scene.window) {
                parts.push_back(result.picture());
                partsWereCounted = partsWereCounted || result.areTotalsCurrent() ||
                                   result.isPictureCurrent() || result.currentStages() > 0;
            }
        });
        QVERIFY(eventually([&] { return !result.isBusy(); }));
        const Picture first = result.picture();
        QVERIFY(!parts.empty() && !first.scene.window && !rocksNear(first, 40).empty());
        QVERIFY(rocksNear(parts.back(), 40).empty());
        QVERIFY(identical(rocksNear(parts.back(), 500), rocksNear(first, 500)));

        // A stage that has not been timed counts as slow.
        parts.clear();
        result.lookAt({50, 50});
        document.edit({}, [](Project& project) {
            project.rockSize = 5;
            project.recipe.stages.front().id = "renamed";
        });
        QVERIFY(eventually([&] { return !result.isBusy(); }) && !parts.empty());
        QVERIFY(identical(rocksNear(parts.back(), 40), rocksNear(result.picture(), 40)));
        QVERIFY(identical(rocksNear(parts.back(), 500), rocksNear(first, 500)));
        QVERIFY(!partsWereCounted);
        const Project& project = document.project();
        QVERIFY(identical(
            *result.picture().overlay->rocks,
            Evaluator().evaluate(SceneLoader().load(project).scene, project.recipe).rocks()));
    }

    void theCacheKeepsToTheLimitThatTheUserChose() {
        const QTemporaryDir user;
        const Path folder = pathFromText(user.path().toStdString());
        {
            Workbench bench(folder);
            QVERIFY(bench.settle());
            const std::size_t present = bench.result().cachedBytes();
            bench.window().document().edit("Change",
                                           [](Project& project) { project.rockSize *= 2; });
            QVERIFY(bench.settle());
            bench.trigger("undo");
            QVERIFY(bench.settle() && bench.result().cachedBytes() > present);
            bench.trigger("cache.0");
            QVERIFY(eventually([&] { return bench.result().cachedBytes() == present; }));
        }
        QVERIFY(Workbench(folder).find<QAction>("cache.0").isChecked());
    }

    void frameFiguresShowOnRequest() {
        const Workbench bench;
        bench.picture();
        const Card& card = bench.find<Hud>().content().frame;
        QVERIFY(card.title.isEmpty());
        bench.trigger("frameFigures");
        QVERIFY(card.value("Draw calls").toInt() > 3 && card.value("Rocks drawn") != "0");
    }

    void hurriedFramesReachTheCompletePicture() {
        Workbench bench;
        bench.picture();
        bench.window().document().edit("Change", [](Project& project) { project.seed += 1; });
        auto& view = bench.find<Viewport>();
        QVERIFY(bench.settle() && eventually([&] { return view.isAtRest(); }));
        Workbench other(bench.project());
        const QImage complete = other.picture();
        QVERIFY(eventually([&] { return view.grabFramebuffer() == complete; }));
    }
};

SCARP_SUITE(ScaleTest)

} // namespace scarp::test

#include "scale_test.moc"
