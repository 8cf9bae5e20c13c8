#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/workbench.h"
#include "ui/widgets/scrub_field.h"

#include <QComboBox>
#include <QInputDialog>
#include <QMessageBox>

namespace scarp::test {

class FirstMinuteTest : public QObject {
    Q_OBJECT

    static QListWidgetItem* tile(const Workbench& bench, const QString& name) {
        return bench.find<QListWidget>("gallery").findItems(name, Qt::MatchExactly).value(0);
    }

    static void clickTile(const Workbench& bench, const QString& name) {
        auto& gallery = bench.find<QListWidget>("gallery");
        QVERIFY(tile(bench, name) != nullptr);
        gallery.scrollToItem(tile(bench, name));
        click(*gallery.viewport(), gallery.visualItemRect(tile(bench, name)).center());
    }

    static void answerName(const Workbench& bench, const QString& name) {
        QVERIFY(bench.dialog<QInputDialog>() != nullptr);
        typeInto(named<QLineEdit>(*bench.dialog<QInputDialog>()), name);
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
    void sixControlsComeFirstAndTheStagesAreOneClickDeeper() {
        const Scratch user;
        {
            const Workbench bench(user.folder());
            QVERIFY(bench.find("simplePanel").isVisible() && !bench.find<StageList>().isVisible());
            QCOMPARE(bench.find("simplePanel").findChildren<ScrubField*>().size(), 6);
            drag(bench.find("simple.slope"), {20, 8}, {40, 0});
            QVERIFY(bench.setting("mask", "slope").toDouble() > 40);
            QCOMPARE(bench.undoSteps(), 1);
            typeInto(bench.find("simple.rockSize"), "9");
            typeInto(bench.find("simple.coverage"), "70");
            typeInto(bench.find("simple.variety"), "20");
            typeInto(bench.find("simple.sink"), "50");
            click(bench.find("simple.reroll"));
            QCOMPARE(bench.setting("seat", "coverage") + bench.setting("match", "variety") +
                         bench.setting("seat", "sink"),
                     "702050");
            QVERIFY(bench.project().rockSize == 9 && bench.project().seed != 0);

            click(*qobject_cast<QWidget*>(
                bench.find<QAction>("showStages").associatedObjects().last()));
            QVERIFY(!bench.find("simplePanel").isVisible() && bench.find<StageList>().isVisible());
            bench.clickStage("match");
            bench.clickStage("match", StageList::Part::Bypass);
            QVERIFY(!bench.find("simple.variety").isEnabled() &&
                    bench.find("simple.sink").isEnabled());
        }
        const Workbench again(user.folder());
        QVERIFY(again.find<StageList>().isVisible());
        again.clickStage("cut", StageList::Part::Display);
        again.trigger("showStages");
        QVERIFY(again.settle() && again.result().picture().overlay->rocks != nullptr);
        again.trigger("displayPrevious");
        QVERIFY(again.find<StageList>().isVisible());
    }

    void thumbnailsTellPresetsAndStagesApart() {
        const Scratch user;
        const Workbench bench(user.folder());
        const auto& gallery = bench.find<QListWidget>("gallery");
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

        bench.trigger("showStages");
        const auto of = [&](const char* id) {
            return bench.find<StageList>().rows()[bench.project().recipe.indexOf(id)].thumbnail;
        };
        QVERIFY(eventually([&] { return !of("seat").isNull(); }));
        QVERIFY(difference(of("mask"), of("tiers")) > 0.05 &&
                difference(of("tiers"), of("seat")) > 0.05);
        QVERIFY(of("rubble").isNull());
        const QImage before = of("mask");
        typeInto(bench.find("mask.slope"), "85");
        QVERIFY(eventually([&] { return of("mask") != before; }));
    }

    void aPresetIsSavedRenamedExportedDeletedAndImported() {
        const Scratch user;
        const Workbench bench(user.folder());
        clickTile(bench, "Classic");
        QCOMPARE(bench.setting("cut", "steps"), "6, 4, 2, 1 cells");
        QCOMPARE(tile(bench, "Classic")->checkState(), Qt::Checked);
        QVERIFY(!bench.find<QAction>("deletePreset").isEnabled());
        typeInto(bench.find("simple.sink"), "60");
        QCOMPARE(tile(bench, "Classic")->checkState(), Qt::Unchecked);
        const Project look = bench.project();
        bench.trigger("keepPreset");
        answerName(bench, "../<b>Sea: cliffs");
        QCOMPARE(loadPreset(user / "presets/_b_Sea_cliffs.json").name, "../<b>Sea: cliffs");

        bench.trigger("renamePreset");
        answerName(bench, "ledges");
        QVERIFY(bench.notice("failure").contains("already a preset called Ledges"));
        bench.trigger("renamePreset");
        answerName(bench, "Coast");
        clickTile(bench, "Default");
        typeInto(bench.find("simple.rockSize"), "9");
        clickTile(bench, "Coast");
        QVERIFY(bench.project() == look);
        QCOMPARE(bench.find<QComboBox>("preset").currentText(), "Coast");

        bench.trigger("exportPreset");
        bench.answerFileDialog(bench.pathOf("shared.json"));
        bench.trigger("deletePreset");
        bench.answerQuestion("Cancel");
        QVERIFY(tile(bench, "Coast") != nullptr);
        bench.trigger("deletePreset");
        bench.answerQuestion("Delete");
        QVERIFY(tile(bench, "Coast") == nullptr && std::filesystem::is_empty(user / "presets"));
        for (const char* name : {"Coast", "Coast 2"}) {
            bench.trigger("importPreset");
            bench.answerFileDialog(bench.pathOf("shared.json"));
            QVERIFY(tile(bench, name) != nullptr);
        }

        typeInto(bench.find("simple.rockSize"), "7");
        bench.trigger("keepPreset");
        answerName(bench, "Coast");
        QVERIFY(loadPreset(user / "presets/Coast.json").rockSize == 6);
        bench.answerQuestion("Replace");
        QVERIFY(loadPreset(user / "presets/Coast.json").rockSize == 7);
    }

    void theGalleryFollowsItsFolderAndNamesABadFile() {
        const Scratch user;
        user.write("presets/torn.json", "{");
        const Workbench bench(user.folder());
        QVERIFY(bench.notice("failure").contains("torn.json"));
        savePreset({"From a friend", {}, 5, bench.project().recipe}, user / "presets/gift.json");
        QVERIFY(eventually([&] { return tile(bench, "From a friend") != nullptr; }));
    }
};

SCARP_SUITE(FirstMinuteTest)

} // namespace scarp::test

#include "first_minute_test.moc"
