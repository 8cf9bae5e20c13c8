#include "core/base/error.h"
#include "core/io/export/export.h"
#include "core/io/project/project_file.h"
#include "core/io/project/scene_loader.h"
#include "core/io/terrain/terrain_description.h"
#include "core/model/obstacle_field.h"
#include "tests/core/io/terrain/terrain_files.h"
#include "tests/support/exporting.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

namespace scarp::test {

class TerrainDescriptionTest : public QObject {
    Q_OBJECT

    using Triple = std::array<double, 3>;

private slots:
    void unitysRowsAreReversedAndItsZIsNegated() {
        const Path file = described({});
        const LoadedHeightmap loaded = loadHeightmap(file, {});
        QVERIFY(worstError(loaded, 37, 21, [](int column, int row) {
                    return 600 * lopsidedHill(column, 20 - row);
                }) < 1e-3);
        QCOMPARE(loaded.terrain->cellSize(), 2.0F);
        QVERIFY(loaded.warnings.empty() && !isProjectFile(file));
        QCOMPARE(loadHeightmap(file, {}).terrain->ownOrigin(), (Triple{-500, 12, -250}));
    }

    void unrealsNumbersAreCentimetresWithZUp() {
        const Path file =
            described({{"engine", "unreal"}, {"height_range", QJsonArray{-200, 600}}});
        const LoadedHeightmap loaded = loadHeightmap(file, {});
        QVERIFY(worstError(loaded, 37, 21, [](int column, int row) {
                    return 8 * lopsidedHill(column, row) - 2;
                }) < 1e-5);
        QCOMPARE(loaded.terrain->cellSize(), 0.02F);
        QCOMPARE(loadHeightmap(file, {}).terrain->ownOrigin(), (Triple{-5, 2.5, 0.12}));
    }

    void descendingRowsAreTurnedRound() {
        const auto loaded = loadHeightmap(described({{"row_order", "descending"}}), {});
        QVERIFY(worstError(loaded, 37, 21, [](int column, int row) {
                    return 600 * lopsidedHill(column, row);
                }) < 1e-3);
    }

    void oblongCellsKeepTheEnginesCornerInPlace() {
        const auto terrain = loadHeightmap(described({{"size", QJsonArray{72, 61}}}), {}).terrain;
        QCOMPARE(terrain->rows(), 31);
        QVERIFY(std::abs(terrain->heights().at(9, 30) - 600 * lopsidedHill(9, 0)) < 1e-3);
    }

    void onlyTheOriginCanBeOverruled() {
        const Path file = described({});
        HeightmapOptions options;
        options.origin = {1, 0, 3};
        QCOMPARE(loadHeightmap(file, options).used.origin, options.origin);
        QVERIFY(loadHeightmap(file, options).warnings.empty());
        options.cellSize = 5;
        const LoadedHeightmap loaded = loadHeightmap(file, options);
        QVERIFY(loaded.terrain->cellSize() == 2 && warnsOf(loaded.warnings, "ignored"));
    }

    void eitherFileStandsForTheTerrain() {
        Project project = exampleProject();
        project.heightmap = described({});
        const Path heights = folder_.path("山.heights");
        QCOMPARE(loadHeightmap(heights, {}).terrain->contentHash(),
                 loadHeightmap(project.heightmap, {}).terrain->contentHash());
        QVERIFY_THROWS_EXCEPTION(Error, checkOutputs({heights}, sourcesOf(project)));

        SceneLoader loader;
        QVERIFY(loader.load(project).scene.terrain->bounds().max().y() > 400);
        const auto before = std::filesystem::last_write_time(heights);
        folder_.write("山.heights", rawBytes<float>(37, 21, [](int, int) { return 0.5; }));
        std::filesystem::last_write_time(heights, before + std::chrono::seconds(2));
        QCOMPARE(loader.load(project).scene.terrain->bounds().max().y(), 300.0F);
    }

    void describedTilesAreTheSameGroundAsOneFile() {
        for (int tile = 0; tile < 4; ++tile) {
            const int x = tile % 2;
            const int y = tile / 2;
            folder_.write("ground_x" + std::to_string(x) + "_y" + std::to_string(y) + ".r32",
                          rawBytes<float>(19, 11, [&](int column, int row) {
                              return lopsidedHill(18 * x + column, 10 * y + row);
                          }));
        }
        // A roof over the cells from 4 to 8 m along X and Z of the terrain, with Unity's winding.
        folder_.write(
            "house.obj",
            "v -496 900 254\nv -496 900 258\nv -492 901 258\nv -492 901 254\nf 1 2 3 4\n");
        Project tiled = exampleProject();
        tiled.heightmap = folder_.write("ground.scarpterrain",
                                        bytesOfFile(SCARP_SAMPLES "/terrain_v2.scarpterrain"));
        const LoadedScene loaded = SceneLoader().load(tiled);
        const Heightfield& terrain = *loaded.scene.terrain;
        const auto whole = loadHeightmap(described({}), {}).terrain;
        QVERIFY(loaded.warnings.empty() && isTiledTerrain(tiled.heightmap));
        QVERIFY(std::ranges::equal(terrain.heights().values(), whole->heights().values()));
        const auto cornerOf = [](const Heightfield& ground) {
            return FrameMap(Frame::of(Engine::Unity), ground, ground.ownOrigin())
                .positionOf(ground.bounds().min());
        };
        QVERIFY(cornerOf(terrain) == cornerOf(*whole));
        QVERIFY(loaded.scene.obstacles->at(Cell::at(2, 17)).holds(0));
        QVERIFY(loaded.scene.obstacles->at(Cell::at(2, 12)).isEmpty());
        QVERIFY_THROWS_EXCEPTION(
            Error, checkOutputs({folder_.path("ground_x1_y1.r32")}, namedSourcesOf(tiled)));
    }

    void blendersMeshKeepsItsPlace() {
        folder_.write("hill.obj", "v 100 10 0\nv 164 10 0\nv 164 74 32\nv 100 74 32\nf 1 2 3 4\n");
        const LoadedHeightmap loaded = loadHeightmap(
            folder_.write(
                "hill.scarpterrain",
                R"({"format": "scarp-terrain", "version": 2, "engine": "blender", "mesh": "hill.obj"})"),
            {});
        QCOMPARE(loaded.used.origin, (Triple{100, 0, -74}));
        QCOMPARE(loaded.terrain->heights().at(0, 0), 32.0F);
        QVERIFY(!warnsOf(loaded.warnings, "guess") && !warnsOf(loaded.warnings, "assumed"));
    }

    void aFaultIsNamed() {
        const std::vector<std::pair<QJsonObject, QString>> faults{
            {{{"version", 3}}, "newer version"},
            {{{"mesh", "a.obj"}}, "only for Godot and Blender"},
            {{{"engine", "blender"}}, "mesh"},
            {{{"tiles", "a_x{x}_y{y}.r32"}}, "a_x{x}_y{y}.r32"},
            {{{"engine", "cry"}}, "engine"},
            {{{"rows", 22}}, "山.heights: it has 3108 bytes"},
            {{{"columns", 1e9}}, "columns"},
            {{{"size", QJsonArray{72, 0}}}, "size"},
            {{{"size", QJsonArray{0.1, 1e6}}}, "too oblong"},
            {{{"origin", QJsonArray{1, 2}}}, "3 numbers"},
            {{{"height_range", QJsonArray{5, 5}}}, "height_range"},
            {{{"row_order", "up"}}, "ascending"}};
        for (const auto& [change, words] : faults) {
            SCARP_VERIFY_CONTAINS(refusalOf(described(change)), words);
        }
        const Path file = described({});
        std::filesystem::remove(folder_.path("山.heights"));
        SCARP_VERIFY_CONTAINS(refusalOf(file), "山.heights: no such file");
    }

private:
    /// The sample, with these members changed.
    Path described(const QJsonObject& changes) const {
        QJsonObject members = jsonObjectOf(bytesOfFile(SCARP_SAMPLES "/terrain_v1.scarpterrain"));
        for (const QString& key : changes.keys()) {
            members[key] = changes[key];
        }
        folder_.write("山.heights", rawBytes<float>(37, 21, lopsidedHill));
        return folder_.write("山.scarpterrain", QJsonDocument(members).toJson().toStdString());
    }

    InputFolder folder_;
};

SCARP_SUITE(TerrainDescriptionTest)

} // namespace scarp::test

#include "terrain_description_test.moc"
