#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/workbench.h"

#include <QMenu>
#include <QMessageBox>
#include <QSplitter>

namespace scarp::test {

class SafetyTest : public QObject {
    Q_OBJECT

    static qsizetype autosaves(const Scratch& user) {
        return QDir(nativeText(user / "recovery")).entryList({"*.scarp"}).size();
    }

private slots:
    void workIsRecoveredButNeverFromAWindowThatIsOpen() {
        const Scratch user;
        std::optional<Workbench> first(std::in_place, user.folder());
        first->trigger("saveProject");
        first->answerFileDialog(user / "work.scarp");
        typeInto(first->find("simple.seed"), "41");
        const Project unsaved = first->project();
        QVERIFY(eventually([&] { return autosaves(user) == 1; }));
        {
            Workbench second(user.folder());
            QVERIFY(second.dialog<QMessageBox>() == nullptr);
            QVERIFY(second.window().close());
        }
        first.reset(); // Without being closed.

        Workbench(user.folder()).answerQuestion("Later");
        Workbench next(user.folder());
        QVERIFY(next.dialog<QMessageBox>() != nullptr);
        QVERIFY(next.dialog<QMessageBox>()->text().contains("work.scarp"));
        next.answerQuestion("Recover");
        QVERIFY(next.project() == unsaved && next.window().isWindowModified());
        QCOMPARE(autosaves(user), 1);
        next.trigger("saveProject");
        QCOMPARE(loadProject(user / "work.scarp").seed, 41);
        QCOMPARE(autosaves(user), 0);
    }

    void workThatIsGivenUpIsNotOfferedAgain() {
        const Scratch user;
        user.write("recovery/torn.scarp", "{");
        Workbench(user.folder()).answerQuestion("Recover");
        QCOMPARE(autosaves(user), 1);
        Workbench bench(user.folder());
        bench.answerQuestion("Discard");
        QCOMPARE(autosaves(user), 0);
        typeInto(bench.find("simple.seed"), "41");
        QVERIFY(eventually([&] { return autosaves(user) == 1; }));
        bench.window().close();
        bench.answerQuestion("Don't Save");
        QCOMPARE(autosaves(user), 0);
    }

    void anAutosaveThatCannotWorkSaysSo() {
        const Scratch user;
        user.write("recovery", "a file where the folder should be");
        const Workbench bench(user.folder());
        typeInto(bench.find("simple.seed"), "41");
        QVERIFY(eventually([&] { return bench.notice("failure").startsWith("Autosave"); }));
    }

    void recentFilesAndTheLayoutAreRemembered() {
        const Scratch user;
        QList<int> columns;
        {
            Workbench bench(user.folder());
            typeInto(bench.find("simple.seed"), "41");
            bench.trigger("saveProject");
            bench.answerFileDialog(user / "R&D.scarp");
            bench.window().resize(900, 530);
            auto& splitter = *qobject_cast<QSplitter*>(bench.window().centralWidget());
            const QList<int> before = splitter.sizes();
            drag(*splitter.handle(2), {0, 50}, {60, 0});
            columns = splitter.sizes();
            QVERIFY(columns[1] > before[1]);
            QVERIFY(bench.window().close());
        }
        Workbench bench(user.folder());
        QCOMPARE(bench.window().height(), 530);
        QCOMPARE(qobject_cast<QSplitter*>(bench.window().centralWidget())->sizes()[1], columns[1]);
        auto& recent = bench.find<QMenu>("recent");
        recent.popup({});
        QVERIFY(recent.actions().at(0)->text().endsWith("R&&D.scarp"));
        QVERIFY(recent.actions().at(1)->text().endsWith("hills.r32"));
        QTest::keyClick(&recent, Qt::Key_1);
        QCOMPARE(bench.project().seed, 41);
    }

    void theSettingsOfTheFirstVersionAreRead() {
        const Scratch user;
        user.write("settings.ini", bytesOfFile(toPath(SCARP_SAMPLES "/settings_v1.ini")));
        user.write("recovery/c2b6859690744e93bf39e4c03d75b19b.scarp", {});
        UserSettings settings(user.folder());
        QCOMPARE(settings.language(), "zh_CN");
        QCOMPARE(settings.recentFiles(), QStringList({"/maps/canyon.scarp", "/maps/coast.r16"}));
        Document document(exampleProject());
        const auto copy = Autosave(document, settings).leftBehind();
        QVERIFY(copy && copy->origin == "/maps/canyon.scarp");
    }

    void longWorkShowsAndCanBeStopped() {
        const Workbench bench;
        typeInto(bench.find("rockSize"), "0.3"); // Many thousands of rocks.
        QVERIFY(eventually([&] { return bench.find("progress").isVisible(); }));
        click(bench.find("stop"));
        QVERIFY(bench.result().isCancelled() && !bench.result().areTotalsCurrent());
        click(bench.find("stop"));
        QVERIFY(bench.result().isBusy());

        bench.exportTo(bench.pathOf("rocks.json"));
        click(bench.find("stop"));
        QVERIFY(eventually([&] { return bench.notice("failure").contains("stopped"); }));
        QVERIFY(!std::filesystem::exists(bench.pathOf("rocks.json")));

        bench.trigger("undo"); // The export's settings.
        bench.trigger("undo");
        QVERIFY(bench.settle() && bench.result().areTotalsCurrent());
        QVERIFY(!bench.find("progress").isVisible());
    }
};

SCARP_SUITE(SafetyTest)

} // namespace scarp::test

#include "safety_test.moc"
