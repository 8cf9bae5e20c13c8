#include "core/io/terrain/mask_file.h"
#include "tests/core/io/terrain/terrain_files.h"
#include "tests/support/suite.h"

#include <QTest>

namespace scarp::test {
namespace {

SampleAt everywhere(double value) {
    return [value](int, int) { return value; };
}

} // namespace

class PngTest : public QObject {
    Q_OBJECT

    InputFolder folder_;

private slots:
    void sixteenBitsAreExactInEveryLayout() {
        const SampleAt hill = wholeHill(65535);
        const SampleAt alpha = everywhere(40000);
        const std::vector<std::vector<SampleAt>> layouts{
            {hill}, {hill, alpha}, {hill, hill, hill}, {hill, hill, hill, alpha}};
        for (const auto& channels : layouts) {
            for (const bool fancy : {false, true}) {
                const std::string bytes =
                    pngBytes({.channels = channels, .interlaced = fancy, .gamma = fancy});
                const auto loaded =
                    loadHeightmap(folder_.write("a.png", bytes), withRange(0, 65535));
                QCOMPARE(worstError(loaded, 37, 21, hill), 0.0);
                QCOMPARE(loaded.format, "16-bit PNG");
                QVERIFY(!warnsOf(loaded.warnings, "guess"));
            }
        }
    }

    void aTinyInterlacedPictureHasEmptyPasses() {
        const SampleAt hill = wholeHill(65535);
        const Path file = folder_.write("a.png", pngBytes({2, 3, 16, {hill}, true}));
        QCOMPARE(worstError(loadHeightmap(file, withRange(0, 65535)), 2, 3, hill), 0.0);
    }

    void aPaletteIsLookedUp() {
        const SampleAt hill = wholeHill(255);
        const Path file = folder_.write(
            "a.png", pngBytes({.bits = 8, .channels = {hill}, .reversedPalette = true}));
        QVERIFY(worstError(loadHeightmap(file, withRange(0, 255)), 37, 21,
                           [&](int x, int z) { return 255 - hill(x, z); }) <= 0.5);
    }

    void transparentPixelsAreHolesUnlessAllAre() {
        const SampleAt hill = wholeHill(65535);
        const SampleAt alpha = [](int x, int) { return x == 3 ? 0 : 65535; };
        const auto holed =
            loadHeightmap(folder_.write("a.png", pngBytes({.channels = {hill, alpha}})), {});
        QCOMPARE(holed.terrain->holes(), 21U);
        QVERIFY(warnsOf(holed.warnings, "transparent"));
        const Path unused = folder_.write("a.png", pngBytes({.channels = {hill, everywhere(0)}}));
        QCOMPARE(worstError(loadHeightmap(unused, withRange(0, 65535)), 37, 21, hill), 0.0);
    }

    void theChannelThatVariesIsGuessedAndCanBeChosen() {
        const SampleAt hill = wholeHill(65535);
        const Path file =
            folder_.write("a.png", pngBytes({.channels = {everywhere(0), hill, everywhere(9)}}));
        HeightmapOptions options = withRange(0, 65535);
        const auto guessed = loadHeightmap(file, options);
        QCOMPARE(worstError(guessed, 37, 21, hill), 0.0);
        QVERIFY(guessed.used.channel == "G" && warnsOf(guessed.warnings, "guess"));
        options.channel = "b";
        QCOMPARE(worstError(loadHeightmap(file, options), 37, 21, everywhere(9)), 0.0);
        options.channel = "depth";
        QVERIFY(refusalOf(file, options).contains("R, G, B"));
    }

    void terrainRgbIsDecodedWhetherNamedOrNot() {
        const SampleAt metres = [](int x, int z) { return 900 * lopsidedHill(x, z) - 300; };
        const auto byte = [&](int divisor) -> SampleAt {
            return [=](int x, int z) {
                return std::lround((metres(x, z) + 10000) * 10) / divisor % 256;
            };
        };
        const Path file = folder_.write(
            "a.png", pngBytes({.bits = 8, .channels = {byte(65536), byte(256), byte(1)}}));
        const auto guessed = loadHeightmap(file, {});
        QVERIFY(worstError(guessed, 37, 21, metres) < 0.051);
        QVERIFY(guessed.used.from == HeightConvention::TerrainRgb &&
                warnsOf(guessed.warnings, "guess"));
        const auto named = loadHeightmap(file, guessed.used);
        QCOMPARE(named.terrain->contentHash(), guessed.terrain->contentHash());
        QVERIFY(named.warnings.empty());
        QVERIFY(
            refusalOf(folder_.write("a.png", pngBytes({.channels = {wholeHill(99)}})), guessed.used)
                .contains("8-bit colour"));
    }

    void damageIsRefused() {
        std::string bytes = pngBytes({.channels = {wholeHill(65535)}});
        for (const std::size_t length : {std::size_t{6}, std::size_t{20}, bytes.size() / 2}) {
            QVERIFY(
                refusalOf(folder_.write("a.png", bytes.substr(0, length))).contains("cut short"));
        }
        bytes[bytes.size() / 2] = static_cast<char>(~bytes[bytes.size() / 2]);
        QVERIFY(refusalOf(folder_.write("a.png", bytes)).contains("damaged"));
    }

    void theLimitIsExact() {
        const auto strip = [&](int columns, int rows) {
            return folder_.write("a.png", pngBytes({columns, rows, 8, {everywhere(1)}}));
        };
        QCOMPARE(loadHeightmap(strip(16385, 2), {}).terrain->columns(), 16385);
        QVERIFY(refusalOf(strip(16386, 2)).contains("16385"));
        QVERIFY(refusalOf(strip(9, 1)).contains("too small"));
    }

    void whiteKeepsRocksOutAtAnyDepth() {
        const Heightfield terrain(Grid<float>(9, 9), 1);
        for (const int bits : {1, 8, 16}) {
            const SampleAt corner = [&](int x, int z) {
                return x == 1 && z == 0 ? (1 << bits) - 1 : 0;
            };
            const auto mask =
                loadMask(folder_.write("m.png", pngBytes({2, 2, bits, {corner}}))).bitmap;
            QVERIFY(mask->covers(terrain, 4, 3));
            QVERIFY(!mask->covers(terrain, 3, 3) && !mask->covers(terrain, 4, 4));
        }
    }

    void aMaskPaintedOnAClearLayerCountsOnlyItsStrokes() {
        const Heightfield terrain(Grid<float>(9, 9), 1);
        const SampleAt stroke = [](int x, int) { return 255 * x; };
        const auto mask =
            loadMask(folder_.write("m.png", pngBytes({2, 1, 8, {everywhere(255), stroke}}))).bitmap;
        QVERIFY(mask->covers(terrain, 7, 0) && !mask->covers(terrain, 0, 0));
        QVERIFY(errorOf([&] { loadMask(folder_.write("m.png", "text")); }).contains("m.png"));
    }
};

SCARP_SUITE(PngTest)

} // namespace scarp::test

#include "png_test.moc"
