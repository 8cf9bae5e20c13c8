#include "core/base/text.h"
#include "core/geometry/noise.h"
#include "core/io/files/file_batch.h"
#include "core/io/project/lock_file.h"
#include "core/io/project/preset_file.h"
#include "core/io/project/project_file.h"
#include "core/io/project/world_area.h"
#include "core/io/world/world_export.h"
#include "core/level/level_evaluator.h"
#include "core/level/lock_making.h"
#include "core/placement/edits/edit_writer.h"
#include "core/project/layer_edits.h"
#include "core/project/mark_units.h"
#include "tests/core/io/terrain/terrain_files.h"
#include "tests/support/pipeline.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QTest>

namespace scarp::test {

class WorldTest : public QObject {
    Q_OBJECT

    static constexpr int tileCells = 256;
    static constexpr double smallWindow = 256.0 * 256;

    /// A wall that winds along x for ever, and a knoll now and then.
    static double heightAt(int x, int z) {
        const Vec2 place = Eigen::Vector2i(x, z).cast<float>();
        const float across = place.y() - 120 - 50 * smoothNoise({place.x() / 70, 0}, 1);
        const float knoll = std::clamp(8 * (smoothNoise(place / 40, 2) - 0.7F), 0.0F, 1.0F);
        return 2000 + 30000 * std::clamp(across / 7, 0.0F, 1.0F) + 15000 * knoll +
               500 * smoothNoise(place / 9, 3);
    }

    /// A row of tiles, whose ground is that from tile `shift` on.
    static void writeTiles(const Scratch& folder, int first, int last, int shift = 0) {
        for (int x = first; x <= last; ++x) {
            const SampleAt tile = [&](int column, int row) {
                return heightAt((x - shift) * tileCells + column, row);
            };
            folder.write(
                "tiles/map_x" + std::to_string(x) + "_y0.r16",
                rawBytes<std::uint16_t>(tileCells + 1, tileCells + 1, tile, ByteOrder::Little));
        }
    }

    static Project projectIn(const Scratch& folder) {
        Project project = exampleProject();
        project.heightmap = folder / "tiles";
        project.heightmapOptions.heightRange = {0, 24};
        project.firstLayer().rockSize = 4;
        return project;
    }

    static Dressing asOneMap(const Project& project) {
        const LoadedScene loaded = SceneLoader().load(project);
        return LevelEvaluator().evaluate(loaded.scene, loaded.level);
    }

    struct Baked {
        std::vector<Placement> rocks;
        std::size_t seated = 0; ///< Those that came from no cache, with those of the halos.
    };

    static Baked inWindows(const Project& project, const WorldDressing& options) {
        SceneLoader loader;
        WorldDresser dresser(loader, project, options);
        Baked baked;
        for (const WorldBox& window : dresser.windowsIn(dresser.world().cells())) {
            std::ranges::copy(dresser.rocksIn(window), std::back_inserter(baked.rocks));
        }
        std::ranges::sort(baked.rocks, {}, &Placement::id);
        baked.seated = dresser.totals().layers().front().stages.back().items;
        return baked;
    }

    static std::vector<Placement> between(std::vector<Placement> rocks, float west, float east) {
        std::erase_if(rocks, [&](const Placement& rock) {
            return rock.position.x() < west || rock.position.x() >= east;
        });
        return rocks;
    }

    /// Something of each kind, about the seam at x = 256.
    static void addMarks(Project& project, const Scratch& folder) {
        project.markup.strokes = {{Paint::Exclude, 0, 14, Polyline({{240, 40}, {225, 200}})},
                                  {Paint::Include, 0, 20, Polyline({{230, 30}, {290, 30}})}};
        project.markup.roads = {{"", 4, {{10, 230}, {250, 215}, {520, 240}, {900, 220}}, true}};
        const Dressing plain = asOneMap(project);
        const Lock lock{
            folder / "a.scarplock", {}, Polyline({{490, 0}, {530, 0}, {530, 256}, {490, 256}})};
        writeFile(lock.file, encodeLockedRocks(rocksToLock(plain, lock.outline)));
        project.locks = {lock};
        const std::vector<Placement> near = between(*plain.rocks(), 250, 280);
        EditWriter edits(plain.scene(), plain.rocks(), project.edits);
        edits.remove(near.at(0));
        Placement hero = near.at(1);
        hero.scale *= 2;
        edits.add(hero);
    }

private slots:
    void windowsGiveTheRocksOfOneMap_data() {
        QTest::addColumn<QString>("job");
        for (const char* job : {"plain", "marks and layers", "detail", "learned", "eight bits"}) {
            QTest::newRow(job) << job;
        }
    }

    void windowsGiveTheRocksOfOneMap() {
        QFETCH(const QString, job);
        const Scratch folder;
        writeTiles(folder, -2, 4);
        Project project = projectIn(folder);
        if (job == "marks and layers") {
            addMarks(project, folder);
            addLayers(project, *findBuiltinPreset("scree"), "scree");
            addLayers(project, *findBuiltinPreset("path edge"), "edge");
            folder.write("masks/m_x2_y0.png",
                         pngBytes({9, 9, 8, {[](int x, int) { return x > 5 ? 255 : 0; }}}));
            project.exclusion = folder / "masks";
        } else if (job == "detail") {
            project.detail = {.strokes = {{Paint::Include, 0, 10, Polyline({{-300, 100}})}},
                              .farDistance = 90};
        } else if (job == "learned") {
            auto& strokes = project.firstLayer().learning.strokes = {
                {Paint::Exclude, 0, 12, Polyline({{-200, 20}, {900, 20}})}};
            for (const Placement& rock : between(*asOneMap(projectIn(folder)).rocks(), 200, 300)) {
                strokes.push_back(
                    {Paint::Include, 0, 3, Polyline({{rock.position.x(), rock.position.z()}})});
            }
        } else if (job == "eight bits") {
            for (int x = 0; x < 7; ++x) {
                const SampleAt tile = [&](int column, int row) {
                    return std::floor(heightAt(x * tileCells + column, row) / 256);
                };
                folder.write("bytes/b_x" + std::to_string(x) + "_y0.png",
                             pngBytes({tileCells + 1, tileCells + 1, 8, {tile}}));
            }
            project.heightmap = folder / "bytes";
            project.heightmapOptions.flipRows = true;
        }
        const Dressing whole = asOneMap(project);
        QVERIFY(whole.rocks()->size() > 200);
        QVERIFY(
            identical(inWindows(project, {.cellsOfWindow = smallWindow}).rocks, *whole.rocks()));
    }

    void anAreaHasTheRocksOfTheWholeWorld() {
        const Scratch folder;
        writeTiles(folder, 0, 6);
        Project project = projectIn(folder);
        const std::vector<Placement> whole = *asOneMap(project).rocks();
        project.area = {700, -50, 900, 300};
        const Dressing area = asOneMap(project);
        QVERIFY(!area.scene().terrain->isWholeWorld() && area.rocks()->size() > 20);
        QVERIFY(identical(*area.rocks(), between(whole, 700, 900)));
    }

    void aNewTileChangesOnlyTheRocksNearIt() {
        const Scratch folder;
        writeTiles(folder, 0, 3);
        Project project = projectIn(folder);
        addMarks(project, folder);
        const std::vector<Placement> before = between(*asOneMap(project).rocks(), 180, 840);
        writeTiles(folder, -1, 4);
        QVERIFY(before.size() > 100 &&
                identical(between(*asOneMap(project).rocks(), 180, 840), before));
    }

    void aCacheSavesAllButTheGroundNearAChange() {
        const Scratch folder;
        writeTiles(folder, 0, 11);
        Project project = projectIn(folder);
        const WorldDressing cached{.cacheFolder = folder / "cache"};
        const Baked first = inWindows(project, cached);
        const Baked again = inWindows(project, cached);
        QVERIFY(again.seated == 0 && identical(again.rocks, first.rocks));
        const auto followsCheaply = [&] {
            const Baked baked = inWindows(project, cached);
            return baked.seated > 0 && baked.seated < first.seated * 2 / 3 &&
                   identical(baked.rocks, *asOneMap(project).rocks());
        };
        writeTiles(folder, 0, 0, 1);
        QVERIFY(followsCheaply());
        project.markup.strokes = {{Paint::Exclude, 0, 30, Polyline({{3000, 0}, {3000, 256}})}};
        QVERIFY(followsCheaply());
        folder.write("cache/5_0.scarpcache", folder.read("cache/5_0.scarpcache").substr(0, 300));
        QVERIFY(followsCheaply());
        project.firstLayer().seed = 1;
        QVERIFY(inWindows(project, cached).seated > first.seated * 2 / 3);
    }

    void farGroundIsDressedAsFinelyAsNearGround() {
        constexpr int farTile = 384; // 98 km out, and on a datum.
        const Scratch folder;
        writeTiles(folder, 0, 1);
        writeTiles(folder, farTile, farTile + 1, farTile);
        Project project = projectIn(folder);
        project.area = {farTile * tileCells, 0, (farTile + 2) * tileCells, tileCells};
        const Dressing area = asOneMap(project);
        const Placement moved = [](Placement rock) {
            rock.position.x() += 0.001F;
            return rock;
        }(area.rocks()->at(0));
        EditWriter(area.scene(), area.rocks(), project.edits).change(area.rocks()->front(), moved);
        project = decodeProject(encodeProject(project, folder / "a.scarp"), folder / "a.scarp");

        SceneLoader loader;
        WorldDresser dresser(loader, project, {});
        FileBatch batch;
        exportWorld(batch, dresser, {{.files = {folder / "rocks.json"}}});
        batch.commit();
        const QJsonArray rocks = folder.readJson("rocks.json")["rocks"].toArray();
        const auto found =
            std::ranges::find(rocks, QString::fromStdString(formatId(moved.id)),
                              [](const QJsonValue& rock) { return rock["id"].toString(); });
        QVERIFY(found != rocks.end() && rocks.size() > std::ssize(*area.rocks()) * 3 / 2);
        const double x = found->toObject()["position"].toArray()[0].toDouble();
        QVERIFY(std::abs(x - (farTile * tileCells + static_cast<double>(moved.position.x()))) <
                1e-4);
    }

    void aCliffRunsOnAcrossTheLineBetweenDatums() {
        constexpr int lineTile = datumSpacing / 2 / tileCells;
        const Scratch folder;
        writeTiles(folder, lineTile - 2, lineTile + 1, lineTile);
        const Project project = projectIn(folder);
        const std::vector<Placement> rocks = inWindows(project, {}).rocks;
        QVERIFY(identical(inWindows(project, {.cellsOfWindow = smallWindow}).rocks, rocks));
        std::vector<double> places;
        places.reserve(rocks.size());
        for (const Placement& rock : rocks) {
            places.push_back(rock.position.x() + static_cast<double>(rock.datum[0]) * datumSpacing);
        }
        std::ranges::sort(places);
        QVERIFY(places.back() - places.front() > 1000);
        QVERIFY(std::ranges::adjacent_find(places, [](double one, double next) {
                    return next - one > 12;
                }) == places.end());
    }

    void partsMakeUpTheirWorld() {
        Random random(1);
        for (int count = 1; count < 40; ++count) {
            const WorldBox world(WorldCell(-7, 3),
                                 WorldCell(static_cast<int>(random.between(-7, 30)),
                                           static_cast<int>(random.between(3, 9))));
            double cells = 0;
            for (int index = 0; index < count; ++index) {
                const WorldBox part = partOf(world, index, count);
                cells += part.isEmpty() ? 0 : cellCountOf(part);
                QVERIFY(part.isEmpty() || world.contains(part));
                QVERIFY(index == 0 || part.intersection(partOf(world, index - 1, count)).isEmpty());
            }
            QCOMPARE(cells, cellCountOf(world));
        }
    }

    void theMarksOfAReleasedProjectStayOnTheirGround() {
        Project project = loadProject(SCARP_SAMPLES "/project_v1_markup.scarp");
        QVERIFY(project.marksAreShares);
        settleMarksInMetres(project, {Eigen::Vector2d(0, 0), Eigen::Vector2d(200, 100)});
        const BrushStroke& stroke = project.markup.strokes.front();
        QVERIFY(stroke.width == 10 && stroke.polyline == Polyline({{40, 20}, {60, 25}}));
        QVERIFY(project.markup.roads.at(0).width == 7.5 &&
                project.markup.roads.at(0).points.at(1) == (MapPoint{100, 37.5}));
        const Path file = SCARP_SAMPLES "/a.scarp";
        QVERIFY(decodeProject(encodeProject(project, file), file) == project);
    }

    void theSamplesOpen() {
        const Project project = loadProject(SCARP_SAMPLES "/project_v4.scarp");
        QVERIFY(!project.marksAreShares && project.area == (WorkArea{-512, 0, 1536, 2048}));
        QVERIFY(project.markup.strokes.at(0).polyline == Polyline({{-120.5, 40}, {100000.25, 60}}));
        QVERIFY(project.edits.items().at(0)->datum == (Datum{3, -1}));
        const PartRecord record = loadPartRecord(SCARP_SAMPLES "/part_v1.json");
        QVERIFY(record.inputs == 0xab && record.cells.at({3, -2}).rocks == 17);
    }
};

SCARP_SUITE(WorldTest)

} // namespace scarp::test

#include "world_test.moc"
