#include "core/io/engines/engine_changes.h"
#include "core/io/files/file_batch.h"
#include "core/io/project/project_file.h"
#include "core/io/world/world_export.h"
#include "core/model/edits/hand_edit.h"
#include "core/model/library/assembly.h"
#include "tests/core/io/terrain/terrain_files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace scarp::test {

class EngineChangesTest : public QObject {
    Q_OBJECT

private slots:
    void theNextExportHasWhatTheEngineHas_data() {
        QTest::addColumn<int>("engine");
        QTest::addColumn<bool>("isWorld");
        for (const Engine engine :
             {Engine::Unity, Engine::Unreal, Engine::Godot, Engine::Blender}) {
            QTest::newRow(nameOf(engine).data()) << static_cast<int>(engine) << false;
        }
        QTest::newRow("far from the origin tile") << static_cast<int>(Engine::Unity) << true;
    }

    void theNextExportHasWhatTheEngineHas() {
        QFETCH(int, engine);
        QFETCH(bool, isWorld);
        Project project = onAWall(isWorld);
        project.heightmapOptions.setOrigin({1000, 20, -300});
        project.exports.front() = {.engine = static_cast<Engine>(engine), .unrealPadding = true};
        const QJsonObject before = exported(project);
        QJsonObject moved = before["rocks"][0].toObject();
        QJsonArray position = moved["position"].toArray();
        position[0] = position[0].toDouble() + 3;
        moved["position"] = position;
        moved["rotation"] = QJsonArray{0.5, -0.5, 0.5, 0.5};
        moved["scale"] = QJsonArray{1, 2, 0.5};
        const QJsonValue deleted = before["rocks"][1];
        const Path file = changesFile(before, {moved}, {deleted});

        const TakenChanges taken = take(file, project);
        QVERIFY(taken.moved.size() == 1 && taken.deleted == 1 && taken.warnings().empty());
        QCOMPARE(taken.edits.find(*taken.moved.begin())->kind(), HandEdit::Kind::Changed);
        const QJsonObject after = exported(project);
        QVERIFY(rockWithIdOf(deleted, after).isEmpty());
        const QJsonObject again = rockWithIdOf(moved, after);
        for (int axis = 0; axis < 3; ++axis) {
            QVERIFY(std::abs(again["position"][axis].toDouble() - position[axis].toDouble()) <
                    0.011);
        }
        QCOMPARE(again["rotation"].toArray(), moved["rotation"].toArray());
        QCOMPARE(again["scale"].toArray(), moved["scale"].toArray());
        QVERIFY(take(file, project).edits == taken.edits);
    }

    void changingAMemberTakesItsAssemblyApart() {
        Project project = onAWall(false);
        const Library library = *SceneLoader().load(project).scene.library;
        project.library.put(makeAssembly("trio", library,
                                         {{1, 0, {0, 0, 0}}, {2, 1, {5, 0, 0}}, {3, 2, {10, 0, 0}}},
                                         Vec3::UnitZ())
                                .assembly);
        project.edits.put({.id = 77, .rock = NamedRock{"trio", {30, 200, 30}}});
        const QJsonObject before = exported(project);
        QJsonArray members;
        for (const auto& rock : before["rocks"].toArray()) {
            if (rock.toObject()["position"].toArray()[1].toDouble() > 150) {
                members.append(rock);
            }
        }
        QCOMPARE(members.size(), 3);
        take(changesFile(before, {}, {members[0]}), project);
        const QJsonObject after = exported(project);
        QVERIFY(rockWithIdOf(members[0], after).isEmpty());
        QCOMPARE(rockWithIdOf(members[1], after)["position"].toArray(),
                 members[1].toObject()["position"].toArray());
    }

    void theSampleGivesAHeroRockAndSaysSo() {
        Project project = onAWall(false);
        const TakenChanges taken = take(SCARP_SAMPLES "/changes_v1.scarpchanges", project);
        QCOMPARE(taken.forgotten, 1U);
        QCOMPARE(taken.edits.size(), 1U);
        QVERIFY((taken.edits.find(0xa1)->rock ==
                 NamedRock{"block", {10, 30, 20}, Quat::Identity(), {1, 3, 2}}));
    }

    void aFaultIsNamed() {
        Project project = onAWall(false);
        const QJsonObject placements = exported(project);
        SCARP_VERIFY_CONTAINS(errorOf([&] { take(SCARP_SAMPLES "/placements_v1.json", project); }),
                              "scarp-changes");
        SCARP_VERIFY_CONTAINS(errorOf([&] { take(changesFile(placements, {}, {7}), project); }),
                              "a.scarpchanges: deleted[0]");
    }

private:
    /// A world also has a tile so far off that it is never dressed at once.
    Project onAWall(bool isWorld) const {
        const std::string wall = rawBytes<float>(65, 65, [](int column, int row) {
            return std::clamp(2.0 * (column - 25 + 3 * std::sin(row / 6.0)), 0.0, 20.0);
        });
        Project project = exampleProject();
        project.firstLayer().rockSize = 5;
        project.heightmap = here_.write("wall_x300_y0.r32", wall);
        if (isWorld) {
            here_.write("wall_x0_y0.r32", rawBytes<float>(65, 65, [](int, int) { return 0.0; }));
            project.heightmap = here_ / "wall_x{x}_y{y}.r32";
        }
        return project;
    }

    QJsonObject exported(const Project& project) const {
        SceneLoader loader;
        WorldDresser dresser(loader, project, {});
        ExportSetup setup = project.exports.front();
        setup.files = {here_ / "a.json"};
        FileBatch batch;
        exportWorld(batch, dresser, {setup});
        batch.commit();
        return here_.readJson("a.json");
    }

    Path changesFile(QJsonObject placements, const QJsonArray& moved,
                     const QJsonArray& deleted) const {
        placements["format"] = "scarp-changes";
        placements["rocks"] = moved;
        placements["deleted"] = deleted;
        return here_.write("a.scarpchanges", QJsonDocument(placements).toJson().toStdString());
    }

    static TakenChanges take(const Path& file, Project& project) {
        SceneLoader loader;
        TakenChanges taken = takeEngineChanges(file, loader, project);
        project.edits = taken.edits;
        return taken;
    }

    /// Or an empty object.
    static QJsonObject rockWithIdOf(const QJsonValue& wanted, const QJsonObject& placements) {
        for (const auto& rock : placements["rocks"].toArray()) {
            if (rock.toObject()["id"] == wanted["id"]) {
                return rock.toObject();
            }
        }
        return {};
    }

    Scratch here_;
};

SCARP_SUITE(EngineChangesTest)

} // namespace scarp::test

#include "engine_changes_test.moc"
