#include "core/io/export/frame.h"
#include "core/io/project/project_file.h"
#include "core/io/terrain/mask_file.h"
#include "core/io/terrain/tile_files.h"
#include "tests/core/io/terrain/terrain_files.h"
#include "tests/support/exporting.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {

class TileSetTest : public QObject {
    Q_OBJECT

    static double worldAt(int column, int row) {
        return std::round(30000 + 9000 * std::sin(0.11 * column + 0.05 * row) +
                          7000 * std::cos(0.13 * row - 0.03 * column) + 60 * column);
    }

    struct Cutting {
        QString name = "map_x%1_y%2.png";
        int side = 17;
        int overlap = 1;
        int first = 0;
        bool countsUp = false;

        int step() const { return side - overlap; }
    };

    /// Three by two tiles.
    static void cut(const Scratch& folder, const Cutting& cutting,
                    const SampleAt& world = worldAt) {
        for (int index = 0; index < 6; ++index) {
            const int across = index % 3;
            const int down = index / 3;
            const SampleAt tile = [&](int column, int row) {
                return world(across * cutting.step() + column, down * cutting.step() + row);
            };
            folder.write(
                cutting.name.arg(cutting.first + across)
                    .arg(cutting.first + (cutting.countsUp ? 1 - down : down))
                    .toStdString(),
                cutting.name.endsWith("png")
                    ? pngBytes({cutting.side, cutting.side, 16, {tile}})
                    : rawBytes<std::uint16_t>(cutting.side, cutting.side, tile, ByteOrder::Big));
        }
    }

    static LoadedHeightmap read(const Path& set, const TileSetOptions& tiles = {}) {
        HeightmapOptions options = withRange(0, 65535);
        options.cellSize = 2;
        options.tiles = tiles;
        return loadHeightmap(set, options);
    }

private slots:
    void theLayoutIsGuessed_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("overlap");
        QTest::addColumn<int>("first");
        QTest::addColumn<bool>("countsUp");
        QTest::newRow("shared edges") << "map_x%1_y%2.png" << 17 << 1 << 0 << false;
        QTest::newRow("y first, from 1") << "Height_y0%2_x0%1.png" << 16 << 0 << 1 << false;
        QTest::newRow("y up") << "map_X%1_Y%2.png" << 17 << 1 << 0 << true;
        QTest::newRow("below zero") << "box_x%1_y%2_height.png" << 16 << 0 << -2 << true;
        QTest::newRow("odd, not shared") << "x%1y%2.png" << 17 << 0 << 0 << false;
        QTest::newRow("even, shared") << "a x%1-y%2.png" << 16 << 1 << -1 << false;
        QTest::newRow("wide overlap") << "map_x%1_y%2.png" << 20 << 4 << 0 << false;
        QTest::newRow("numbers alone") << "Peak_%1_%2.raw" << 17 << 1 << 0 << false;
        QTest::newRow("row first") << "Peak2_%2_%1.raw" << 17 << 1 << 0 << true;
    }

    void theLayoutIsGuessed() {
        QFETCH(QString, name);
        QFETCH(int, side);
        QFETCH(int, overlap);
        QFETCH(int, first);
        QFETCH(bool, countsUp);
        const Scratch folder;
        const Cutting cutting{name, side, overlap, first, countsUp};
        cut(folder, cutting);
        folder.write("map_x0_y0.png.meta", "");
        const LoadedHeightmap loaded = read(folder.folder());
        QCOMPARE(worstError(loaded, 2 * cutting.step() + side, cutting.step() + side, worldAt), 0);
        QVERIFY(loaded.used.tiles.range == (TileRange{first, first, first + 2, first + 1}));
        QVERIFY(warnsOf(loaded.guesses, "layout of the tiles") &&
                !warnsOf(loaded.warnings, "seams"));

        const LoadedHeightmap again = read(folder.folder(), loaded.used.tiles);
        QCOMPARE(again.terrain->contentHash(), loaded.terrain->contentHash());
        QVERIFY(!warnsOf(again.warnings, "tiles"));
    }

    void aGuessCanBeOverruled() {
        const Scratch folder;
        cut(folder, {});
        const LoadedHeightmap loaded = read(folder.folder(), {.overlap = 0, .y = TileY::Up});
        QCOMPARE(loaded.terrain->columns(), 51);
        QCOMPARE(loaded.terrain->heights().at(0, 0), worldAt(0, 16));
        QVERIFY(warnsOf(loaded.warnings, "The heights step at 3 of the seams"));
    }

    void aRaisedTileIsNamed() {
        const Scratch folder;
        cut(folder, {});
        folder.write("map_x2_y0.png", pngBytes({17, 17, 16, {[](int column, int row) {
                                                    return worldAt(32 + column, row) + 900;
                                                }}}));
        const LoadedHeightmap loaded = read(folder.folder());
        QCOMPARE(loaded.terrain->columns(), 49);
        QVERIFY(warnsOf(loaded.warnings, "step at 2 of the seams") &&
                warnsOf(loaded.warnings, "map_x2_y0.png"));
        QVERIFY(!warnsOf(loaded.guesses, "seams"));
    }

    void aMissingTileIsAHoleThatKeepsItsNeighboursEdges() {
        const Scratch folder;
        cut(folder, {});
        remove(folder / "map_x1_y1.png");
        const LoadedHeightmap loaded = read(folder.folder());
        QCOMPARE(worstError(loaded, 49, 33,
                            [](int column, int row) {
                                return column > 16 && column < 32 && row > 16
                                           ? NAN
                                           : worldAt(column, row);
                            }),
                 0);
        QVERIFY(warnsOf(loaded.warnings, "no file for 1 of the tiles"));
    }

    void aFlatRawTileIsReadAsTheOthersAre() {
        const Scratch folder;
        const SampleAt sea = [](int column, int row) {
            return column <= 32 ? 300 : worldAt(column, row);
        };
        cut(folder, {"map_x%1_y%2.r16"}, sea);
        QCOMPARE(worstError(read(folder.folder()), 49, 33, sea), 0);
    }

    void tilesAtTheRightMayBeNarrow() {
        const Scratch folder;
        cut(folder, {.side = 16, .overlap = 0});
        for (const int down : {0, 1}) {
            folder.write("map_x2_y" + std::to_string(down) + ".png",
                         pngBytes({5, 16, 16, {[down](int column, int row) {
                                       return worldAt(32 + column, 16 * down + row);
                                   }}}));
        }
        QCOMPARE(worstError(read(folder.folder()), 37, 32, worldAt), 0);
    }

    void aPlaceIsTheSameWhicheverTilesAreRead() {
        for (const bool countsUp : {false, true}) {
            const Scratch folder;
            cut(folder, {.first = -1, .countsUp = countsUp});
            const LoadedHeightmap whole = read(folder.folder());
            TileSetOptions one = whole.used.tiles;
            one.range = {0, 0, 0, 0};
            const LoadedHeightmap part = read(folder.folder(), one);
            QVERIFY(warnsOf(part.warnings, "5 of the tiles were left out"));
            const Vec3 inPart(6, 1, 10);
            QCOMPARE(whole.terrain->heightAt(onMap(inPart)), part.terrain->heightAt(onMap(inPart)));
            const Heightfield alone(part.terrain->heights(), 2);
            for (const Engine engine : {Engine::None, Engine::Unity, Engine::Unreal}) {
                const auto placeOf = [&](const Heightfield& terrain, const Vec3& point) {
                    return FrameMap(Frame::of(engine), terrain, {100'000, 5, -7}).positionOf(point);
                };
                QVERIFY(placeOf(*whole.terrain, inPart) == placeOf(alone, inPart) &&
                        placeOf(*part.terrain, inPart) == placeOf(alone, inPart));
            }
        }
    }

    void unitysTilesStandAsInUnity() {
        const Scratch folder;
        cut(folder, {"Peak_%1_%2.raw"});
        HeightmapOptions options = withRange(0, 65536);
        options.from = HeightConvention::Unity;
        const LoadedHeightmap loaded = loadHeightmap(folder.folder(), options);
        const Vec3 point = loaded.terrain->onGround({40, -11});
        const Eigen::Vector3d inUnity =
            FrameMap(Frame::of(Engine::Unity), *loaded.terrain, {}).positionOf(point);
        QVERIFY(inUnity == Eigen::Vector3d(40, worldAt(40, 27), 27));
    }

    void aTiledMaskFollowsTheTerrainsLayout() {
        const Scratch folder;
        cut(folder, {.countsUp = true});
        const PngSpec white{4, 4, 8, {[](int, int) { return 255; }}};
        folder.write("masks/wet_x1_y0.png", pngBytes(white));
        Project project = exampleProject();
        project.heightmap = folder.folder();
        project.exclusion = folder / "masks/wet_x{x}_y{y}.png";
        SceneLoader loader;
        const auto isExcluded = [&](int column, int row) {
            return loader.load(project).scene.markupRaster->at(Cell::at(column, row)).rule ==
                   CellRule::Exclude;
        };
        QVERIFY(isExcluded(16, 16) && isExcluded(31, 31) && !isExcluded(15, 16) &&
                !isExcluded(16, 15) && !isExcluded(40, 5));
        folder.write("masks/wet_x2_y1.png", pngBytes(white));
        QVERIFY(isExcluded(40, 5));
        QVERIFY(std::ranges::all_of(sourcesOf(project), [](const SourceFile& source) {
            return source.stamp.exists || source.kind == SourceKind::Companion;
        }));
    }

    void faultsAreNamed() {
        const Scratch folder;
        SCARP_VERIFY_CONTAINS(refusalOf(folder.folder()), "holds no tiles");
        cut(folder, {});
        const Path pattern = folder / "map_x{x}_y{y}.png";
        QVERIFY(tileSetOf(folder / "map_x1_y0.png") == pattern &&
                !tileSetOf(folder / "other_x1_y0.png"));
        const auto refusalWith = [&](const std::string& name, const std::string& bytes,
                                     const Path& set) {
            const Path file = folder.write(name, bytes);
            QString refusal = refusalOf(set);
            remove(file);
            return refusal;
        };
        const std::string tile = folder.read("map_x0_y0.png");
        SCARP_VERIFY_CONTAINS(refusalWith("wet_x0_y0.png", tile, folder.folder()),
                              "map_x{x}_y{y}.png, wet_x{x}_y{y}.png");
        QCOMPARE(refusalWith("wet_x0_y0.png", tile, pattern), "");
        SCARP_VERIFY_CONTAINS(refusalWith("map_x00_y0.png", tile, pattern), "are the same tile");
        SCARP_VERIFY_CONTAINS(refusalWith("map_x5000_y0.png", tile, pattern),
                              "choose some of them");
        SCARP_VERIFY_CONTAINS(refusalWith("map_x3_y0.png", tile.substr(0, 60), pattern),
                              "map_x3_y0.png: ");
        SCARP_VERIFY_CONTAINS(
            refusalWith("map_x3_y0.png", pngBytes({17, 17, 8, {wholeHill(255)}}), pattern),
            "map_x3_y0.png is 8-bit");
        SCARP_VERIFY_CONTAINS(
            refusalWith("map_x-1_y0.png", pngBytes({9, 9, 16, {worldAt}}), pattern),
            "map_x-1_y0.png has 9 x 9 samples");
        SCARP_VERIFY_CONTAINS(refusalOf(folder / "mop_{x}_{y}.png"),
                              "no file has a name of this form");
    }
};

SCARP_SUITE(TileSetTest)

} // namespace scarp::test

#include "tile_set_test.moc"
