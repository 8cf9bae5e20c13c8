#include "core/io/project/project_file.h"
#include "core/stages/registry.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/base/qt_text.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/step_bars.h"

#include <QComboBox>
#include <QLabel>

namespace scarp::test {

using Part = StageList::Part;

class StagesTest : public QObject {
    Q_OBJECT

private slots:
    void itOpensOnTheDressedExample() {
        WindowFixture app(exampleProject());
        QVERIFY(app.result().shownResult().overlay->rocks->size() > 100);
        QCOMPARE(app.find<QLabel>("rocks").text(),
                 countText(app.result().shownResult().overlay->rocks->size()));
        QVERIFY(app.find<QLabel>("cover").text().chopped(1).toDouble() > 80);
        for (const char* figure : {"rocks", "cover", "spill", "floating", "triangles"}) {
            QVERIFY2(app.find(figure).isVisible(), figure);
            QVERIFY2(app.find<QLabel>(figure).text().front().isDigit(), figure);
        }
        QVERIFY(!app.window().isWindowModified());
        const QSize least = app.window().minimumSizeHint();
        QVERIFY(least.width() <= 1366 && least.height() <= 700);
    }

    void eachStageHasItsOwnPictureAndTheCameraStays() {
        const WindowFixture app;
        const Camera camera = app.find<Viewport>().camera();
        std::vector<QImage> seen;
        for (const char* id : {"mask", "cut", "fracture", "formations", "merge", "strips", "edges",
                               "segments", "runs", "blocks", "match", "seat"}) {
            app.clickStage(id, Part::Display);
            const QImage picture = app.picture();
            QVERIFY(app.result().shownResult().source.displayed ==
                    app.project().firstLayer().recipe.indexOf(id));
            QVERIFY2(seen.empty() || seen.back() != picture, id);
            seen.push_back(picture);
        }
        QCOMPARE(app.find<StageList>().currentRow(), 0);
        QVERIFY(app.find<Viewport>().camera() == camera);
        QCOMPARE(app.undoSteps(), 0);
    }

    void draggingAStepChangesThePictureAsOneUndoStep() {
        WindowFixture app;
        app.clickStage("cut");
        app.clickStage("cut", Part::Display);
        typeInto(app.find("cut.steps"), "2");
        const QImage before = app.picture();
        auto& bars = app.find<StepBars>();
        HeldButton held(bars, bars.slot(0).center().toPoint());
        held.moveBy({0, -10});
        held.moveBy({0, -10});
        QVERIFY(app.settle());
        QVERIFY(eventually([&] { return app.find<Viewport>().picture() != before; }));
        held.release();
        QCOMPARE(app.undoSteps(), 2);
        app.trigger("undo");
        QCOMPARE(app.setting("cut", "steps"), "2 m");
        QCOMPARE(app.picture(), before);
    }

    void draggingAMergeTargetChangesThePicture() {
        WindowFixture app;
        app.clickStage("merge");
        click(app.find("displaySelected"));
        const QImage before = app.picture();
        const std::size_t pieces = app.result().figures("merge").value_or(StageFigures()).items;
        drag(app.find("merge.area"), {10, 5}, {250, 0});
        const auto& rows = app.find<StageList>().rows();
        QVERIFY(!rows[1].outOfDate &&
                rows[app.project().firstLayer().recipe.indexOf("merge")].outOfDate);
        QVERIFY(app.picture() != before);
        QVERIFY(app.result().figures("merge").value_or(StageFigures()).items < pieces);
        QVERIFY(std::none_of(rows.begin(), rows.end(), std::mem_fn(&StageRow::outOfDate)));
        QVERIFY(app.window().isWindowModified());
        click(app.find("merge.area.reset"));
        QVERIFY(app.find("merge.area.reset").isHidden());
    }

    void aCancelledDragLeavesNoStep() {
        WindowFixture app;
        HeldButton held(app.find("rockSize"), {10, 5});
        held.moveBy({40, 0});
        QCOMPARE(app.project().firstLayer().rockSize, 10.0);
        QTest::keyClick(&app.find("rockSize"), Qt::Key_Escape);
        held.release();
        QCOMPARE(app.project().firstLayer().rockSize, 6.0);
        QCOMPARE(app.undoSteps(), 0);
        QVERIFY(!app.window().isWindowModified());
    }

    void eachStepOfTheCutCanBeShown() {
        const WindowFixture app;
        app.clickStage("cut");
        app.trigger("displayStage");
        typeInto(app.find("cut.steps"), "3, 1");
        const QImage result = app.picture();
        auto& views = app.find<QComboBox>("views");
        QVERIFY(views.isVisible() && views.count() >= 3);
        choose(views, views.itemText(1));
        const QImage first = app.picture();
        app.trigger("nextView");
        QVERIFY(first != result && app.picture() != first);
    }

    void theListIsEditedAndUndone() {
        const WindowFixture app;
        const Project start = app.project();
        app.clickStage("fracture");
        app.trigger("add.cut");
        typeInto(app.find("cut2.steps"), "1");
        app.trigger("duplicateStage");
        QCOMPARE(app.stageIds().mid(0, 5),
                 QStringList({"mask", "cut", "fracture", "cut2", "cut3"}));
        QCOMPARE(app.setting("cut3", "steps"), "1 m");

        auto& list = app.find<StageList>();
        const auto dragRow = [&](int from, int to) {
            const QPoint grip = list.partRect(from, Part::Node).center();
            drag(*list.viewport(), grip, list.partRect(to, Part::Node).center() - grip);
        };
        dragRow(4, 1);
        app.clickStage("cut2");
        app.trigger("removeStage");
        QCOMPARE(app.stageIds().mid(0, 4), QStringList({"mask", "cut3", "cut", "fracture"}));

        const Project valid = app.project();
        dragRow(0, 2);
        QVERIFY(app.project() == valid);
        QVERIFY(app.notice("stageRefusal").contains("mask must come before"));

        QCOMPARE(app.undoSteps(), 5);
        for (int step = 0; step < 5; ++step) {
            app.trigger("undo");
        }
        QVERIFY(app.project() == start);
        app.trigger("redo");
        QVERIFY(app.stageIds().contains("cut2"));
    }

    void aBypassedStageStarvesThoseAfterIt() {
        const WindowFixture app;
        app.clickStage("mask", Part::Bypass);
        QVERIFY(app.settle());
        const auto& rows = app.find<StageList>().rows();
        QVERIFY(rows[0].bypassed && !rows[1].warning.isEmpty());
        QCOMPARE(app.find<QLabel>("rocks").text(), "0");
        QVERIFY(app.find("warnings").isVisible());
    }

    void everyParameterGetsAControlEvenFromAnEmptyList_data() {
        QTest::addColumn<QStringList>("leftOut");
        QTest::newRow("cliffs") << QStringList{"lines", "edging"};
        QTest::newRow("lines") << QStringList{"mask", "edges", "match"};
    }

    void everyParameterGetsAControlEvenFromAnEmptyList() {
        QFETCH(QStringList, leftOut);
        WindowFixture app;
        app.window().document().edit("", [](Project& project) { project.markup.waterLevel = 12; });
        while (!app.stageIds().isEmpty()) {
            app.trigger("removeStage");
        }
        QVERIFY(app.settle() && app.result().isShownResultCurrent());
        for (const StageType& type : stageTypes()) {
            if (leftOut.contains(toText(type.id))) {
                continue;
            }
            app.trigger("add." + toText(type.id));
            for (const Parameter& parameter : type.parameters) {
                const QWidget& control = app.find(toText(type.id + "." + parameter.key));
                QVERIFY(control.parentWidget()->toolTip().contains(
                    toText(parameter.help).toHtmlEscaped()));
            }
        }
        QVERIFY(app.settle());
        QVERIFY(app.result().totals().value_or(Totals()).rocks > 0);
        app.trigger("add." + leftOut.front());
        QVERIFY(app.notice("stageRefusal").contains("a layer each"));
    }

    void presetAndSeedAreAtHand() {
        const WindowFixture app;
        auto& presets = app.find<QComboBox>("preset");
        const QImage before = app.picture();
        click(app.find("reroll"));
        QVERIFY(app.project().firstLayer().seed != 0 && app.picture() != before);
        choose(presets, "Classic");
        QCOMPARE(app.setting("cut", "steps"), "6, 4, 2, 1 cells");
        QCOMPARE(app.project().firstLayer().rockSize, 6.0);
        typeInto(app.find("mask.slope"), "50");
        QCOMPARE(presets.currentIndex(), -1);
    }
};

SCARP_SUITE(StagesTest)

} // namespace scarp::test

#include "stages_test.moc"
