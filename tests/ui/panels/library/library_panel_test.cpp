#include "core/io/library/library_file.h"
#include "core/model/edits/hand_edit.h"
#include "core/placement/rocks.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/window_fixture.h"
#include "ui/panels/library/library_panel.h"
#include "ui/panels/library/prefab_grid.h"

#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>

namespace scarp::test {

/// With the library open on the rocks bar, cube and post, from the folder "set".
class LibraryBench : public WindowFixture {
public:
    LibraryBench() {
        writeRock("set/bar.obj", {9, 3, 3});
        writeRock("set/cube.obj", {5, 5, 4});
        writeRock("set/post.obj", {3, 8, 3});
        trigger("showLibrary");
        drop({pathOf("set")}, grid());
        QVERIFY(lists("bar cube post"));
    }

    PrefabGrid& grid() const { return find<PrefabGrid>(); }

    const std::vector<LibraryModel::Entry>& entries() const {
        return dynamic_cast<const LibraryModel&>(*grid().model()).entries();
    }

    /// Waits for exactly these names, and for the result.
    [[nodiscard]] bool lists(const QString& names) const {
        return eventually([&] {
            QStringList listed;
            for (const auto& entry : entries()) {
                listed.append(toText(entry.name));
            }
            return listed.join(' ') == names && !result().isBusy();
        });
    }

    void clickTile(int row, Qt::KeyboardModifiers modifiers = {}) const {
        const QModelIndex index = grid().model()->index(row, 0);
        grid().scrollTo(index);
        HeldButton(*grid().viewport(), grid().visualRect(index).center(), Qt::LeftButton, modifiers)
            .release();
    }

    /// As the stages get them.
    PrefabRules prefabRules(int prefab) const {
        return settle() ? result().evaluation().scene.prefabRulesOf(prefab) : PrefabRules();
    }

    QString text(const QString& widget) const { return find(widget).property("text").toString(); }

    void addTower() {
        window().document().edit("", [](Project& project) {
            project.library.put({"tower", {{"cube"}, {"bar", {0, 4, 0}}}});
        });
        QVERIFY(lists("bar cube post tower"));
    }

    void renameTo(const QString& name) const {
        trigger("renameAssembly");
        auto* asking = dialog<QInputDialog>();
        QVERIFY(asking != nullptr);
        asking->setTextValue(name);
        asking->accept();
    }

    void saveLibrary(const std::string& name) const {
        trigger("saveLibrary");
        // As typing would; the dialog suggests the library in use.
        named<QListView>(*dialog<QFileDialog>(), "listView").clearSelection();
        answerFileDialog(pathOf(name));
    }
};

namespace {

/// Of the pixels that are not clear.
QRect inkedArea(const QImage& picture) {
    QRect area;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            area |= qAlpha(picture.pixel(x, y)) > 0 ? QRect(x, y, 1, 1) : QRect();
        }
    }
    return area;
}

} // namespace

class LibraryPanelTest : public QObject {
    Q_OBJECT

private slots:
    void traitsReachTheSceneAndTheThumbnail() {
        const LibraryBench app;
        const auto library = app.result().evaluation().scene.library;
        const auto comesToLookTall = [&](bool tall) {
            return eventually([&] {
                const QRect area = inkedArea(app.entries()[0].thumbnail);
                return !area.isEmpty() && (area.height() > area.width()) == tall;
            });
        };
        QVERIFY(comesToLookTall(false));
        app.clickTile(0);
        QCOMPARE(app.find<LibraryPanel>().currentPrefab(), "bar");
        typeInto(app.find("prefab.weight"), "2.5");
        typeInto(app.find("prefab.family"), " granite");
        typeInto(app.find("prefab.largest"), "6");
        typeInto(app.find("prefab.smallest"), "7");
        click(app.find("prefab.stretch.set"));
        click(app.find("prefab.rubble"));
        choose(app.find("prefab.front"), "+X");
        choose(app.find("prefab.up"), "-X");
        PrefabRules wanted;
        wanted.weight = 2.5;
        wanted.family = "granite";
        wanted.smallest = wanted.largest = 7;
        wanted.stretch = 1.2;
        wanted.roles.rubble = false;
        wanted.up = Axis::MinusX;
        QVERIFY(app.prefabRules(0) == wanted && app.prefabRules(1) == PrefabRules());
        QVERIFY(app.result().evaluation().scene.library == library);
        QVERIFY(comesToLookTall(true));

        app.trigger("resetTraits");
        QVERIFY(app.project().library == LibrarySettings());
        QCOMPARE(app.text("prefab.largest"), "Any size");
        app.trigger("undo");
        QCOMPARE(app.text("prefab.largest"), "7 m");
    }

    void aSelectionIsEditedTogether() {
        const LibraryBench app;
        QWidget& weight = app.find("prefab.weight");
        app.clickTile(1);
        typeInto(weight, "3");
        click(app.find("prefab.mass"));
        app.clickTile(0, Qt::ControlModifier);
        QCOMPARE(app.text("prefab.weight"), "Mixed");
        QCOMPARE(app.find<QCheckBox>("prefab.mass").checkState(), Qt::PartiallyChecked);

        const Project mixed = app.project();
        const int steps = app.undoSteps();
        HeldButton held(weight, {20, 8});
        held.moveBy({40, 0});
        QVERIFY(app.project() != mixed);
        QTest::keyClick(&weight, Qt::Key_Escape);
        held.release();
        QVERIFY(app.project() == mixed && app.undoSteps() == steps);

        typeInto(weight, "1");
        click(app.find("prefab.mass"));
        QVERIFY(app.project().library == LibrarySettings());
        drag(weight, {20, 8}, {60, 0});
        QCOMPARE(app.undoSteps(), steps + 3);
        typeInto(app.find("prefab.unity"), "Assets\\Rocks\\{name}.prefab");
        click(app.find("prefab.unityHalfTurn"));
        QCOMPARE(app.prefabRules(1).assets.at(Engine::Unity), "Assets/Rocks/cube.prefab");
        QCOMPARE(app.text("prefab.unity"), "Assets/Rocks/{name}.prefab");
        QVERIFY(app.prefabRules(0).unityHalfTurn && app.prefabRules(0).weight == 2);
        QVERIFY(app.prefabRules(2) == PrefabRules());
    }

    void useIsCountedAndWhatIsLackingIsSaid() {
        const LibraryBench app;
        app.clickTile(1);
        const auto count =
            std::ranges::count(finalRocks(app.result().evaluation()), 1, &Placement::prefab);
        QVERIFY(count > 0);
        QVERIFY(eventually(
            [&] { return app.text("prefabUse").startsWith(countText(count) + " placed"); }));

        typeInto(app.find("prefab.weight"), "0");
        QVERIFY(eventually([&] { return app.text("prefabUse") == "Not used on this terrain"; }));
        app.clickTile(0);
        typeInto(app.find("prefab.weight"), "0");
        QVERIFY(eventually([&] { return app.text("wantedRocks").contains("Long rocks, about"); }));
    }

    void rocksAreRemovedAndRestored() {
        const LibraryBench app;
        app.drop({app.writeRock("slab.obj", {6, 5, 2})}, app.grid());
        QVERIFY(app.lists("bar cube post slab"));
        app.clickTile(1, Qt::ControlModifier);
        app.trigger("removePrefabs");
        QVERIFY(app.lists("bar post"));
        QVERIFY(app.project().rocks == std::vector{app.pathOf("set")});
        app.trigger("restorePrefabs");
        QVERIFY(app.lists("bar cube post") && app.project().library == LibrarySettings());

        app.trigger("withBuiltinRocks");
        QVERIFY(app.settle() && app.entries().size() > 10);
        app.grid().selectAll();
        app.trigger("removePrefabs");
        SCARP_VERIFY_CONTAINS(app.notice("failure"), "at least one rock");
        QCOMPARE(app.project().rocks.size(), 1);
    }

    void theViewportsToolsTakeTheSelectedRock() {
        LibraryBench app;
        app.addTower();
        app.clickTile(2);
        app.trigger("placePrefab");
        QVERIFY(app.find<QAction>("placeTool").isChecked());
        QCOMPARE(app.find<QComboBox>("hero.prefab").currentText(), "post");
        app.clickTile(3);
        QCOMPARE(app.find<QComboBox>("hero.prefab").currentText(), "tower");
        app.trigger("editLibraryAssembly");
        QVERIFY(app.find<QAction>("moveTool").isChecked() && !app.project().edits.empty());
    }

    void anAssemblyIsRenamedWithItsUsesAndDeleted() {
        LibraryBench app;
        app.addTower();
        typeInto(app.find("prefab.weight"), "4");
        app.window().document().edit("", [](Project& project) {
            HandEdit hero;
            hero.id = 1;
            hero.rock = NamedRock{"tower", {40, 10, 40}};
            project.edits.put(hero);
            project.markup.zones.push_back({"zone", {}, {"bar", "tower"}});
        });
        app.renameTo("Cube");
        SCARP_VERIFY_CONTAINS(app.notice("failure"), "already has");
        app.renameTo("<b>塔");
        QVERIFY(app.lists("bar cube post <b>塔"));
        QCOMPARE(app.prefabRules(3).weight, 4);
        QCOMPARE(app.project().edits.find(1)->rock.value_or(NamedRock()).prefab, "<b>塔");
        QCOMPARE(app.project().markup.zones.at(0).prefabs.at(1), "<b>塔");
        app.trigger("removePrefabs");
        QVERIFY(app.lists("bar cube post") && app.project().library == LibrarySettings());
    }

    void aSavedLibraryIsSharedAndWatched() {
        LibraryBench app;
        app.addTower();
        app.clickTile(0);
        typeInto(app.find("prefab.godot"), "res://bar.tscn");
        const Project before = app.project();
        const Path file = app.pathOf("studio.scarplib");
        app.saveLibrary("studio.txt");
        SCARP_VERIFY_CONTAINS(app.notice("failure"), "must end in .scarplib");
        QVERIFY(app.project() == before);
        app.saveLibrary("studio");
        QVERIFY(app.project().rocks == std::vector{file} &&
                app.project().library == LibrarySettings());
        QVERIFY((loadLibraryFile(file) == LibraryFile{before.rocks, before.library}));
        app.trigger("undo");
        QVERIFY(app.project() == before);
        app.trigger("redo");
        QVERIFY(app.settle());

        // A colleague changes the file, under what this project has said of the same rock.
        typeInto(app.find("prefab.weight"), "2");
        QCOMPARE(app.text("librarySource"), "studio.scarplib, with changes in this project");
        app.write("studio.scarplib", bytesOf(file).replace("bar.tscn", "beam.tscn"));
        QVERIFY(eventually([&] { return app.text("prefab.godot") == "res://beam.tscn"; }));
        QCOMPARE(app.prefabRules(0).weight, 2);
        app.clickTile(3);
        app.renameTo("stack");
        QVERIFY(app.lists("bar cube post stack"));

        std::filesystem::remove(app.pathOf("set/bar.obj"));
        QVERIFY(app.lists("cube post stack bar") && !app.entries().back().prefab);
        SCARP_VERIFY_CONTAINS(app.result().warnings().join(' '), "goes without \"bar\"");
        app.saveLibrary("copy.scarplib");
        const LibrarySettings saved = loadLibraryFile(app.pathOf("copy.scarplib")).settings;
        QVERIFY(saved.assemblies.size() == 1 && saved.assemblies[0].members.size() == 2);
        QCOMPARE(saved.prefabRulesOf("bar", false).weight, 2);

        app.window().document().edit("", [](Project& project) { project.rocks.clear(); });
        app.drop({file}, app.find("viewport"));
        QVERIFY(app.lists("cube post tower bar"));
    }
};

SCARP_SUITE(LibraryPanelTest)

} // namespace scarp::test

#include "library_panel_test.moc"
