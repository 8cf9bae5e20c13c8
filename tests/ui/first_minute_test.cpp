#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/widgets/scrub_field.h"

#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QMessageBox>

namespace scarp::test {

class FirstMinuteTest : public QObject {
    Q_OBJECT

    static QListWidgetItem* tile(const WindowFixture& app, const QString& name) {
        return app.find<QListWidget>("gallery").findItems(name, Qt::MatchExactly).value(0);
    }

    static void clickTile(const WindowFixture& app, const QString& name) {
        auto& gallery = app.find<QListWidget>("gallery");
        QVERIFY(tile(app, name) != nullptr);
        gallery.scrollToItem(tile(app, name));
        click(*gallery.viewport(), gallery.visualItemRect(tile(app, name)).center());
    }

    static void answerName(const WindowFixture& app, const QString& name) {
        QVERIFY(app.dialog<QInputDialog>() != nullptr);
        typeInto(named<QLineEdit>(*app.dialog<QInputDialog>()), name);
    }

    /// The share of the pixels that differ plainly.
    static double difference(const QImage& one, const QImage& other) {
        int count = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x) {
                count += std::abs(qRed(one.pixel(x, y)) - qRed(other.pixel(x, y))) > 24 ? 1 : 0;
            }
        }
        return 1.0 * count / one.width() / one.height();
    }

private slots:
    void theMainControlsComeFirstAndTheStagesAreOneClickDeeper() {
        const Scratch user;
        {
            const WindowFixture app(user.folder());
            QVERIFY(app.find("simplePanel").isVisible() && !app.find<StageList>().isVisible());
            QCOMPARE(std::ranges::count_if(app.find("simplePanel").findChildren<ScrubField*>(),
                                           &QWidget::isVisible),
                     8);
            drag(app.find("simple.slope"), {20, 8}, {40, 0});
            QVERIFY(app.setting("mask", "slope").toDouble() > 40);
            QCOMPARE(app.undoSteps(), 1);
            typeInto(app.find("simple.rockSize"), "9");
            typeInto(app.find("simple.coverage"), "70");
            typeInto(app.find("simple.variety"), "20");
            typeInto(app.find("simple.sink"), "50");
            typeInto(app.find("simple.proportion"), "3");
            QCOMPARE(app.setting("merge", "proportion"), "3");
            click(app.find("simple.reroll"));
            QCOMPARE(app.setting("seat", "coverage") + app.setting("match", "variety") +
                         app.setting("seat", "sink"),
                     "702050");
            QVERIFY(app.project().firstLayer().rockSize == 9 &&
                    app.project().firstLayer().seed != 0);

            click(*qobject_cast<QWidget*>(
                app.find<QAction>("showStages").associatedObjects().last()));
            QVERIFY(!app.find("simplePanel").isVisible() && app.find<StageList>().isVisible());
            app.clickStage("match");
            app.clickStage("match", StageList::Part::Bypass);
            QVERIFY(!app.find("simple.variety").isEnabled() && app.find("simple.sink").isEnabled());
        }
        const WindowFixture again(user.folder());
        QVERIFY(again.find<StageList>().isVisible());
        again.clickStage("cut", StageList::Part::Display);
        again.trigger("showStages");
        QVERIFY(again.settle() && again.result().shownResult().overlay->rocks != nullptr);
        again.trigger("displayPrevious");
        QVERIFY(again.find<StageList>().isVisible());
    }

    void thumbnailsTellPresetsApart() {
        const Scratch user;
        const WindowFixture app(user.folder());
        const auto& gallery = app.find<QListWidget>("gallery");
        const auto picture = [&](int row) {
            return gallery.item(row)->data(Qt::DecorationRole).value<QImage>();
        };
        QCOMPARE(gallery.count(), std::ssize(builtinPresets()));
        for (int row = 0; row < gallery.count(); ++row) {
            QVERIFY(eventually([&] { return !picture(row).isNull(); }));
            for (int other = 0; other < row; ++other) {
                QVERIFY(difference(picture(row), picture(other)) > 0.2);
            }
        }
    }

    void aPresetIsSavedRenamedExportedDeletedAndImported() {
        const Scratch user;
        const WindowFixture app(user.folder());
        clickTile(app, "Classic");
        QCOMPARE(app.setting("cut", "steps"), "6, 4, 2, 1 cells");
        QCOMPARE(tile(app, "Classic")->checkState(), Qt::Checked);
        QVERIFY(!app.find<QAction>("deletePreset").isEnabled());
        typeInto(app.find("simple.sink"), "60");
        QCOMPARE(tile(app, "Classic")->checkState(), Qt::Unchecked);
        const Project look = app.project();
        app.trigger("keepPreset");
        answerName(app, "../<b>Sea: cliffs");
        QCOMPARE(loadPreset(user / "presets/_b_Sea_cliffs.json").name, "../<b>Sea: cliffs");

        app.trigger("renamePreset");
        answerName(app, "ledges");
        QVERIFY(app.notice("failure").contains("already a preset called Ledges"));
        app.trigger("renamePreset");
        answerName(app, "Coast");
        clickTile(app, "Default");
        typeInto(app.find("simple.rockSize"), "9");
        clickTile(app, "Coast");
        QVERIFY(app.project().firstLayer().recipe == look.firstLayer().recipe);
        QCOMPARE(app.project().firstLayer().rockSize, 9);
        app.find<QCheckBox>("simple.keepRockSize").click();
        clickTile(app, "Coast");
        QVERIFY(app.project() == look);
        QCOMPARE(app.find<QComboBox>("preset").currentText(), "Coast");

        app.trigger("exportPreset");
        app.answerFileDialog(app.pathOf("shared.json"));
        app.trigger("deletePreset");
        app.answerQuestion("Cancel");
        QVERIFY(tile(app, "Coast") != nullptr);
        app.trigger("deletePreset");
        app.answerQuestion("Delete");
        QVERIFY(tile(app, "Coast") == nullptr && std::filesystem::is_empty(user / "presets"));
        for (const char* name : {"Coast", "Coast 2"}) {
            app.trigger("importPreset");
            app.answerFileDialog(app.pathOf("shared.json"));
            QVERIFY(tile(app, name) != nullptr);
        }

        typeInto(app.find("simple.rockSize"), "7");
        app.trigger("keepPreset");
        answerName(app, "Coast");
        QVERIFY(loadPreset(user / "presets/Coast.json").rockSize == 6);
        app.answerQuestion("Replace");
        QVERIFY(loadPreset(user / "presets/Coast.json").rockSize == 7);
    }

    void theGalleryFollowsItsFolderAndNamesABadFile() {
        const Scratch user;
        user.write("presets/torn.json", "{");
        const WindowFixture app(user.folder());
        QVERIFY(app.notice("failure").contains("torn.json"));
        savePreset({"From a friend", {}, 5, app.project().firstLayer().recipe},
                   user / "presets/gift.json");
        QVERIFY(eventually([&] { return tile(app, "From a friend") != nullptr; }));
    }
};

SCARP_SUITE(FirstMinuteTest)

} // namespace scarp::test

#include "first_minute_test.moc"
