#include "core/io/project/project_file.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"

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
        std::optional<WindowFixture> first(std::in_place, user.folder());
        first->trigger("saveProject");
        first->answerFileDialog(user / "work.scarp");
        typeInto(first->find("simple.seed"), "41");
        const Project unsaved = first->project();
        QVERIFY(eventually([&] { return autosaves(user) == 1; }));
        {
            WindowFixture second(user.folder());
            QVERIFY(second.dialog<QMessageBox>() == nullptr);
            QVERIFY(second.window().close());
        }
        first.reset(); // Without being closed.

        WindowFixture(user.folder()).answerQuestion("Later");
        WindowFixture next(user.folder());
        QVERIFY(next.dialog<QMessageBox>() != nullptr);
        QVERIFY(next.dialog<QMessageBox>()->text().contains("work.scarp"));
        next.answerQuestion("Recover");
        QVERIFY(next.project() == unsaved && next.window().isWindowModified());
        QCOMPARE(autosaves(user), 1);
        next.trigger("saveProject");
        QCOMPARE(loadProject(user / "work.scarp").firstLayer().seed, 41);
        QCOMPARE(autosaves(user), 0);
    }

    void workThatIsGivenUpIsNotOfferedAgain() {
        const Scratch user;
        user.write("recovery/torn.scarp", "{");
        WindowFixture(user.folder()).answerQuestion("Recover");
        QCOMPARE(autosaves(user), 1);
        WindowFixture app(user.folder());
        app.answerQuestion("Discard");
        QCOMPARE(autosaves(user), 0);
        typeInto(app.find("simple.seed"), "41");
        QVERIFY(eventually([&] { return autosaves(user) == 1; }));
        app.window().close();
        app.answerQuestion("Don't Save");
        QCOMPARE(autosaves(user), 0);
    }

    void workThatIsUndoneLeavesNoCopy() {
        const Scratch user;
        const WindowFixture app(user.folder());
        typeInto(app.find("simple.seed"), "41");
        QVERIFY(eventually([&] { return autosaves(user) == 1; }));
        app.trigger("undo");
        QVERIFY(eventually([&] {
            return QDir(nativeText(user / "recovery")).isEmpty() &&
                   user.read("settings.ini").find("recovery") == std::string::npos;
        }));
    }

    void anAutosaveThatCannotWorkSaysSo() {
        const Scratch user;
        user.write("recovery", "a file where the folder should be");
        const WindowFixture app(user.folder());
        typeInto(app.find("simple.seed"), "41");
        QVERIFY(eventually([&] { return app.notice("failure").startsWith("Autosave"); }));
    }

    void recentFilesAndTheLayoutAreRemembered() {
        const Scratch user;
        QList<int> columns;
        {
            WindowFixture app(user.folder());
            typeInto(app.find("simple.seed"), "41");
            app.trigger("saveProject");
            app.answerFileDialog(user / "R&D.scarp");
            app.window().resize(900, 530);
            auto& splitter = *qobject_cast<QSplitter*>(app.window().centralWidget());
            const QList<int> before = splitter.sizes();
            drag(*splitter.handle(2), {0, 50}, {60, 0});
            columns = splitter.sizes();
            QVERIFY(columns[1] > before[1]);
            QVERIFY(app.window().close());
        }
        WindowFixture app(user.folder());
        QCOMPARE(app.window().height(), 530);
        QCOMPARE(qobject_cast<QSplitter*>(app.window().centralWidget())->sizes()[1], columns[1]);
        auto& recent = app.find<QMenu>("recent");
        recent.popup({});
        QVERIFY(recent.actions().at(0)->text().endsWith("R&&D.scarp"));
        QVERIFY(recent.actions().at(1)->text().endsWith("hills.r32"));
        QTest::keyClick(&recent, Qt::Key_1);
        QCOMPARE(app.project().firstLayer().seed, 41);
    }

    void eachChangedSettingReachesTheDiskWhileScarpRuns() {
        const Scratch user;
        user.write("settings.ini", "[General]\nversion=1\n");
        UserSettings settings(user.folder());
        for (const std::string language : {"zh_CN", "en_GB", "de_DE"}) {
            settings.setLanguage(toText(language));
            QVERIFY(eventually(
                [&] { return user.read("settings.ini").find(language) != std::string::npos; }));
            QTest::qWait(20); // So that the next change is not written with this one.
        }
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
        const WindowFixture app;
        typeInto(app.find("rockSize"), "0.3"); // Many thousands of rocks.
        QVERIFY(eventually([&] { return app.find("progress").isVisible(); }));
        click(app.find("stop"));
        QVERIFY(app.result().isCancelled() && !app.result().areTotalsCurrent());
        click(app.find("stop"));
        QVERIFY(app.result().isBusy());

        app.exportTo(app.pathOf("rocks.json"));
        click(app.find("stop"));
        QVERIFY(eventually([&] { return app.notice("failure").contains("stopped"); }));
        QVERIFY(!std::filesystem::exists(app.pathOf("rocks.json")));

        app.trigger("undo"); // The export's settings.
        app.trigger("undo");
        QVERIFY(app.settle() && app.result().areTotalsCurrent());
        QVERIFY(!app.find("progress").isVisible());
    }
};

SCARP_SUITE(SafetyTest)

} // namespace scarp::test

#include "safety_test.moc"
