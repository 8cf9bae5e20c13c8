#include "core/edits/hand_edit.h"
#include "core/io/library/library_file.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/workbench.h"
#include "ui/library/library_panel.h"
#include "ui/library/prefab_grid.h"

#include <QCheckBox>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>

namespace scarp::test {

/// With the library open on the rocks bar, cube and post, from the folder "set".
class LibraryBench : public Workbench {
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
    PrefabTraits traits(int prefab) const {
        return settle() ? result().evaluation().scene.traitsOf(prefab) : PrefabTraits();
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
        const LibraryBench bench;
        const auto library = bench.result().evaluation().scene.library;
        const auto comesToLookTall = [&](bool tall) {
            return eventually([&] {
                const QRect area = inkedArea(bench.entries()[0].portrait);
                return !area.isEmpty() && (area.height() > area.width()) == tall;
            });
        };
        QVERIFY(comesToLookTall(false));
        bench.clickTile(0);
        QCOMPARE(bench.find<LibraryPanel>().currentPrefab(), "bar");
        typeInto(bench.find("prefab.weight"), "2.5");
        typeInto(bench.find("prefab.largest"), "6");
        typeInto(bench.find("prefab.smallest"), "7");
        click(bench.find("prefab.stretch.set"));
        click(bench.find("prefab.rubble"));
        choose(bench.find("prefab.front"), "+X");
        choose(bench.find("prefab.up"), "-X");
        PrefabTraits wanted;
        wanted.weight = 2.5;
        wanted.smallest = wanted.largest = 7;
        wanted.stretch = 1.2;
        wanted.roles.rubble = false;
        wanted.up = Axis::MinusX;
        QVERIFY(bench.traits(0) == wanted && bench.traits(1) == PrefabTraits());
        QVERIFY(bench.result().evaluation().scene.library == library);
        QVERIFY(comesToLookTall(true));

        bench.trigger("resetTraits");
        QVERIFY(bench.project().library == LibrarySettings());
        QCOMPARE(bench.text("prefab.largest"), "Any size");
        bench.trigger("undo");
        QCOMPARE(bench.text("prefab.largest"), "7 m");
    }

    void aSelectionIsEditedTogether() {
        const LibraryBench bench;
        QWidget& weight = bench.find("prefab.weight");
        bench.clickTile(1);
        typeInto(weight, "3");
        click(bench.find("prefab.mass"));
        bench.clickTile(0, Qt::ControlModifier);
        QCOMPARE(bench.text("prefab.weight"), "Mixed");
        QCOMPARE(bench.find<QCheckBox>("prefab.mass").checkState(), Qt::PartiallyChecked);

        const Project mixed = bench.project();
        const int steps = bench.undoSteps();
        HeldButton held(weight, {20, 8});
        held.moveBy({40, 0});
        QVERIFY(bench.project() != mixed);
        QTest::keyClick(&weight, Qt::Key_Escape);
        held.release();
        QVERIFY(bench.project() == mixed && bench.undoSteps() == steps);

        typeInto(weight, "1");
        click(bench.find("prefab.mass"));
        QVERIFY(bench.project().library == LibrarySettings());
        drag(weight, {20, 8}, {60, 0});
        QCOMPARE(bench.undoSteps(), steps + 3);
        typeInto(bench.find("prefab.unity"), "Assets\\Rocks\\{name}.prefab");
        click(bench.find("prefab.unityHalfTurn"));
        QCOMPARE(bench.traits(1).assets.at(Engine::Unity), "Assets/Rocks/cube.prefab");
        QCOMPARE(bench.text("prefab.unity"), "Assets/Rocks/{name}.prefab");
        QVERIFY(bench.traits(0).unityHalfTurn && bench.traits(0).weight == 2);
        QVERIFY(bench.traits(2) == PrefabTraits());
    }

    void useIsCountedAndWhatIsLackingIsSaid() {
        const LibraryBench bench;
        bench.clickTile(1);
        const auto count =
            std::ranges::count(bench.result().evaluation().rocks(), 1, &Placement::prefab);
        QVERIFY(count > 0);
        QVERIFY(eventually(
            [&] { return bench.text("prefabUse").startsWith(countText(count) + " placed"); }));

        typeInto(bench.find("prefab.weight"), "0");
        QVERIFY(eventually([&] { return bench.text("prefabUse") == "Not used on this terrain"; }));
        bench.clickTile(0);
        typeInto(bench.find("prefab.weight"), "0");
        QVERIFY(
            eventually([&] { return bench.text("wantedRocks").contains("Long rocks, about"); }));
    }

    void rocksAreRemovedAndRestored() {
        const LibraryBench bench;
        bench.drop({bench.writeRock("slab.obj", {6, 5, 2})}, bench.grid());
        QVERIFY(bench.lists("bar cube post slab"));
        bench.clickTile(1, Qt::ControlModifier);
        bench.trigger("removePrefabs");
        QVERIFY(bench.lists("bar post"));
        QVERIFY(bench.project().rocks == std::vector{bench.pathOf("set")});
        bench.trigger("restorePrefabs");
        QVERIFY(bench.lists("bar cube post") && bench.project().library == LibrarySettings());

        bench.trigger("withBuiltinRocks");
        QVERIFY(bench.settle() && bench.entries().size() > 10);
        bench.grid().selectAll();
        bench.trigger("removePrefabs");
        SCARP_VERIFY_CONTAINS(bench.notice("failure"), "at least one rock");
        QCOMPARE(bench.project().rocks.size(), 1);
    }

    void theViewportsToolsTakeTheSelectedRock() {
        LibraryBench bench;
        bench.addTower();
        bench.clickTile(2);
        bench.trigger("placePrefab");
        QVERIFY(bench.find<QAction>("placeTool").isChecked());
        QCOMPARE(bench.find<QComboBox>("hero.prefab").currentText(), "post");
        bench.clickTile(3);
        QCOMPARE(bench.find<QComboBox>("hero.prefab").currentText(), "tower");
        bench.trigger("editLibraryAssembly");
        QVERIFY(bench.find<QAction>("moveTool").isChecked() && !bench.project().edits.empty());
    }

    void anAssemblyIsRenamedWithItsUsesAndDeleted() {
        LibraryBench bench;
        bench.addTower();
        typeInto(bench.find("prefab.weight"), "4");
        bench.window().document().edit("", [](Project& project) {
            HandEdit hero;
            hero.id = 1;
            hero.rock = NamedRock{"tower", {40, 10, 40}};
            project.edits.put(hero);
            project.markup.zones.push_back({"zone", {}, {"bar", "tower"}});
        });
        bench.renameTo("Cube");
        SCARP_VERIFY_CONTAINS(bench.notice("failure"), "already has");
        bench.renameTo("<b>塔");
        QVERIFY(bench.lists("bar cube post <b>塔"));
        QCOMPARE(bench.traits(3).weight, 4);
        QCOMPARE(bench.project().edits.find(1)->rock.value_or(NamedRock()).prefab, "<b>塔");
        QCOMPARE(bench.project().markup.zones.at(0).prefabs.at(1), "<b>塔");
        bench.trigger("removePrefabs");
        QVERIFY(bench.lists("bar cube post") && bench.project().library == LibrarySettings());
    }

    void aSavedLibraryIsSharedAndWatched() {
        LibraryBench bench;
        bench.addTower();
        bench.clickTile(0);
        typeInto(bench.find("prefab.godot"), "res://bar.tscn");
        const Project before = bench.project();
        const Path file = bench.pathOf("studio.scarplib");
        bench.saveLibrary("studio.txt");
        SCARP_VERIFY_CONTAINS(bench.notice("failure"), "must end in .scarplib");
        QVERIFY(bench.project() == before);
        bench.saveLibrary("studio");
        QVERIFY(bench.project().rocks == std::vector{file} &&
                bench.project().library == LibrarySettings());
        QVERIFY((loadLibraryFile(file) == LibraryFile{before.rocks, before.library}));
        bench.trigger("undo");
        QVERIFY(bench.project() == before);
        bench.trigger("redo");
        QVERIFY(bench.settle());

        // A colleague changes the file, under what this project has said of the same rock.
        typeInto(bench.find("prefab.weight"), "2");
        QCOMPARE(bench.text("librarySource"), "studio.scarplib, with changes in this project");
        bench.write("studio.scarplib", bytesOf(file).replace("bar.tscn", "beam.tscn"));
        QVERIFY(eventually([&] { return bench.text("prefab.godot") == "res://beam.tscn"; }));
        QCOMPARE(bench.traits(0).weight, 2);
        bench.clickTile(3);
        bench.renameTo("stack");
        QVERIFY(bench.lists("bar cube post stack"));

        std::filesystem::remove(bench.pathOf("set/bar.obj"));
        QVERIFY(bench.lists("cube post stack bar") && !bench.entries().back().prefab);
        SCARP_VERIFY_CONTAINS(bench.result().warnings().join(' '), "goes without \"bar\"");
        bench.saveLibrary("copy.scarplib");
        const LibrarySettings saved = loadLibraryFile(bench.pathOf("copy.scarplib")).settings;
        QVERIFY(saved.assemblies.size() == 1 && saved.assemblies[0].members.size() == 2);
        QCOMPARE(saved.traitsOf("bar", false).weight, 2);

        bench.window().document().edit("", [](Project& project) { project.rocks.clear(); });
        bench.drop({file}, bench.find("viewport"));
        QVERIFY(bench.lists("cube post tower bar"));
    }
};

SCARP_SUITE(LibraryPanelTest)

} // namespace scarp::test

#include "library_panel_test.moc"
