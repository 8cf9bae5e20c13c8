#include "core/io/project/preset_file.h"
#include "core/model/library/assembly.h"
#include "core/placement/rock_volume.h"
#include "tests/support/pipeline.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"
#include "tests/ui/tools/editing/rock_gestures.h"
#include "ui/document/preset_edits.h"
#include "ui/document/project_edits.h"
#include "ui/tools/editing/select_tool.h"

#include <QListWidget>
#include <QMenu>
#include <QPushButton>

namespace scarp::test {

class RockToolsTest : public QObject {
    Q_OBJECT

    /// The face looks along +Z, towards the camera, from (z 26, y 0) to (z 20, y 16).
    static TerrainPtr wallAt(float lip) {
        return terrainOf(65, 65, [=](float, float z) { return 16 * ramp(z, lip + 6, lip); });
    }

    static Vec3 onFace(float x) { return {x, 8, 23}; }

    const HandEdits& edits() const { return hand_->editor().project().edits; }
    Viewport& view() const { return hand_->view(); }
    int steps() const { return app_->window().document().history().index(); }

    Placement selectOne() const {
        const auto [rock, pixel] = hand_->targets(1, onFace(32), 0).front();
        click(view(), pixel);
        return rock;
    }

    Hash placeHero(float x) const {
        app_->trigger("placeTool");
        click(view(), hand_->pixelOf(onFace(x)));
        return *hand_->editor().selection().begin();
    }

    void resculpt(const Heightfield& terrain) const {
        app_->writeTerrain("wall.r32", terrain);
        app_->trigger("reload");
        hand_->rocks();
    }

    std::unique_ptr<WindowFixture> app_;
    std::unique_ptr<RockGestures> hand_;
    Project start_;

private slots:
    void initTestCase() {
        app_ = std::make_unique<WindowFixture>();
        hand_ = std::make_unique<RockGestures>(*app_);
        app_->trigger("showStages");
        start_ = app_->project();
        start_.firstLayer().recipe =
            findBuiltinPreset("stonework")->recipe; // Many rocks to click on a small wall.
    }

    void cleanupTestCase() { app_.reset(); }

    void init() {
        start_.heightmap = app_->writeTerrain("wall.r32", *wallAt(20));
        app_->window().document().replace(start_);
        hand_->rocks();
        app_->trigger("moveTool");
    }

    void clicksAndBoxesSelect() {
        const auto two = hand_->targets(2, onFace(32), 20);
        const auto& selection = hand_->editor().selection();
        const QImage plain = app_->picture();
        click(view(), two[0].second);
        QVERIFY(selection == RockEditor::Ids{two[0].first.id});
        QVERIFY(app_->picture() != plain);
        hand_->clickWith(two[1].second, Qt::ShiftModifier);
        QCOMPARE(selection.size(), 2);
        hand_->clickWith(two[0].second, Qt::ShiftModifier);
        QVERIFY(selection == RockEditor::Ids{two[1].first.id});
        QTest::keyClick(&view(), Qt::Key_Escape);
        QVERIFY(selection.empty());

        const int middle = hand_->pixelOf(onFace(32)).x();
        drag(view(), {1, 1}, {middle, view().height() - 2});
        QVERIFY(selection.size() > 3);
        for (const Placement& rock : hand_->editor().selected()) {
            QVERIFY(hand_->pixelOf(hand_->centreOf(rock)).x() <= middle + 1);
        }
        QCOMPARE(steps(), 0);
    }

    void theCameraKeepsItsOtherButtons() {
        for (const auto& [button, keys] : {std::pair{Qt::LeftButton, Qt::AltModifier},
                                           {Qt::MiddleButton, Qt::NoModifier},
                                           {Qt::RightButton, Qt::NoModifier}}) {
            const Camera before = view().camera();
            drag(view(), view().rect().center(), {30, 10}, button, keys);
            QVERIFY(view().camera() != before && hand_->editor().selection().empty());
        }
        QTest::keyClick(&view(), Qt::Key_Escape);
        QVERIFY(view().tool() == nullptr && app_->find<QAction>("lookTool").isChecked());
    }

    void anArrowMovesAlongItsAxisInOneStep() {
        const std::vector<Placement> before = hand_->rocks();
        const Placement rock = selectOne();
        HeldButton held(view(), hand_->gripPixel({Handle::Kind::Axis, 0}), Qt::LeftButton,
                        Qt::ControlModifier);
        held.moveBy({10, 5});
        held.moveBy({15, 0});
        const Placement shown = *findRock(*view().tool()->marks()->rocks, rock.id);
        QVERIFY(shown.position.x() > rock.position.x() + 1 && edits().empty());
        held.release();
        QVERIFY(identical(hand_->editor().selected().front(), shown));
        const Vec3 way = hand_->rock(rock.id)->position - rock.position;
        QVERIFY((way - Vec3(std::round(way.x()), 0, 0)).norm() < 1e-4F && way.x() > 1);
        QCOMPARE(steps(), 1);
        app_->trigger("undo");
        QVERIFY(identical(hand_->rocks(), before));
    }

    void escapeCancelsADrag() {
        const Placement rock = selectOne();
        HeldButton held(view(), hand_->gripPixel({Handle::Kind::Axis, 1}));
        held.moveBy({0, -30});
        QTest::keyClick(&view(), Qt::Key_Escape);
        held.moveBy({0, -5});
        held.release();
        QVERIFY(identical(*findRock(*view().tool()->marks()->rocks, rock.id), rock));
        QVERIFY(steps() == 0 && hand_->editor().selection().contains(rock.id));
    }

    void aRockSlidesOverTheGround() {
        const Placement rock = selectOne();
        const auto sunk = [&](const Placement& placed) {
            return undergroundShare(RockVolume(*hand_->editor().library()[placed.prefab], placed),
                                    *hand_->editor().scene().terrain);
        };
        const QPoint from = hand_->pixelOf(hand_->centreOf(rock));
        drag(view(), from, hand_->pixelOf({20, 0, 45}) - from);
        const Placement moved = hand_->rock(rock.id).value();
        QVERIFY((onMap(hand_->centreOf(moved)) - Vec2(20, 45)).norm() < 6);
        QVERIFY(std::abs(sunk(moved) - sunk(rock)) < 0.03F);
    }

    void ringsTurnAndHandlesScaleAboutTheMiddle() {
        const Placement rock = selectOne();
        QTest::keyClick(&view(), Qt::Key_R);
        QVERIFY(app_->find<QAction>("rotateTool").isChecked());
        drag(view(), hand_->gripPixel({Handle::Kind::Axis, 1}), {-30, 40}, Qt::LeftButton,
             Qt::ControlModifier);
        const Placement turned = hand_->rock(rock.id).value();
        const Eigen::AngleAxisf turn(turned.rotation * rock.rotation.conjugate());
        QVERIFY(std::abs(turn.axis().y()) > 0.999F && turn.angle() > radians(14));
        QVERIFY(std::abs(std::remainder(turn.angle(), radians(15))) < 1e-3F);

        app_->trigger("scaleTool");
        drag(view(), hand_->gripPixel({Handle::Kind::Axis, 1}), {0, -30});
        const Vec3 stretch = hand_->rock(rock.id)->scale.cwiseQuotient(rock.scale);
        QVERIFY(stretch.x() == 1 && stretch.y() > 1.2F && stretch.z() == 1);
        drag(view(), hand_->gripPixel({}), {-40, 0});
        const Placement scaled = hand_->rock(rock.id).value();
        QVERIFY(scaled.scale.cwiseQuotient(rock.scale).isApprox(stretch * std::exp(-40.0F / 144)));
        QVERIFY((hand_->centreOf(scaled) - hand_->centreOf(rock)).norm() < 1e-3F);
    }

    void commandsWorkByKeyMenuAndOption() {
        const Placement rock = selectOne();
        QTest::keyClick(&view(), Qt::Key_P, Qt::ControlModifier);
        QCOMPARE(edits().find(rock.id)->kind(), HandEdit::Kind::Pinned);
        QTest::keyClick(&view(), Qt::Key_N);
        QVERIFY(!identical(hand_->rock(rock.id).value(), rock));
        const std::string other =
            hand_->editor().library()[(hand_->rock(rock.id)->prefab + 1) % 3]->name;
        choose(app_->find("selectedPrefab"), toText(other));
        QCOMPARE(edits().find(rock.id)->rock->prefab, other);
        QTest::keyClick(&view(), Qt::Key_Backspace);
        QVERIFY(edits().empty() && identical(hand_->rock(rock.id).value(), rock));

        QTest::keyClick(&view(), Qt::Key_D, Qt::ControlModifier);
        QVERIFY(app_->project().firstLayer().recipe == start_.firstLayer().recipe);
        const Placement copy = hand_->editor().selected().at(0);
        QVERIFY(copy.id != rock.id && copy.prefab == rock.prefab && hand_->rock(copy.id));
        QTest::keyClick(&view(), Qt::Key_Delete);
        QVERIFY(edits().empty());

        click(view(), hand_->targets(1, onFace(32), 0).front().second, Qt::RightButton);
        auto& menu = app_->find<QMenu>("toolMenu");
        QVERIFY(menu.actions().contains(&app_->find<QAction>("deleteRocks")));
        menu.close();
        app_->trigger("deleteRocks");
        QVERIFY(!hand_->rock(rock.id));
    }

    void aWholeFormationIsSelected() {
        Project project = start_;
        project.firstLayer().recipe = builtinPresets().front().recipe;
        project.firstLayer().recipe.set("formations.size=20");
        app_->window().document().replace(project);
        hand_->rocks();
        const std::vector<Placement> rocks = *hand_->editor().rocks();
        const Placement rock = selectOne();
        app_->trigger("selectFormation");
        const auto count = std::ranges::count(rocks, rock.formation, &Placement::formation);
        QVERIFY(count > 1 && count < std::ssize(rocks));
        QCOMPARE(std::ssize(hand_->editor().selected()), count);
    }

    void heroesAreImportedFromAnEnginesFrame() {
        const QByteArray file = R"({"format": "scarp-placements", "version": 1,
            "frame": {"engine": "blender", "up": "z", "handedness": "right", "unit": "m"},
            "prefabs": [{"name": "NAME"}, {"name": "statue"}],
            "rocks": [{"id": "00000000000000a1", "prefab": 0, "position": [30, -40, 0],
                       "rotation": [0, 0, 0, 1], "scale": [2, 2, 2]},
                      {"id": "00000000000000a2", "prefab": 1, "position": [10, -40, 0],
                       "rotation": [0, 0, 0, 1], "scale": [1, 1, 1]}]})";
        const QByteArray name = QByteArray::fromStdString(hand_->editor().library()[1]->name);
        for (int time = 0; time < 2; ++time) {
            app_->trigger("importHeroes");
            app_->answerFileDialog(app_->write("in.json", QByteArray(file).replace("NAME", name)));
            QVERIFY(hand_->rock(0xa1).value().position.isApprox(Vec3(30, 0, 40)));
            QCOMPARE(edits().size(), 2);
        }
        SCARP_VERIFY_CONTAINS(app_->result().warnings().join('\n'), "statue");

        app_->trigger("importHeroes");
        app_->answerFileDialog(app_->write("bad.json", "{}"));
        QVERIFY(eventually([&] { return app_->notice("failure").contains("bad.json"); }));
        QCOMPARE(steps(), 1);
    }

    void editsWithAConflictAreListedToKeepOrDrop() {
        placeHero(15);
        placeHero(50);
        resculpt(*wallAt(24));
        QVERIFY(app_->notice("conflicts").isEmpty());
        resculpt(*terrainOf(65, 65, [](float, float) { return 3.0F; }));
        SCARP_VERIFY_CONTAINS(app_->notice("conflicts"), "2");
        QCOMPARE(hand_->rocks().size(), 2);

        const Camera before = view().camera();
        named<QPushButton>(app_->find("conflicts")).click();
        SCARP_VERIFY_CONTAINS(app_->find<QListWidget>("editList").item(0)->text(),
                              "Its cliff is gone");
        const Placement kept = hand_->editor().selected().at(0);
        QVERIFY(view().camera() != before);
        QVERIFY((hand_->pixelOf(hand_->centreOf(kept)) - view().rect().center()).manhattanLength() <
                view().height() / 5);
        app_->find<QPushButton>("keepEdits").click();
        hand_->rocks();
        app_->find<QPushButton>("dropEdits").click();
        QVERIFY(identical(hand_->rocks(), {kept}));
        QVERIFY(app_->notice("conflicts").isEmpty());
    }

    void editsKeepTheirStage() {
        const Hash hero = placeHero(30);
        Preset older = builtinPresets().front();
        older.recipe.stages.pop_back();
        applyPreset(app_->window().document(), older, {}, nullptr, false);
        QVERIFY(hand_->rock(hero));
        app_->clickStage("edits");
        app_->trigger("removeStage");
        QCOMPARE(app_->stageIds().back(), "edits");
        app_->trigger("bypassStage");
        QVERIFY(!hand_->rock(hero) && edits().size() == 1);
        SCARP_VERIFY_CONTAINS(app_->result().warnings().join('\n'), "not applied");
        SCARP_VERIFY_CONTAINS(view().tool()->hint(), "bypassed");
        app_->trigger("showStages");
    }

    void anAssemblyIsArrangedAndEditedAgain() {
        const Vec3 left = hand_->rock(placeHero(26))->position;
        const Vec3 right = hand_->rock(placeHero(38))->position;
        app_->trigger("moveTool");
        hand_->clickWith(hand_->pixelOf(onFace(26)), Qt::ShiftModifier);
        hand_->makeAssembly("pair");
        QCOMPARE(edits().size(), 1);
        const auto members = [&] {
            const Placement whole = hand_->rock(edits().items().front()->id).value();
            std::vector<Placement> all = membersOf(hand_->editor().library(), whole);
            std::ranges::sort(all, {}, [](const Placement& rock) { return rock.position.x(); });
            return all;
        };
        QVERIFY(members().at(0).position.isApprox(left, 1e-4F));
        QVERIFY(members().at(1).position.isApprox(right, 1e-4F));
        app_->trigger("scaleTool");
        QVERIFY(dynamic_cast<SelectTool&>(*view().tool()).gizmo()->scalesEvenly);
        drag(view(), hand_->gripPixel({}), {-20, 0});
        const std::vector<Placement> smaller = members();

        app_->trigger("editAssembly");
        QVERIFY(app_->find("assemblyEditBar").isVisible() && edits().size() == 2);
        QApplication::processEvents(); // The bar takes some of the viewport's height.
        app_->trigger("placeTool");
        choose(app_->find("hero.prefab"), toText(hand_->editor().library()[0]->name));
        const Vec3 third = hand_->rock(placeHero(55))->position;
        app_->find<QPushButton>("updateAssembly").click();
        QVERIFY(!app_->find("assemblyEditBar").isVisible() && edits().size() == 1);
        QVERIFY(members().at(0).position.isApprox(smaller[0].position, 1e-4F));
        QVERIFY(members().at(0).scale.isApprox(smaller[0].scale, 1e-4F));
        QVERIFY(members().at(2).position.isApprox(third, 1e-4F));
    }
};

SCARP_SUITE(RockToolsTest)

} // namespace scarp::test

#include "rock_tools_test.moc"
