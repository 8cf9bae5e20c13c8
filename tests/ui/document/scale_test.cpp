#include "core/io/files/file_batch.h"
#include "core/io/project/project_file.h"
#include "core/placement/rocks.h"
#include "tests/support/pipeline.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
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

    static std::vector<Placement> rocksNear(const ShownResult& picture, float corner) {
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
        std::vector<ShownResult> parts;
        bool partsWereCounted = false;
        connect(&result, &LiveResult::shownResultChanged, this, [&] {
            if (result.shownResult().scene.previewBounds) {
                parts.push_back(result.shownResult());
                partsWereCounted = partsWereCounted || result.areTotalsCurrent() ||
                                   result.isShownResultCurrent() || result.currentStages() > 0;
            }
        });
        QVERIFY(eventually([&] { return !result.isBusy(); }));
        const ShownResult first = result.shownResult();
        QVERIFY(!parts.empty() && !first.scene.previewBounds && !rocksNear(first, 40).empty());
        QVERIFY(rocksNear(parts.back(), 40).empty());
        QVERIFY(identical(rocksNear(parts.back(), 500), rocksNear(first, 500)));

        // A stage that has not been timed counts as slow.
        parts.clear();
        result.lookAt({50, 50});
        document.edit({}, [](Project& project) {
            project.firstLayer().rockSize = 5;
            project.firstLayer().recipe.stages.front().id = "renamed";
        });
        QVERIFY(eventually([&] { return !result.isBusy(); }) && !parts.empty());
        QVERIFY(identical(rocksNear(parts.back(), 40), rocksNear(result.shownResult(), 40)));
        QVERIFY(identical(rocksNear(parts.back(), 500), rocksNear(first, 500)));
        QVERIFY(!partsWereCounted);
        const Project& project = document.project();
        QVERIFY(identical(*result.shownResult().overlay->rocks,
                          finalRocks(Evaluator().evaluate(SceneLoader().load(project).scene,
                                                          project.firstLayer().recipe))));
    }

    void theCacheKeepsToTheLimitThatTheUserChose() {
        const QTemporaryDir user;
        const Path folder = pathFromText(user.path().toStdString());
        {
            WindowFixture app(folder);
            QVERIFY(app.settle());
            const std::size_t present = app.result().cachedBytes();
            app.window().document().edit(
                "Change", [](Project& project) { project.firstLayer().rockSize *= 2; });
            QVERIFY(app.settle());
            app.trigger("undo");
            QVERIFY(app.settle() && app.result().cachedBytes() > present);
            app.trigger("cache.0");
            QVERIFY(eventually([&] { return app.result().cachedBytes() == present; }));
        }
        QVERIFY(WindowFixture(folder).find<QAction>("cache.0").isChecked());
    }

    void frameFiguresShowOnRequest() {
        const WindowFixture app;
        app.picture();
        const Card& card = app.find<Hud>().content().frame;
        QVERIFY(card.title.isEmpty());
        app.trigger("frameFigures");
        QVERIFY(card.value("Draw calls").toInt() > 3 && card.value("Rocks drawn") != "0");
    }

    void hurriedFramesReachTheCompletePicture() {
        WindowFixture app;
        app.picture();
        app.window().document().edit("Change",
                                     [](Project& project) { project.firstLayer().seed += 1; });
        auto& view = app.find<Viewport>();
        QVERIFY(app.settle() && eventually([&] { return view.isAtRest(); }));
        WindowFixture other(app.project());
        const QImage complete = other.picture();
        QVERIFY(eventually([&] { return view.picture() == complete; }));
    }
};

SCARP_SUITE(ScaleTest)

} // namespace scarp::test

#include "scale_test.moc"
