#include "core/base/parallel.h"
#include "core/edits/hand_seating.h"
#include "core/io/project/project.h"
#include "core/seating/body.h"
#include "core/stages/registry.h"
#include "tests/core/edits/edit_desk.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class HandEditsTest : public QObject {
    Q_OBJECT

    /// The face runs from (z 20, y 0) to (z 26, y 18).
    static EditDesk onWall() { return EditDesk(straightWall(120, 18, 6)); }

    static Vec3 onFace(float x) { return {x, 9, 23}; }

    static bool holds(const std::vector<Placement>& rocks, const Placement& rock) {
        const Placement* found = findRock(rocks, rock.id);
        return found != nullptr && identical(*found, rock);
    }

    static int coverersOf(const EditDesk& desk, const std::vector<Placement>& rocks,
                          const Vec3& point) {
        return static_cast<int>(std::ranges::count_if(rocks, [&](const Placement& rock) {
            return Body(*desk.scene.library->at(rock.prefab), rock).contains(point);
        }));
    }

    static Placement movedRock(EditDesk& desk, float x) {
        const Placement before = desk.nearest(*desk.generated, onFace(x));
        Placement after = before;
        after.position += Vec3(1, 0.5F, -0.5F);
        desk.writer().change(before, after);
        return after;
    }

    static Placement heroAt(EditDesk& desk, float x) {
        Placement hero = seatHero(desk.scene, 0, onFace(x), {.size = 24});
        hero.id = desk.writer().add(hero);
        return hero;
    }

private slots:
    void editsOfGeneratedRocksChangeNoOtherRock() {
        EditDesk desk = onWall();
        const Placement moved = movedRock(desk, 30);
        const Placement deleted = desk.nearest(*desk.generated, onFace(60));
        desk.writer().remove(deleted);

        std::vector<Placement> expected = *desk.generated;
        std::erase_if(expected, [&](const Placement& rock) { return rock.id == deleted.id; });
        *std::ranges::find(expected, moved.id, &Placement::id) = moved;
        QVERIFY(identical(desk.result().rocks(), expected));
        QVERIFY(desk.result().warnings().empty());
        QVERIFY(identical(desk.result({"edits.bypass=true"}).rocks(), *desk.generated));
    }

    void rocksMakeRoomForAHeroAndOnlyThere() {
        EditDesk desk = onWall();
        const Placement hero = heroAt(desk, 60);
        const std::vector<Placement> rocks = desk.result().rocks();
        QVERIFY(holds(rocks, hero));
        QVERIFY(!holds(rocks, desk.nearest(*desk.generated, onFace(60))));
        for (const Placement& rock : *desk.generated) {
            QVERIFY(std::abs(desk.centreOf(rock).x() - 60) < 30 || holds(rocks, rock));
        }
        desk.writer().remove(hero);
        QVERIFY(desk.edits.empty());
    }

    void aRockThatClosedAGapIsEditedAlone() {
        EditDesk desk = onWall();
        for (const float x : {20.0F, 50.0F, 80.0F, 105.0F}) {
            heroAt(desk, x);
        }
        std::vector<Placement> rocks = desk.result().rocks();
        const auto filler = std::ranges::find_if(rocks, [&](const Placement& rock) {
            return !holds(*desk.generated, rock) && desk.edits.find(rock.id) == nullptr;
        });
        QVERIFY(filler != rocks.end());
        desk.writer().remove(*filler);
        rocks.erase(filler);
        QVERIFY(identical(desk.result().rocks(), rocks));
    }

    void editsOutliveANewSeedAndRockSize() {
        EditDesk desk = onWall();
        const Placement moved = movedRock(desk, 20);
        const Placement pinned = desk.nearest(*desk.generated, onFace(45));
        desk.writer().change(pinned, pinned);
        const Placement deleted = desk.nearest(*desk.generated, onFace(70));
        desk.writer().remove(deleted);
        const Placement hero = heroAt(desk, 100);
        // Just off the face, in front of the rock's centre, however deep that lies.
        const Vec3 out = Vec3(0, 1, -3).normalized();
        const Vec3 centre = desk.centreOf(deleted);
        const Vec3 gap = centre + out * (out.dot(onFace(0) - centre) + 0.3F);
        QCOMPARE(desk.edits.find(pinned.id)->kind(), HandEdit::Kind::Pinned);

        int wouldBeCovered = 0;
        for (const auto& [seed, size] :
             {std::pair{1, 6.0}, {2, 4.5}, {3, 8.0}, {4, 6.0}, {5, 5.0}, {6, 7.0}, {7, 9.0}}) {
            desk.scene.seed = seed;
            desk.scene.rockSize = size;
            const std::vector<Placement> rocks = desk.result().rocks();
            QVERIFY(holds(rocks, moved) && holds(rocks, pinned) && holds(rocks, hero));
            QVERIFY(findRock(rocks, deleted.id) == nullptr);
            QCOMPARE(coverersOf(desk, rocks, gap), 0);
            QVERIFY(std::ranges::adjacent_find(rocks, {}, &Placement::id) == rocks.end());
            wouldBeCovered += std::min(1, coverersOf(desk, dressed(desk.scene).rocks(), gap));
            withThreads(1, [&] { QVERIFY(identical(desk.result().rocks(), rocks)); });
        }
        QVERIFY(wouldBeCovered >= 5);
    }

    void aHeroStandsOnAMapWithoutCliffs() {
        EditDesk desk(terrainOf(33, 33, [](float x, float) { return 0.1F * x; }));
        const Placement hero = seatHero(desk.scene, 1, {16, 1.6F, 16}, {.size = 5, .sink = 0.4F});
        desk.writer().add(hero);
        QCOMPARE(desk.result().rocks().size(), 1);
        const Body body(*desk.scene.library->at(1), hero);
        QVERIFY(std::abs(undergroundShare(body, *desk.scene.terrain) - 0.4F) < 0.03F);
        QVERIFY(std::abs(boxOf(*desk.scene.library, hero).size.maxCoeff() - 5) < 1e-4F);
    }

    void aHeroTurnsItsFrontOutOfTheCliff() {
        EditDesk desk = onWall();
        std::vector<PrefabTraits> traits(3);
        traits[0].up = Axis::PlusZ;
        traits[0].front = Axis::MinusX;
        desk.scene.traits = std::make_shared<const std::vector<PrefabTraits>>(traits);
        const Placement hero = seatHero(desk.scene, 0, onFace(60), {});
        QVERIFY((hero.rotation * Vec3::UnitZ()).y() > 0.98F);
        QVERIFY((hero.rotation * -Vec3::UnitX()).z() < -0.98F);
    }

    void swappingAndRerollingKeepThePlaceAndTheSize() {
        const EditDesk desk = onWall();
        const Placement rock = desk.nearest(*desk.generated, onFace(60));
        const float size = boxOf(*desk.scene.library, rock).size.norm();
        std::vector<Placement> others{withPrefab(desk.scene, rock, (rock.prefab + 1) % 3)};
        QCOMPARE(others.front().prefab, (rock.prefab + 1) % 3);
        std::set<int> drawn;
        for (Hash draw = 0; draw < 20; ++draw) {
            drawn.insert(others.emplace_back(rerolled(desk.scene, rock, draw)).prefab);
        }
        QVERIFY(drawn.size() > 1);
        for (const Placement& other : others) {
            QVERIFY(other.id == rock.id && !identical(other, rock));
            QVERIFY((desk.centreOf(other) - desk.centreOf(rock)).norm() < 0.2F * size);
            QVERIFY(std::abs(boxOf(*desk.scene.library, other).size.norm() / size - 1) < 0.3F);
            QVERIFY(other.scale.maxCoeff() / other.scale.minCoeff() < 1.61F);
        }
    }

    void aMissingPrefabIsWarnedOfAndComesBack() {
        EditDesk desk = onWall();
        const Placement hero = heroAt(desk, 60);
        const auto library = desk.scene.library;
        desk.scene.library = std::make_shared<const Library>(library->begin() + 1, library->end());
        const Evaluation without = desk.result();
        QVERIFY(findRock(without.rocks(), hero.id) == nullptr);
        QCOMPARE(without.warnings().size(), 1);
        SCARP_VERIFY_CONTAINS(QString::fromStdString(without.warnings().front()),
                              "its prefab is missing");
        desk.writer().keep(hero.id);
        QVERIFY(desk.result().warnings().empty());

        desk.scene.library = std::make_shared<const Library>(library->rbegin(), library->rend());
        QCOMPARE(findRock(desk.result().rocks(), hero.id)->prefab, 2);
    }

    void onlyGroundExcludedLaterCastsDoubt() {
        EditDesk desk = onWall();
        const Placement earlier = heroAt(desk, 30);
        desk.scene.plan = std::make_shared<GroundPlan>(
            GroundPlan::of(*desk.scene.terrain, [](Cell) { return PlanCell{CellRule::Exclude}; }));
        const Placement later = heroAt(desk, 90);
        QCOMPARE(desk.standing(earlier.id).openDoubt, Doubt::Excluded);
        QVERIFY(!desk.standing(later.id).openDoubt);
        QCOMPARE(desk.result().rocks().size(), 2);
    }

    void editsComeBackFromAFileExactly() {
        EditDesk desk = onWall();
        movedRock(desk, 20);
        desk.writer().remove(desk.nearest(*desk.generated, onFace(60)));
        heroAt(desk, 119);
        desk.writer().add(seatHero(desk.scene, 1, {-50, 30, 5}, {}));
        Project project = exampleProject();
        project.edits = desk.edits;
        const Scratch scratch;
        saveProject(project, scratch / "a.scarp");
        const Project loaded = loadProject(scratch / "a.scarp");
        QVERIFY(loaded == project);
        QCOMPARE(loaded.edits.contentHash(), project.edits.contentHash());
    }

    void theSampleOpensAndGainsTheStage() {
        const Project project = loadProject(pathFromText(SCARP_SAMPLES "/project_v1_edits.scarp"));
        QCOMPARE(project.recipe.stages.back().id, "edits");
        std::vector<HandEdit::Kind> kinds;
        for (const auto& edit : project.edits.items()) {
            kinds.push_back(edit->kind());
        }
        using enum HandEdit::Kind;
        QVERIFY(kinds == std::vector({Hero, Pinned, Changed, Deleted}));
        const HandEdit& changed = *project.edits.find(3);
        QVERIFY(changed.wasFiller && changed.accepted == std::set{Doubt::Floating});
        QVERIFY(changed.foothold->relief[1] == 250 && !changed.foothold->relief[31]);
        QVERIFY(project.edits.find(4)->cleared->size == Vec3(9, 7, 5));
    }

    void aDamagedEditIsRefusedByItsPlace() {
        const std::string rock = R"("rock": {"prefab": "a", "position": [1, 2, 3])";
        const std::vector<std::pair<std::string, QString>> cases{
            {R"({"id": "1"})", "either 'rock' or 'cleared'"},
            {R"({"id": "zz", )" + rock + "}}", "edits[0].id"},
            {R"({"id": "1", )" + rock + R"(, "scale": [1, 0, 1]}})", "rock.scale[1]"},
            {R"({"id": "1", )" + rock + R"(, "rotation": [0, 0, 0, 0]}})", "quaternion"},
            {R"({"id": "1", )" + rock + R"(}, "accepted": ["ugly"]})", "accepted[0]"},
            {R"({"id": "1", )" + rock + R"(}}, {"id": "01", )" + rock + "}}", "two edits"}};
        for (const auto& [edits, cause] : cases) {
            const std::string bytes =
                R"({"format": "scarp-project", "version": 1, "terrain": {}, "edits": [)" + edits +
                "]}";
            SCARP_VERIFY_CONTAINS(errorOf([&] { decodeProject(bytes, "a.scarp"); }), cause);
        }
    }

    void noStageMakesRocksAfterTheEdits() {
        QVERIFY(recipeOf({"mask", "edits", "rubble"}).orderProblem());
        QVERIFY(recipeOf({"edits", "edits"}).orderProblem());
        QCOMPARE(recipeOf({"mask", "edits"}).placeFor(stageType("rubble")), 1);
    }
};

SCARP_SUITE(HandEditsTest)

} // namespace scarp::test

#include "hand_edits_test.moc"
