#include "tests/core/io/terrain/terrain_files.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {
namespace {

double steepestSlope(const Heightfield& terrain) {
    float steepest = 0;
    for (int row = 0; row + 1 < terrain.rows(); ++row) {
        for (int column = 0; column + 1 < terrain.columns(); ++column) {
            const Cell cell{static_cast<std::uint16_t>(column), static_cast<std::uint16_t>(row)};
            steepest = std::max(steepest, terrain.gradient(cell).norm());
        }
    }
    return steepest;
}

} // namespace

class HeightmapTest : public QObject {
    Q_OBJECT

    InputFolder folder_;

private slots:
    void contentOutranksTheName() {
        const std::string png = pngBytes({.channels = {wholeHill(65535)}});
        for (const char* name : {"山 崖.PNG", "a.r16", "a.tif", "a.obj", "no extension"}) {
            QCOMPARE(loadHeightmap(folder_.write(name, png), {}).format, "16-bit PNG");
        }
    }

    void whatIsNoTerrainIsRefusedWithItsCause() {
        using namespace std::string_literals;
        QVERIFY(refusalOf(folder_.path("missing.png")).contains("no such file"));
        QVERIFY(refusalOf(folder_.path()).contains("folder"));
        QVERIFY(refusalOf(folder_.write("a.exr", "")).contains("empty"));
        QVERIFY(refusalOf(folder_.write("a.png", "<html>Not found")).contains("damaged"));
        QVERIFY(
            refusalOf(folder_.write("a.txt", "sixteen letters.")).contains("no terrain format"));
        QVERIFY(refusalOf(folder_.write("a.r16", "version https://git-lfs.github.com/spec/v1\n"))
                    .contains("LFS"));
        QVERIFY(refusalOf(folder_.write("a.png", "\xFF\xD8\xFF\xE0\0\x10JFIF"s)).contains("JPEG"));
        QVERIFY(
            refusalOf(folder_.write("a.r32", rawBytes<float>(9, 9, [](int, int) { return NAN; })))
                .contains("no heights"));
    }

    void anIntegerFileWithoutARangeGetsAStatedDefault() {
        const auto loaded =
            loadHeightmap(folder_.write("a.png", pngBytes({.channels = {wholeHill(65535)}})), {});
        HeightmapOptions expected = withRange(0, 256);
        expected.cellSize = 1;
        QVERIFY(loaded.used == expected);
        QVERIFY(warnsOf(loaded.warnings, "0 to 256 m"));
    }

    void unityMirrorsAndDividesBy65536() {
        const SampleAt hill = wholeHill(65535);
        const Path file = folder_.write("a.raw", rawBytes<std::uint16_t>(33, 33, hill));
        HeightmapOptions options = withRange(0, 600);
        options.from = HeightConvention::Unity;
        const auto flipOff = loadHeightmap(file, options);
        QVERIFY(worstError(flipOff, 33, 33,
                           [&](int x, int z) { return hill(x, 32 - z) / 65536 * 600; }) < 1e-4);
        QVERIFY(warnsOf(flipOff.warnings, "Flip Vertically"));
        QCOMPARE(loadHeightmap(file, flipOff.used).terrain->contentHash(),
                 flipOff.terrain->contentHash());
        options.flipRows = true;
        QVERIFY(worstError(loadHeightmap(file, options), 33, 33,
                           [&](int x, int z) { return hill(x, z) / 65536 * 600; }) < 1e-4);
        const Path bytes = folder_.write("b.raw", std::string(std::size_t{33} * 33, '\x80'));
        QCOMPARE(loadHeightmap(bytes, options).terrain->heights().at(5, 5), 300.0F);
    }

    void unrealCentresOn32768() {
        const SampleAt steps = [](int x, int) { return std::array{0, 32768, 65535}.at(x); };
        const Path file = folder_.write("a.png", pngBytes({3, 2, 16, {steps}}));
        HeightmapOptions options;
        options.from = HeightConvention::Unreal;
        const auto usual = loadHeightmap(file, options);
        QVERIFY(worstError(usual, 3, 2, [](int x, int) {
                    return std::array{-256.0, 0.0, 255.992}.at(x);
                }) < 1e-3);
        QVERIFY(usual.used.zScale == 100 && !usual.used.heightRange &&
                warnsOf(usual.warnings, "Z scale"));
        options.zScale = 50;
        QCOMPARE(loadHeightmap(file, options).terrain->heights().at(0, 0), -128.0F);
    }

    void terrain3dDividesBy65535AndRowsFlipOnRequest() {
        const SampleAt hill = wholeHill(65535);
        HeightmapOptions options = withRange(-20, 580);
        options.from = HeightConvention::Terrain3D;
        options.flipRows = true;
        const auto loaded =
            loadHeightmap(folder_.write("a.r16", rawBytes<std::uint16_t>(33, 33, hill)), options);
        QVERIFY(worstError(loaded, 33, 33, [&](int x, int z) {
                    return hill(x, 32 - z) / 65535 * 600 - 20;
                }) < 1e-4);
    }

    void eightBitStepsDoNotBecomeCliffs() {
        const SampleAt gentle = [](int x, int z) {
            const bool bump = x == 50 && z == 5;
            return std::floor((x + 13) / 14.0 + z / 31.0) + (bump ? 1 : 0);
        };
        for (const double widening : {1, 256, 257}) {
            const SampleAt stored = [&](int x, int z) { return gentle(x, z) * widening; };
            const Path file =
                folder_.write("a.png", pngBytes({100, 60, widening > 1 ? 16 : 8, {stored}}));
            const double step = 900 * widening / (widening > 1 ? 65535 : 255);
            const auto loaded = loadHeightmap(file, withRange(0, 900));
            QVERIFY(steepestSlope(*loaded.terrain) < std::tan(radians(30)));
            QVERIFY(worstError(loaded, 100, 60, [&](int x, int z) { return gentle(x, z) * step; }) <
                    0.501 * step);
            QVERIFY(warnsOf(loaded.warnings, "8 bits"));
        }
    }

    void eightBitCliffsStayAsTheyAre() {
        for (const double levelsPerCell : {1.5, 3.0, 60.0}) {
            const SampleAt cliff = [&](int x, int) {
                return 9 + std::floor(std::clamp((x - 20) * levelsPerCell, 0.0, 60.0));
            };
            const Path file = folder_.write("a.png", pngBytes({80, 9, 8, {cliff}}));
            const auto loaded = loadHeightmap(file, withRange(0, 255));
            for (int x = 21; x < 20 + 60 / levelsPerCell; ++x) {
                QCOMPARE(loaded.terrain->heights().at(x, 4), static_cast<float>(cliff(x, 4)));
            }
            QCOMPARE(steepestSlope(*loaded.terrain), std::ceil(levelsPerCell));
        }
    }

    void senselessOptionsAreNamed() {
        const Path file = folder_.write("a.r16", rawBytes<std::uint16_t>(9, 9, wholeHill(65535)));
        const auto refusalWith = [&](auto member, auto value) {
            HeightmapOptions options;
            options.*member = value;
            return refusalOf(file, options);
        };
        for (const double bad : {0.0, -1.0, 1e30, double{NAN}}) {
            QVERIFY(refusalWith(&HeightmapOptions::cellSize, bad).contains("cell size"));
            QVERIFY(refusalWith(&HeightmapOptions::zScale, bad).contains("Z scale"));
            QVERIFY(refusalWith(&HeightmapOptions::meshScale, bad).contains("mesh scale"));
            QVERIFY(refusalOf(file, withRange(0, bad)).contains("height range"));
        }
        QVERIFY(refusalWith(&HeightmapOptions::rawSize, std::array{90000, 2}).contains("16385"));
        QVERIFY(refusalOf(file, withRange(0, 1e9)).contains("limit"));
    }

    void ignoredOptionsAndFlatGroundAreReported() {
        HeightmapOptions options;
        options.zScale = 50;
        options.rawSize = {9, 9};
        const auto loaded =
            loadHeightmap(folder_.write("a.png", pngBytes({.channels = {wholeHill(0)}})), options);
        for (const char* words : {"Z scale", "RAW size", "flat"}) {
            QVERIFY2(warnsOf(loaded.warnings, words), words);
        }
        QVERIFY(!loaded.used.zScale && !loaded.used.rawSize);
    }
};

SCARP_SUITE(HeightmapTest)

} // namespace scarp::test

#include "heightmap_test.moc"
