#include "tests/support/suite.h"
#include "tests/ui/workbench.h"
#include "ui/widgets/step_bars.h"
#include "ui/widgets/target_histogram.h"

#include <QApplication>
#include <QLabel>
#include <QSlider>

#include <numeric>

namespace scarp::test {

class TuningTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workbench> bench_;

    void select(const std::string& stageId) const {
        bench_->clickStage(stageId);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); // The form before.
    }

    QString caption() const { return bench_->find<QLabel>("scrubberCaption").text(); }

    std::size_t pieces() const {
        return bench_->result().figures("merge").value_or(StageFigures()).items;
    }

private slots:
    void init() {
        bench_ = std::make_unique<Workbench>();
        bench_->window().document().edit("Keep the stages that make pieces", [](Project& project) {
            project.recipe.stages.resize(project.recipe.indexOf("tiers") + 1);
        });
        QVERIFY(bench_->settle());
    }

    void cleanup() { bench_.reset(); }

    void barsAreReorderedAddedAndRemoved() {
        select("cut");
        auto& bars = bench_->find<StepBars>();
        const auto at = [&](std::size_t bar) { return bars.slot(bar).center().toPoint(); };
        const int undoSteps = bench_->undoSteps();
        HeldButton held(bars, at(0));
        held.moveBy(at(2) - at(0));
        QVERIFY(bench_->setting("cut", "steps").startsWith("0.7, 0.5, 1,"));
        held.moveBy(at(0) - at(2));
        held.release();
        QCOMPARE(bench_->setting("cut", "steps"), "auto");

        typeInto(bench_->find("cut.steps"), "30, 20, 10");
        drag(bars, at(0), at(2) - at(0) + QPoint(0, 6));
        QCOMPARE(bench_->setting("cut", "steps"), "20, 10, 30 m");
        QCOMPARE(bench_->undoSteps(), undoSteps + 2);
        click(bars, {at(1).x(), bars.height() - 8});
        QCOMPARE(bench_->setting("cut", "steps"), "20, 30 m");

        for (const auto& [key, modifier, steps] :
             {std::tuple{Qt::Key_Insert, Qt::NoModifier, "20, 30, 15 m"},
              {Qt::Key_Left, Qt::ControlModifier, "20, 15, 30 m"},
              {Qt::Key_Left, Qt::NoModifier, "20, 15, 30 m"},
              {Qt::Key_Up, Qt::NoModifier, "22, 15, 30 m"},
              {Qt::Key_Delete, Qt::NoModifier, "15, 30 m"}}) {
            QTest::keyClick(&bars, key, modifier);
            QCOMPARE(bench_->setting("cut", "steps"), steps);
        }
    }

    void theCoresFollowTheSteps() {
        select("cut");
        const ShownPlot& shown = bench_->find<StepBars>().plot();
        QVERIFY(eventually([&] { return shown.current; }));
        QCOMPARE(shown.plot.counts.size(), 6);
        typeInto(bench_->find("cut.steps"), "90, 1");
        QVERIFY(!shown.current);
        QVERIFY(eventually([&] { return shown.current; }));
        QVERIFY(shown.plot.counts.size() == 2 && shown.plot.counts[0] == 0 &&
                shown.plot.counts[1] > 0);
        bench_->trigger("bypassStage");
        QVERIFY(eventually([&] { return shown.plot.counts.empty(); }));
        QVERIFY(!bench_->find("play").isEnabled());
    }

    void theCutPlaysEachStepAndStops() {
        select("cut");
        typeInto(bench_->find("cut.steps"), "3, 1");
        QVERIFY(bench_->settle());
        std::vector<int> views;
        const QObject listener;
        connect(&bench_->result(), &LiveResult::pictureChanged, &listener,
                [&] { views.push_back(bench_->result().picture().source.view); });
        click(bench_->find("play"));
        QCOMPARE(caption(), "Step 1: cores at 3 m");
        QVERIFY(eventually([&] { return caption() == "Result"; }) && bench_->settle());
        QCOMPARE(views, std::vector({1, 2, 0}));
        QCOMPARE(bench_->result().picture().source.displayed,
                 bench_->project().recipe.indexOf("cut"));
    }

    void aTargetIsDraggedAsOneUndoStep() {
        select("merge");
        auto& histogram = bench_->find<TargetHistogram>("merge.area.histogram");
        const ShownPlot& shown = histogram.plot();
        QVERIFY(eventually([&] { return shown.current; }));
        const auto at = [&](double amount) { return QPoint(qRound(histogram.xOf(amount)), 40); };
        const Project start = bench_->project();
        const int undoSteps = bench_->undoSteps();
        const std::size_t before = pieces();

        HeldButton held(histogram, at(0.1));
        held.moveBy({-9, 0});
        QVERIFY(bench_->project() != start);
        QTest::keyClick(&histogram, Qt::Key_Escape);
        held.release();
        QVERIFY(bench_->project() == start);

        drag(histogram, at(1), at(20) - at(1), Qt::LeftButton, Qt::ControlModifier);
        QCOMPARE(bench_->setting("merge", "area"), "20 rocks");
        QCOMPARE(bench_->undoSteps(), undoSteps + 1);
        QVERIFY(bench_->settle() && eventually([&] { return shown.current; }));
        QVERIFY(pieces() < before);
        QCOMPARE(std::accumulate(shown.plot.counts.begin(), shown.plot.counts.end(), 0), pieces());

        drag(bench_->find("merge.aspect.histogram"), {60, 40}, {-900, 0});
        QCOMPARE(bench_->setting("merge", "aspect"), "1");
    }

    void roundsAreScrubbedInAnyColouring() {
        select("merge");
        typeInto(bench_->find("merge.area"), "20");
        QVERIFY(bench_->settle());
        const Project project = bench_->project();
        auto& slider = bench_->find<QSlider>("scrubber");
        turnWheel(slider, {5, 5}, -1);
        QCOMPARE(caption(), "Step by step");
        drag(slider, {slider.width() - 2, 5}, {-slider.width(), 0});
        QCOMPARE(caption(), "Before merging");
        const QImage unmerged = bench_->picture();
        QTest::keyClick(&slider, Qt::Key_Right);
        QVERIFY(caption().startsWith("Round 1 of ") && bench_->picture() != unmerged);

        const QWidget& legend = bench_->find("legend");
        QVERIFY(!legend.isVisible());
        for (const auto& [name, label] :
             {std::pair{"Size", "128 m²"}, {"Aspect", "4 : 1"}, {"Facing", "West"}}) {
            choose(bench_->find("colouring"), name);
            QVERIFY(bench_->settle() && legend.isVisible());
            QVERIFY(legend.accessibleDescription().contains(label));
        }
        QVERIFY(caption().startsWith("Round 1 of ") && bench_->project() == project);
        bench_->clickStage("mask", StageList::Part::Display);
        QVERIFY(bench_->settle() && !legend.isVisible());
    }
};

SCARP_SUITE(TuningTest)

} // namespace scarp::test

#include "tuning_test.moc"
