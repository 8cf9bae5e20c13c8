#include "core/stages/registry.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/dialogs/contact_sheet/contact_sheet.h"
#include "ui/viewport/hud.h"
#include "ui/viewport/tool_strip.h"
#include "ui/viewport/viewport.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/theme.h"

#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QTest>
#include <QToolButton>

namespace scarp::test {

class ReviewTest : public QObject {
    Q_OBJECT

    static void addBookmark(const WindowFixture& app, const QString& name) {
        app.trigger("addBookmark");
        auto* dialog = app.dialog<QInputDialog>();
        QVERIFY(dialog != nullptr);
        dialog->setTextValue(name);
        dialog->accept();
    }

    static QImage pictureOfTile(const ContactSheet& sheet, int index) {
        const auto& tile = named<QToolButton>(sheet, QString("sheet.%1").arg(index));
        return tile.icon().pixmap(tile.iconSize()).toImage();
    }

private slots:
    void theSunMovesWithoutChangingTheProject() {
        const WindowFixture app;
        const QImage first = app.picture();
        app.trigger("lightWall");
        const QImage lit = app.picture();
        QVERIFY(lit != first);
        app.trigger("sun");
        typeInto(app.find("sun.elevation"), "10");
        app.find("sunPopup").close();
        QVERIFY(app.picture() != lit && app.find<Viewport>().sun().elevation == 10);
        QCOMPARE(app.undoSteps(), 0);
    }

    void aBookmarkKeepsTheViewAndTheSun() {
        const WindowFixture app;
        auto& view = app.find<Viewport>();
        drag(view, {100, 100}, {60, 20});
        view.setSun({10, 50});
        const Camera marked = view.camera();
        addBookmark(app, "Wall & foot");
        QVERIFY(!app.result().isBusy());
        app.trigger("topView");
        view.setSun({});
        QAction* entry = app.find<QMenu>("bookmarks").actions().back();
        QCOMPARE(entry->iconText(), "Wall & foot");
        entry->trigger();
        QVERIFY(view.camera().target().isApprox(marked.target(), 1e-4F) &&
                view.sun() == (Sun{10, 50}));

        const WindowFixture reopened(app.project());
        QVERIFY(reopened.find<Viewport>().camera().eye().isApprox(marked.eye(), 1e-4F));

        app.trigger("topView");
        addBookmark(app, "Wall & foot");
        QVERIFY(app.project().bookmarks.size() == 1 && app.project().bookmarks[0].pitch == 90);
        app.find<QMenu>("deleteBookmark").actions().at(0)->trigger();
        QVERIFY(app.project().bookmarks.empty() && app.undoSteps() == 3);
    }

    void theContactSheetShowsBookmarks() {
        const WindowFixture app;
        addBookmark(app, "air");
        app.trigger("topView");
        addBookmark(app, "top");
        app.trigger("contactSheet");
        const auto& sheet = *app.dialog<ContactSheet>();
        QVERIFY(eventually([&] { return sheet.isDone(); }));
        QVERIFY(pictureOfTile(sheet, 0) != pictureOfTile(sheet, 1));
        click(named(sheet, "sheet.0"));
        QVERIFY(app.dialog<ContactSheet>() == nullptr && app.find<Viewport>().camera().pitch() < 1);
    }

    void aClickOnTheContactSheetTakesAValue() {
        const WindowFixture app;
        app.trigger("contactSheet");
        const auto& sheet = *app.dialog<ContactSheet>();
        QCOMPARE(named<QLineEdit>(sheet, "sheet.values").text(), "0; 1; 2; 3; 4; 5");
        choose(named(sheet, "sheet.subject"), "Rock size");
        typeInto(named(sheet, "sheet.values"), "4; much");
        QVERIFY(sheet.findChild<QWidget*>("sheet.0") == nullptr);
        typeInto(named(sheet, "sheet.values"), "4, 9,5");
        QVERIFY(eventually([&] { return sheet.isDone(); }));
        QVERIFY(pictureOfTile(sheet, 0) != pictureOfTile(sheet, 1) && app.undoSteps() == 0);
        const QString caption = named<QToolButton>(sheet, "sheet.1").text();
        click(named(sheet, "sheet.1"));
        QVERIFY(app.settle() && app.project().firstLayer().rockSize == 9.5 && app.undoSteps() == 1);
        QCOMPARE(caption, QString("9.5 m  (%1 rocks)").arg(app.result().totals()->placements));
    }

    void changesShowUntilTheNextExport() {
        WindowFixture app;
        const auto card = [&] {
            app.picture();
            return app.find<Hud>().content().changes;
        };
        app.trigger("changes");
        QCOMPARE(card().title, "There is no export to compare with");
        app.exportTo(app.pathOf("rocks.json"));
        QVERIFY(eventually([&] { return card().value("Added") == "0"; }));
        app.window().document().editLayer("Seed", [](Layer& layer) { layer.seed = 3; });
        QVERIFY(card().value("Added").toInt() > 0 && card().value("Removed").toInt() > 0);
        const QImage marked = app.picture();
        app.trigger("exportAgain");
        QVERIFY(eventually([&] { return card().value("Added") == "0"; }));
        QVERIFY(app.picture() != marked);
    }

    void noticesAndToolsLeaveTheViewWhereItIs() {
        WindowFixture app;
        const auto placeOf = [&](const QWidget& widget) {
            QApplication::processEvents();
            return QRect(widget.mapTo(&app.window(), QPoint()), widget.size());
        };
        const QRect view = placeOf(app.find<Viewport>());
        const QRect strip = placeOf(app.find<ToolStrip>());
        app.find<NoticeBar>("conflicts").hold("Keep or drop them.", "Review");
        app.trigger("moveTool");
        QVERIFY(eventually([&] { return app.find("notices").height() > 20; }));
        QVERIFY(placeOf(app.find<Viewport>()) == view && placeOf(app.find<ToolStrip>()) == strip);
        QVERIFY(app.find("selection").isVisible() &&
                !placeOf(app.find("toolOptions")).intersects(view));
        app.find<NoticeBar>("conflicts").clear();
        QVERIFY(eventually([&] { return app.find("notices").height() == 0; }));
    }

    void everyStageHasADiagramOfItsOwn() {
        std::vector<QImage> seen;
        for (const StageType& type : stageTypes()) {
            const QImage diagram =
                theme::diagram("stage_" + QString::fromStdString(type.id)).pixmap(42, 28).toImage();
            QVERIFY2(!diagram.isNull() && std::ranges::count(seen, diagram) == 0, type.id.c_str());
            seen.push_back(diagram);
        }
    }
};

SCARP_SUITE(ReviewTest)

} // namespace scarp::test

#include "review_test.moc"
