#include "core/stages/registry.h"
#include "tests/support/suite.h"
#include "tests/ui/workbench.h"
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
        Workbench bench(exampleProject());
        QVERIFY(bench.result().picture().overlay->rocks->size() > 100);
        QCOMPARE(bench.find<QLabel>("rocks").text(),
                 countText(bench.result().picture().overlay->rocks->size()));
        QVERIFY(bench.find<QLabel>("cover").text().chopped(1).toDouble() > 80);
        for (const char* figure : {"rocks", "cover", "spill", "floating", "triangles"}) {
            QVERIFY2(bench.find(figure).isVisible(), figure);
            QVERIFY2(bench.find<QLabel>(figure).text().front().isDigit(), figure);
        }
        QVERIFY(!bench.window().isWindowModified());
        const QSize least = bench.window().minimumSizeHint();
        QVERIFY(least.width() <= 1366 && least.height() <= 700);
    }

    void eachStageHasItsOwnPictureAndTheCameraStays() {
        const Workbench bench;
        const Camera camera = bench.find<Viewport>().camera();
        std::vector<QImage> seen;
        for (const char* id : {"mask", "cut", "merge", "tiers", "strips", "edges", "segments",
                               "runs", "blocks", "masses", "match", "seat"}) {
            bench.clickStage(id, Part::Display);
            const QImage picture = bench.picture();
            QVERIFY(bench.result().picture().source.displayed ==
                    bench.project().recipe.indexOf(id));
            QVERIFY2(seen.empty() || seen.back() != picture, id);
            seen.push_back(picture);
        }
        QCOMPARE(bench.find<StageList>().currentRow(), 0);
        QVERIFY(bench.find<Viewport>().camera() == camera);
        QCOMPARE(bench.undoSteps(), 0);
    }

    void draggingAStepChangesThePictureAsOneUndoStep() {
        Workbench bench;
        bench.clickStage("cut");
        bench.clickStage("cut", Part::Display);
        typeInto(bench.find("cut.steps"), "2");
        const QImage before = bench.picture();
        auto& bars = bench.find<StepBars>();
        HeldButton held(bars, bars.slot(0).center().toPoint());
        held.moveBy({0, -10});
        held.moveBy({0, -10});
        QVERIFY(bench.settle());
        QVERIFY(bench.find<Viewport>().grabCompleteFrame() != before);
        held.release();
        QCOMPARE(bench.undoSteps(), 2);
        bench.trigger("undo");
        QCOMPARE(bench.setting("cut", "steps"), "2 m");
        QCOMPARE(bench.picture(), before);
    }

    void draggingAMergeTargetChangesThePicture() {
        Workbench bench;
        bench.clickStage("merge");
        click(bench.find("displaySelected"));
        const QImage before = bench.picture();
        const std::size_t pieces = bench.result().figures("merge").value_or(StageFigures()).items;
        drag(bench.find("merge.area"), {10, 5}, {250, 0});
        const auto& rows = bench.find<StageList>().rows();
        QVERIFY(!rows[1].outOfDate && rows[bench.project().recipe.indexOf("merge")].outOfDate);
        QVERIFY(bench.picture() != before);
        QVERIFY(bench.result().figures("merge").value_or(StageFigures()).items < pieces);
        QVERIFY(std::none_of(rows.begin(), rows.end(), std::mem_fn(&StageRow::outOfDate)));
        QVERIFY(bench.window().isWindowModified());
        click(bench.find("merge.area.reset"));
        QVERIFY(bench.find("merge.area.reset").isHidden());
    }

    void aCancelledDragLeavesNoStep() {
        Workbench bench;
        HeldButton held(bench.find("rockSize"), {10, 5});
        held.moveBy({40, 0});
        QCOMPARE(bench.project().rockSize, 10.0);
        QTest::keyClick(&bench.find("rockSize"), Qt::Key_Escape);
        held.release();
        QCOMPARE(bench.project().rockSize, 6.0);
        QCOMPARE(bench.undoSteps(), 0);
        QVERIFY(!bench.window().isWindowModified());
    }

    void eachStepOfTheCutCanBeShown() {
        const Workbench bench;
        bench.clickStage("cut");
        bench.trigger("displayStage");
        typeInto(bench.find("cut.steps"), "3, 1");
        const QImage result = bench.picture();
        auto& views = bench.find<QComboBox>("views");
        QVERIFY(views.isVisible() && views.count() >= 3);
        choose(views, views.itemText(1));
        const QImage first = bench.picture();
        bench.trigger("nextView");
        QVERIFY(first != result && bench.picture() != first);
    }

    void theListIsEditedAndUndone() {
        const Workbench bench;
        const Project start = bench.project();
        bench.clickStage("merge");
        bench.trigger("add.cut");
        typeInto(bench.find("cut2.steps"), "1");
        bench.trigger("duplicateStage");
        QCOMPARE(bench.stageIds().mid(0, 5), QStringList({"mask", "cut", "merge", "cut2", "cut3"}));
        QCOMPARE(bench.setting("cut3", "steps"), "1 m");

        auto& list = bench.find<StageList>();
        const auto dragRow = [&](int from, int to) {
            const QPoint grip = list.partRect(from, Part::Node).center();
            drag(*list.viewport(), grip, list.partRect(to, Part::Node).center() - grip);
        };
        dragRow(4, 1);
        bench.clickStage("cut2");
        bench.trigger("removeStage");
        QCOMPARE(bench.stageIds().mid(0, 4), QStringList({"mask", "cut3", "cut", "merge"}));

        const Project valid = bench.project();
        dragRow(0, 2);
        QVERIFY(bench.project() == valid);
        QVERIFY(bench.notice("stageRefusal").contains("mask must come before"));

        QCOMPARE(bench.undoSteps(), 5);
        for (int step = 0; step < 5; ++step) {
            bench.trigger("undo");
        }
        QVERIFY(bench.project() == start);
        bench.trigger("redo");
        QVERIFY(bench.stageIds().contains("cut2"));
    }

    void aBypassedStageStarvesThoseAfterIt() {
        const Workbench bench;
        bench.clickStage("mask", Part::Bypass);
        QVERIFY(bench.settle());
        const auto& rows = bench.find<StageList>().rows();
        QVERIFY(rows[0].bypassed && !rows[1].warning.isEmpty());
        QCOMPARE(bench.find<QLabel>("rocks").text(), "0");
        QVERIFY(bench.find("warnings").isVisible());
    }

    void everyParameterGetsAControlEvenFromAnEmptyList() {
        const Workbench bench;
        while (!bench.stageIds().isEmpty()) {
            bench.trigger("removeStage");
        }
        QVERIFY(bench.settle() && bench.result().isPictureCurrent());
        for (const StageType& type : stageTypes()) {
            bench.trigger("add." + toText(type.id));
            for (const Parameter& parameter : type.parameters) {
                const QWidget& control = bench.find(toText(type.id + "." + parameter.key));
                QVERIFY(control.parentWidget()->toolTip().contains(
                    toText(parameter.help).toHtmlEscaped()));
            }
        }
        QVERIFY(bench.settle());
        QVERIFY(bench.result().totals().value_or(Totals()).rocks > 0);
    }

    void presetAndSeedAreAtHand() {
        const Workbench bench;
        auto& presets = bench.find<QComboBox>("preset");
        const QImage before = bench.picture();
        click(bench.find("reroll"));
        QVERIFY(bench.project().seed != 0 && bench.picture() != before);
        choose(presets, "Classic");
        QCOMPARE(bench.setting("cut", "steps"), "6, 4, 2, 1 cells");
        QCOMPARE(bench.project().rockSize, 6.0);
        typeInto(bench.find("mask.slope"), "50");
        QCOMPARE(presets.currentIndex(), -1);
    }
};

SCARP_SUITE(StagesTest)

} // namespace scarp::test

#include "stages_test.moc"
